/// How well a sample of a column's values resolves in one key.
struct ReferenceFit {
  let resolver: Resolver
  /// The profile keeps its fits, so it outlives them.
  unowned let profile: ColumnProfile
  /// The row that each sampled value resolves to, by the value's own row.
  private(set) var targets: [Int32: Int] = [:]
  private(set) var tried = 0
  /// How many name one record or several.
  private(set) var resolved = 0

  private static let sampleSize = 300
  /// If none of this many values resolves, the others are not tried.
  private static let hopelessCount = 60

  init(of profile: ColumnProfile, in resolver: Resolver) throws {
    self.resolver = resolver
    self.profile = profile
    for cell in profile.cells.prefix(Self.sampleSize) {
      guard let match = try resolver.matches(for: cell.value, in: profile.text).first?.match, match != .nothing else {
        continue
      }
      tried += 1
      if match != .missing { resolved += 1 }
      targets[cell.row] = match.row
      if tried == Self.hopelessCount, resolved == 0 { break }
    }
  }

  var share: Double { ratio(resolved, of: tried) }
}

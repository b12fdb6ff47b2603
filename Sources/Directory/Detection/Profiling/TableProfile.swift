/// A sample of a table's rows, and the profiles of its columns, each worked out when it is first asked for.
final class TableProfile {
  let columns: [Column]
  let rowCount: Int
  let text: FrozenText
  private var profiles: [Int: ColumnProfile] = [:]
  /// What the headings mean, by the path that the table was seen at.
  var knownMeanings: [String: [(index: Int, name: String, meaning: HeadingMeaning?)]] = [:]
  /// What a database says of the columns whose headings are not understood.
  private(set) var declaredMeanings: [String: HeadingMeaning] = [:]
  private var joinedProfiles: [String: ColumnProfile] = [:]
  private var containments: [SIMD2<Int>: Containment] = [:]
  private lazy var sampler = RowSampler(columns: columns, rowCount: rowCount, text: text)
  private(set) lazy var sampledRows = sample.rows(of: columns, rowCount: rowCount, drawing: sampler.sampleOfAll)
  private let sample: RowSample

  /// A column with fewer values than this among the sampled rows is sampled by itself.
  private static let fewestCells = 200

  init(columns: [Column], rowCount: Int, text: FrozenText, sample: RowSample = RowSample()) {
    self.sample = sample
    self.columns = columns
    self.rowCount = rowCount
    self.text = text
  }

  convenience init(_ table: Table, text: FrozenText) {
    self.init(columns: table.columns, rowCount: table.count, text: text, sample: table.sample)
    declaredMeanings = table.declaredMeanings
  }

  convenience init(_ records: RecordSet, text: FrozenText) {
    self.init(columns: records.columns, rowCount: records.count, text: text, sample: records.sample)
  }

  subscript(column: Int) -> ColumnProfile {
    if let known = profiles[column] { return known }
    let profile = profile(of: columns[column], text: text)
    profiles[column] = profile
    return profile
  }

  /// Whether every row is in the sample, so that nothing costs much.
  var isSmall: Bool { sampledRows.count == rowCount }

  /// The profile of values that are made from some columns, such as two of them joined, and lie in `text`.
  func profile(of values: Column, madeAs recipe: String, text: FrozenText) -> ColumnProfile {
    let profile = joinedProfiles[recipe] ?? profile(of: values, text: text)
    joinedProfiles[recipe] = profile
    return profile
  }

  func containment(of inner: Int, in outer: Int) -> Containment {
    let found =
      containments[[inner, outer]] ?? Containment(of: self[inner], in: columns[outer], fullness: self[outer].fullness)
    containments[[inner, outer]] = found
    return found
  }

  private func profile(of column: Column, text: FrozenText) -> ColumnProfile {
    let isValue = { (row: Int) in !NearMiss.isMarker(text[column[row]]) }
    var rows = column.isEmpty ? [] : sampledRows.filter(isValue)
    var valueCount = rowCount == 0 ? 0 : rows.count * rowCount / max(1, sampledRows.count)
    if sampledRows.count < rowCount, rows.count < Self.fewestCells {
      rows = []
      column.forEachFirstValue { row, _ in if isValue(row) { rows.append(row) } }
      valueCount = rows.count
      rows = sampler.sample(of: rows)
    }
    let cells = rows.map { Column.Cell(row: Int32($0), value: column[$0]) }
    return ColumnProfile(cells: cells, valueCount: valueCount, rowCount: rowCount, text: text)
  }
}

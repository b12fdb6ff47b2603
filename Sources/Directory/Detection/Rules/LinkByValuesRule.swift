/// A column of other rows' ids is the parent, whatever its heading: `id,name,approver` with `7,Bo,3`.
enum LinkByValuesRule {
  private static let leastResolved = 0.8
  /// The share of rows that it must put soundly under another, and the share that it may put in loops.
  private static let leastPlaced = 0.45
  private static let mostLooped = 0.05
  private static let mostSelves = 0.05
  /// A value this short, such as a grade, is an id by chance.
  private static let longestChanceValue = 2
  private static let fewestRows = 3

  /// `suspects` are headed as something else, such as a department's `manager`, and may be the parent all the same.
  static func find(in search: RoleSearch, suspects: [Assignment] = []) throws -> Assignment? {
    guard search.table.rowCount > 1 else { return nil }
    let chooser = ReferenceChooser(role: search.kind.upwardRole, source: search, target: search)
    let keys = Set(search.otherKeys.flatMap(\.columns))
    let open = search.freeFields.unexplained.filter { !keys.contains($0.index) && mayLink($0, in: search) }
    var fitting: [(assignment: Assignment, placed: Double)] = []
    for assignment in suspects + open.map({ Assignment(byValues: $0, score: 0) }) {
      guard let option = try chooser.measure(assignment), option.fit.share >= leastResolved || isExtract(option) else {
        continue
      }
      let forest = try chooser.forest(of: option)
      guard isTree(forest, option: option, in: search) else { continue }
      var found = option.assignment
      found.grounds = Grounds(reason: .values, score: option.fit.share)
      fitting.append((found, forest.placedShare))
    }
    let ranked = fitting.sorted { $0.placed > $1.placed }.map(\.assignment)
    guard var best = ranked.first else { return nil }
    best.grounds.runnerUp = ranked.dropFirst().first.map { search.text(of: $0.expression) }
    return best
  }

  /// Whether a column is worth resolving: it has a value in many rows, of the sort and about the length that some key
  /// has.
  private static func mayLink(_ field: Field, in search: RoleSearch) -> Bool {
    let profile = field.profile
    let isOtherwise = field.hints { $0.isUnit && search.kind == .person } || profile.holds(.amount, .url)
    guard profile.mayIdentify, profile.fullness >= leastPlaced, !isOtherwise else { return false }
    guard profile.holds(.text) else { return true }
    // Words refer to names, or to ids that are words. Indexing every name for a column of towns would be wasted.
    let isLikeNames = profile.personScore > 0 || profile.namesUnits || profile.namesJobs
    return isLikeNames || search.table.rowCount == profile.cells.count || profile.fullness < 1
  }

  /// In a small file the one top, whose parent is outside, is a large share.
  private static func isExtract(_ option: ReferenceChooser.Option) -> Bool {
    option.fit.tried - option.fit.resolved == 1 && option.fit.resolved >= fewestRows - 1
  }

  private static func isTree(_ forest: ForestFit, option: ReferenceChooser.Option, in search: RoleSearch) -> Bool {
    guard forest.rootCount > 0, forest.placedShare >= leastPlaced,
      ratio(forest.loopedCount, of: forest.rowCount) <= mostLooped
    else {
      return false
    }
    // The head of a company may be their own manager, but a column that often repeats the key is a copy of it.
    guard forest.selfCount <= 1 || ratio(forest.selfCount, of: forest.rowCount) <= mostSelves else { return false }
    let fields = option.assignment.expression.columns.compactMap(search.field)
    let linking: [HeadingMeaning.Subject?] = [.parent, .parentUnit, .manager]
    if fields.contains(where: { $0.hints { linking.contains($0.subject) } }) { return true }
    let profile = option.fit.profile
    guard profile.values.allSatisfy({ $0.count <= longestChanceValue }) else { return true }
    // Tables open with `id,pid` so often that the place counts as a heading.
    let isSecond = option.assignment.expression.columns == [1] && option.assignment.key?.expression?.columns == [0]
    if isSecond, forest.rootCount == 1, forest.loopedCount == 0, option.fit.share == 1 { return true }
    // Ones and zeros are a flag, though 1 is an id and 0 is none.
    guard profile.distinctCount > 1 || profile.values.first != Bytes("1"), forest.loopedCount == 0 else { return false }
    let isCalledID = fields.contains { $0.hints { $0.attribute == .id } }
    return (isCalledID && forest.selfCount == 0)
      || (forest.rootCount == 1 && forest.rowCount >= fewestRows && option.fit.share == 1)
  }
}

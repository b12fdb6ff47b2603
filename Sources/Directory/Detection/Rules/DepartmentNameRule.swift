/// Chooses what names departments: `name`, `dept_name`, a label or a title, or the column whose values are units'
/// names.
enum DepartmentNameRule {
  /// A column that fewer rows fill is the second choice, whatever its heading.
  private static let leastFullness = 0.5

  static func apply(to search: inout RoleSearch) {
    let plain = (search.own(.fullName) + search.own(.name)).filter(\.profile.mayName)
    let units = unitNames(in: search)
    let labels = (search.own(.label) + search.own(.title)).filter(\.profile.mayName)
    search.fill(.name) { search in
      var choices = plain + units.filter { !isOuter($0) } + labels + units.filter(isOuter)
      // Beside a name or a label of its own for each row, a unit that repeats is the one above.
      let isNamed = plain.contains { $0.profile.fullness >= leastFullness }
      if !isNamed, choices.first(where: { $0.profile.fullness >= leastFullness })?.profile.isKey == false,
        let own = choices.firstIndex(where: { $0.profile.isKey && $0.meaning?.tier != .place })
      {
        choices.insert(choices.remove(at: own), at: 0)
      }
      // A `name` such as `F0001` is a key, and the name to show is beside it.
      if let words = choices.firstIndex(where: { !$0.profile.holds(.code) && $0.profile.fullness >= leastFullness }) {
        choices.insert(choices.remove(at: words), at: 0)
      }
      guard let first = choices.first else {
        return byValues(in: search) ?? search.own(.name).first { !$0.profile.holds(.flag) }.map { Assignment($0) }
      }
      var assignment = Assignment(first)
      let isEnough = first.column.filled == search.table.rowCount
      // The top of a tree may have its name under another key than the rest.
      let others = search.freeFields.filter {
        $0.meaning?.isAside != true && ($0.profile.namesUnits || $0.profile.namesJobs) && $0.profile.isUnique
      }
      let isMostlyBlank = !choices.reduce(0) { $0 + $1.column.filled }.isHalfOrMore(of: search.table.rowCount)
      // A unit that many rows share is above them, and names none of them.
      choices.removeAll { first.profile.isKey && $0.meaning?.tier != nil && !$0.profile.isUnique }
      let all =
        choices + (isMostlyBlank ? others.filter { other in !choices.contains { $0.index == other.index } } : [])
      assignment.expression = ColumnExpression(anyOf: (isEnough ? [first] : all).map(\.index))
      return assignment
    }
    if !plain.isEmpty || !units.isEmpty {
      search.fill(.title) { Assignment(firstOf: $0.own(.title).filter(\.profile.mayName)) }
    }
    search.otherKeys += (plain + units + labels).map { ColumnExpression(column: $0.index) }.filter {
      $0 != search.roles[.name]?.expression
    }
  }

  private static func isOuter(_ field: Field) -> Bool {
    field.meaning?.tier == .company || field.meaning?.tier == .place
  }

  /// The columns headed as a unit's name. One with a value of its own for each row comes before those of wider units.
  private static func unitNames(in search: RoleSearch) -> [Field] {
    let isName = { (meaning: HeadingMeaning) in meaning.tier != nil && (meaning.isNaming || meaning.attribute == .title)
    }
    let bare = search.fields.saying { $0.tier != nil && $0.attribute == nil }
    // `ou` with words of its own in each row comes before `ouShortName`, which is understood only in part.
    let isSure = { (field: Field) in field.profile.isUnique && field.profile.holds(.text) && !isOuter(field) }
    let hinted = search.fields.hinting { $0.isPartial && isName($0) }
    let headed = search.fields.saying(isName) + bare.filter(isSure) + hinted + bare.filter { !isSure($0) }
    let usable = headed.filter(\.profile.mayName)
    let most = usable.map(\.profile.distinctCount).max() ?? 0
    let isNarrowest = { (field: Field) in field.profile.distinctCount.isMost(of: most) }
    return usable.filter(isNarrowest) + usable.filter { !isNarrowest($0) }
  }

  private static func byValues(in search: RoleSearch) -> Assignment? {
    // A path ends with the name.
    guard search.own(.path).isEmpty, search.own(.distinguishedName).isEmpty else { return nil }
    let descriptions = search.fields.saying { $0.attribute == .description && ($0.subject == nil || $0.isUnit) }
    let open =
      search.freeFields.unexplained.filter { $0.hints { $0.subject != nil && !$0.isUnit } == false } + descriptions
    let texts = open.filter { $0.profile.holds(.text) && !$0.profile.namesPeople }
    let hinted = texts.filter { $0.hints(\.isNaming) }.max { $0.profile.distinctCount < $1.profile.distinctCount }
    if let hinted { return Assignment(hinted, score: hinted.profile.distinctness) }
    let worded = texts.filter(\.profile.namesUnits).max { $0.profile.distinctCount < $1.profile.distinctCount }
    return worded.map { Assignment(byValues: $0, score: $0.profile.share(naming: .unit)) }
  }
}

/// Chooses the id: `Employee ID` before `ID Number`, and never a national number or a `#` that counts the rows.
enum IDRule {
  /// An id column has at least this share of the values that the fullest has.
  private static let leastFullness = 0.5
  /// Among this many rows, a column with one value is no id.
  private static let fewestRowsToVary = 4
  private static let rowsCounted = 200

  static func apply(to search: RoleSearch) {
    let headed = search.kind == .person ? personIDs(in: search) : departmentIDs(in: search)
    let posts = search.kind == .person ? postIDs(in: search) : []
    let hinted = search.fields.hinting {
      $0.isPartial && $0.attribute == .id && (search.isOwn($0) || ($0.isUnit && search.kind == .department))
    }
    .filter { $0.profile.isKey && $0.profile.mayIdentify && !isPhone($0) }
    let usable = headed.filter { !countsRows($0) && isVaried($0) }
    // A post's id stands in only where people have none: it stays when its holder changes.
    let choices = [fullestFirst(usable), posts.filter(\.profile.isKey), Array(hinted.prefix(1))]
    search.fill(.id, with: Assignment(firstOf: choices.first { !$0.isEmpty } ?? []))
    if search.kind == .person { search.fill(.post, with: post(among: posts)) }

    let others = headed + posts + hinted + search.own(.privateID) + search.own(.login).dropFirst()
    search.otherKeys += others.map { ColumnExpression(column: $0.index) }.filter { $0 != search.roles[.id]?.expression }
  }

  private static func personIDs(in search: RoleSearch) -> [Field] {
    // Beside a name, a bare `Employee` column is the id.
    let hasName = [.fullName, .name, .lastName].contains { !search.own($0).isEmpty }
    let bare = search.fields.saying { $0.subject == .person && $0.attribute == nil }
    return search.own(.id) + bare.filter { hasName && $0.profile.isKey && $0.profile.holds(.integer, .code) }
  }

  /// A post's id tells posts apart, which the code of a job does not.
  private static func postIDs(in search: RoleSearch) -> [Field] {
    search.fields.saying { $0.subject == nil && $0.attribute == .postID }
      .filter { $0.profile.isUnique || $0.name.hasPrefix(PostStep.prefix) }
  }

  /// The role matters where it shows vacancies, or where several people hold one post.
  private static func post(among posts: [Field]) -> Assignment? {
    let full = posts.filter { $0.name.hasPrefix(PostStep.prefix) || $0.profile.isKey }
    return full.first.map { Assignment($0) }
  }

  private static func departmentIDs(in search: RoleSearch) -> [Field] {
    let units = search.fields.saying { $0.tier != nil && $0.attribute == .id }
    let inner = units.filter { $0.meaning?.tier != .company && $0.meaning?.tier != .place }
    // Beside the names of several levels, a code that repeats is that of a wider level.
    let hasLevels = TableEvidence(fields: search.fields).unitNames.count > 1
    let keys = (inner + units).filter(\.profile.isKey)
    // Beside `Parent Agency Code`, `Agency Code` is the id, even if it has a row for each year.
    let hasParentID = search.fields.contains { $0.says { $0.subject == .parentUnit && $0.attribute == .id } }
    if keys.isEmpty, hasParentID, let most = units.max(by: { $0.profile.distinctCount < $1.profile.distinctCount }) {
      return search.own(.id) + [most]
    }
    // A `code` that repeats comes after an `orgKey` that does not.
    let own = search.own(.id) + search.own(.login).filter { $0.profile.isKey && $0.profile.holds(.integer, .code) }
    let isSound = { (id: Field) in id.profile.isKey && id.profile.distinctness == 1 || id.name.matchKey == "id" }
    return (own + keys).ranked { isSound($0) ? 0 : 1 } + (hasLevels || !keys.isEmpty ? [] : inner.prefix(1))
  }

  private static func fullestFirst(_ ids: [Field]) -> [Field] {
    let fullest = ids.map(\.column.filled).max() ?? 0
    return ids.ranked { ratio($0.column.filled, of: fullest) >= leastFullness ? 0 : 1 }
  }

  /// `Cell Number` is a phone, and `Ext ID` is not.
  private static func isPhone(_ field: Field) -> Bool {
    field.core.mentions(.phone) && !field.core.words.contains("id")
  }

  private static func isVaried(_ field: Field) -> Bool {
    !field.profile.holds(.flag) && (field.profile.valueCount < fewestRowsToVary || field.hasSeveralValues)
  }

  /// Whether it is a `#` or `No.` that only counts the rows, and so changes whenever one is added.
  static func countsRows(_ field: Field) -> Bool {
    guard Vocabulary.has(field.heading.words.joined(), as: .bareNumber) else { return false }
    func number(_ row: Int) -> Int? { row < 0 ? 0 : field[row].wholeNumber }
    // Each sheet starts again.
    return field.column.sample(rowsCounted).map { Int($0.row) }.allSatisfy { row in
      number(row) == 1 || number(row) == number(row - 1).map { $0 + 1 }
    }
  }
}

/// Finds every column that says who works here: statuses, flags, a reason for leaving, and the sort of worker.
///
/// `Worker Status` and `Account Enabled` both count, and `Marital Status` does not.
struct StatusRule {
  private var columns: [Role: [Int]] = [:]

  /// In a wider table, only the first columns are looked at.
  private static let mostFields = 500
  private static let valuesTried = 50
  private static let mostStatuses = 12

  static func apply(to search: RoleSearch) {
    // Whoever names the status, or turns it off, has looked at the other statuses. A mapping that `inspect` wrote for an
    // earlier release names only the first.
    let given = search.settings.mapping[.status, of: .person]
    let takesOneStatus = given.map { $0.isEmpty || search.settings.detects } ?? false
    for (role, assignment) in StatusRule(among: search.freeFields).roles where !(takesOneStatus && role == .employment)
    {
      search.fill(role, with: assignment)
    }
  }

  init(among fields: [Field]) {
    let headed = fields.prefix(Self.mostFields).map { (field: $0, heading: StatusHeading($0.name)) }
    for (field, heading) in headed {
      if let role = Self.role(of: field, under: heading) { columns[role, default: []].append(field.index) }
    }
    guard columns[.employment] == nil, columns[.status] == nil, columns[.event] == nil else { return }
    for (field, heading) in headed where heading.mayBeStatus && Self.mayHoldStatuses(field) {
      guard let role = Self.role(byValuesOf: field) else { continue }
      // `employeeType` may say both who is a contractor and who has left.
      for other in columns.keys where other != .worker { columns[other]?.removeAll { $0 == field.index } }
      columns = columns.filter { !$0.value.isEmpty }
      columns[role] = [field.index]
      return
    }
  }

  /// Under any heading, `Active` and `Terminated` are a status, and `Joined` and `Resigned` a log of events.
  private static func role(byValuesOf field: Field) -> Role? {
    let words = Vocabulary.statusWordsWithValues
    let values = field.profile.distinctValues.map { field.table.text[$0.value].string }
    let meanings = values.filter { !words.lone.contains($0.matchKey) }.compactMap(words.meaning)
    let isLog = values.contains { words.hirings.contains($0.matchKey) }
    let knownCount = meanings.count + (isLog ? 1 : 0)
    guard meanings.contains(.ended), knownCount.isHalfOrMore(of: values.count) else { return nil }
    // Those who stay have a value that says so, or else none.
    let hasBlanks = field.profile.valueCount < field.table.rowCount
    let saysWhoStays = isLog || meanings.contains(.working) || meanings.contains(.neutral)
    guard values.count == 1 ? hasBlanks : saysWhoStays else { return nil }
    return isLog ? .event : .status
  }

  private static func mayHoldStatuses(_ field: Field) -> Bool {
    let isNamed = [.title, .name, .fullName, .firstName, .lastName].contains(field.meaning?.attribute)
    return field.mayBeOwn && !isNamed && field.profile.mayName && field.profile.distinctCount <= mostStatuses
  }

  var saysWhoWorks: Bool { [.status, .employment, .event, .active, .inactive].contains { columns[$0] != nil } }

  var roles: [Role: Assignment] { columns.mapValues { Assignment(ColumnExpression(anyOf: $0), grounds: .heading) } }

  private static func role(of field: Field, under heading: StatusHeading) -> Role? {
    if let role = heading.roleOfFlags, holdsFlags(field) { return role }
    if heading.roleOfFlags == .inactive, holdsZeroOrNumbers(field) { return .inactive }
    if heading.isOnlyOfEmployment, field.profile.distinctCount <= mostStatuses,
      meanings(in: field).contains(.contingent)
    {
      return .worker
    }
    guard let role = heading.roleOfWords, !field.profile.holds(.date) else { return nil }
    switch role {
    case .event: return meanings(in: field).contains(.ended) ? role : nil
    case .status where heading.needsKnownValues:
      return meanings(in: field).isDisjoint(with: [.working, .ended, .inactive]) ? nil : role
    case .reason: return field.profile.holds(.flag) ? nil : role
    default: return role
    }
  }

  /// `0` and `false` are markers for none, which a profile leaves out.
  private static func holdsFlags(_ field: Field) -> Bool {
    let cells = field.column.sample(valuesTried).map { field.table.text[$0.value] }.filter { !NearMiss.isNull($0) }
    let values = StatusWords.spellingOutFlags(cells.map(\.string), isStatus: false)
    return values.count { Vocabulary.statusWords.flag($0) != nil }.isMost(of: cells.count)
  }

  /// Some systems mark a deleted row with 2, or with its own id.
  private static func holdsZeroOrNumbers(_ field: Field) -> Bool {
    let numbers = field.column.sample(valuesTried).map { field.table.text[$0.value].wholeNumber }
    return numbers.contains(0) && !numbers.contains(nil)
  }

  private static func meanings(in field: Field) -> Set<StatusWords.Meaning> {
    let values = field.profile.distinctValues.prefix(valuesTried).map { field.table.text[$0.value].string }
    // Two letters are as often a state, and one is a grade.
    let shortestWord = 3
    return Set(values.filter { $0.utf8.count >= shortestWord }.compactMap(Vocabulary.statusWordsWithValues.meaning))
  }
}

extension RoleSchema {
  /// Notes which of its statuses and flags are about an account, and which leaving dates are only a last day at work.
  mutating func noteWeakColumns(among columns: [Column]) {
    let statuses = Role.ofStatuses.flatMap { self[$0]?.expression.columns ?? [] }
    weakColumns = Set(statuses.filter { StatusHeading(columns[$0].name).isOfAccount })
    weakColumns.formUnion((self[.left]?.expression.columns ?? []).filter { HeadingCore(columns[$0].name).is(.lastDay) })
  }
}

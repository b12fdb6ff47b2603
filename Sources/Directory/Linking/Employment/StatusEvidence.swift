/// Weighs all that a table's statuses, flags and reasons for leaving say of each of its people.
struct StatusEvidence {
  private(set) var posts: [PostStatus]
  /// All but its dates and its timeline.
  private(set) var workforce = Workforce()
  private var claims: [Claim] = []
  /// For each person, whether a status or a reason says that they have gone. An unset `Active` alone does not.
  private var isSaidToBeGone: [Bool] = []
  private let people: NodeTable
  private let text: FrozenText
  private let left: DayColumn

  /// One column's different values, and which of them each cell has.
  private struct Values {
    var texts: [Extent] = []
    var firstRows: [Int] = []
    var cells: [(row: Int32, number: Int32)] = []
  }

  /// More values than this that are not understood are reported as one.
  private static let mostUnknownStatuses = 100

  /// `posts` is what the people's names say. `hired` has their first days, and `left` their last.
  init(
    of people: NodeTable, posts: [PostStatus], hired: DayColumn, left: DayColumn, words: StatusWords, text: FrozenText
  ) {
    self.people = people
    self.posts = posts
    self.left = left
    self.text = text
    let roles = Role.ofStatuses.filter(people.hasValues)
    guard !roles.isEmpty else { return }
    claims = Array(repeating: .nothing, count: people.count)
    isSaidToBeGone = Array(repeating: false, count: people.count)
    workforce.standings = Array(repeating: Workforce.Standing(), count: people.count)
    for role in roles {
      for field in people.fieldsOfRoles[role] ?? [] { weigh(field, as: role, words: words) }
    }
    let today = Day.today
    for person in claims.indices {
      // Before the first day, `Active` or `Enabled` is not set yet. A status such as `Deleted` says more.
      let isEarly = hired[person] ?? .first > today && left[person] == nil
      if isEarly, claims[person].employment == .left, !isSaidToBeGone[person] { claims[person] = .starting }
      conclude(about: person)
    }
  }

  private mutating func weigh(_ field: Int, as role: Role, words: StatusWords) {
    let isOfAccount = people.weakFields.contains(field)
    let values = values(in: people.fields[field])
    let spelled = StatusWords.spellingOutFlags(
      values.texts.map { text[$0].string }, isStatus: role == .status || role == .employment)
    var readings = spelled.map { StatusReading($0, as: role, isOfAccount: isOfAccount, words: words) }
    if readings.count > 1 { settleByDates(&readings, of: values) }
    let doubts = register(unknownAmong: readings, of: values, in: field)
    let areUnheld = values.texts.map { words.unheld.contains(text[$0].string.matchKey) }
    var own = [Claim](repeating: .nothing, count: people.count)
    for cell in values.cells {
      let row = Int(cell.row)
      let number = Int(cell.number)
      posts[row].formUnion(readings[number].post)
      if areUnheld[number], people.names[row].isEmpty { posts[row].insert(.vacant) }
      own[row] = Self.ofSeveralPosts(own[row], readings[number].claim)
      if let doubt = doubts[number] { workforce.standings[row].doubt = doubt }
    }
    if role == .active, readings.allSatisfy({ $0.claim == .openAccount }) { takeBlanksAsNo(in: field, claims: &own) }
    for person in own.indices where own[person] != .nothing {
      add(own[person], about: person)
      if role != .active, own[person].employment == .left { isSaidToBeGone[person] = true }
    }
    guard role != .worker, role != .assistant else { return }
    let said = zip(values.texts, readings).map { value, reading in
      (text[value].word, reading.isUnderstood ? reading.claim.employment ?? .working : nil)
    }
    workforce.statusValues[field] = Dictionary(said) { first, _ in first }
  }

  /// A Workday report's `Active Status` is `Yes`, or else blank. Other files and sheets may lack the column.
  private func takeBlanksAsNo(in field: Int, claims: inout [Claim]) {
    guard people.fields[field].name.matchKey == "activestatus" else { return }
    var sources: Set<Int32> = []
    for person in claims.indices where claims[person] != .nothing { sources.insert(people.origins[person].source) }
    for person in claims.indices where claims[person] == .nothing && sources.contains(people.origins[person].source) {
      claims[person] = .inactive
    }
  }

  private func values(in column: Column) -> Values {
    var values = Values()
    var seen = TextSet()
    values.cells.reserveCapacity(column.filled)
    column.forEachValue { row, value in
      let (number, isNew) = seen.insert(mostlyRepeated: text[value])
      if isNew {
        values.texts.append(value)
        values.firstRows.append(row)
      }
      values.cells.append((Int32(row), Int32(number)))
    }
    return values
  }

  /// `Offboarded` means gone if most who have it have a leaving date, and else not, provided that anybody has one.
  private func settleByDates(_ readings: inout [StatusReading], of values: Values) {
    guard readings.contains(where: { !$0.isUnderstood }) else { return }
    var counts = readings.map { _ in (all: 0, dated: 0) }
    for cell in values.cells {
      counts[Int(cell.number)].all += 1
      if left[Int(cell.row)] != nil { counts[Int(cell.number)].dated += 1 }
    }
    guard counts.contains(where: { $0.dated > 0 }) else { return }
    for (number, count) in counts.enumerated() where !readings[number].isUnderstood {
      readings[number].isUnderstood = true
      if count.dated.isMost(of: count.all) { readings[number].claim = .inactive }
    }
  }

  /// One cell may have a status for each of a person's posts, and one post is enough to work here.
  private static func ofSeveralPosts(_ one: Claim, _ other: Claim) -> Claim {
    guard one != .nothing else { return other }
    return other.employment?.isEmployed == true && one.employment?.isEmployed != true ? other : one
  }

  /// For each value that is not understood, its place in `unknownStatuses`. One that everybody has is no status.
  private mutating func register(unknownAmong readings: [StatusReading], of values: Values, in field: Int) -> [Int16?] {
    readings.indices.map { number in
      guard !readings[number].isUnderstood, readings.count > 1 else { return nil }
      if workforce.unknownStatuses.count < Self.mostUnknownStatuses {
        let row = values.firstRows[number]
        let origin = people.join(holding: field)?.origin(ofRow: row) ?? people.origins[row]
        workforce.unknownStatuses.append((people.fields[field].name, values.texts[number], origin))
      }
      return Int16(workforce.unknownStatuses.count - 1)
    }
  }

  private mutating func add(_ claim: Claim, about person: Int) {
    // Beside a leaving date, a reason says nothing more, and may be that of an earlier spell.
    if claim == .reasonForLeaving, left[person] != nil { return }
    claims[person] = max(claims[person], claim)
    if claim == .closedAccount { workforce.standings[person].hasOpenAccount = false }
    if claim == .openAccount, workforce.standings[person].hasOpenAccount == nil {
      workforce.standings[person].hasOpenAccount = true
    }
  }

  private mutating func conclude(about person: Int) {
    guard posts[person].isPerson else {
      workforce.standings[person] = Workforce.Standing()
      return
    }
    workforce.standings[person].employment = claims[person].employment
    if workforce.standings[person].employment != nil || left[person] != nil { workforce.standings[person].doubt = nil }
  }
}

/// Numbers the groups of a trend, across all its days. Keys that differ only in letter case are one.
struct GroupNumbers: Sendable {
  private(set) var keys: [[String]] = []
  private var numbers: [[String]: Int32] = [:]

  mutating func number(of group: [String]) -> Int32 {
    let lowered = group.map { $0.lowercased() }
    if let number = numbers[lowered] { return number }
    numbers[lowered] = Int32(keys.count)
    keys.append(group)
    return Int32(keys.count - 1)
  }

  /// The keys in natural order.
  var sortedKeys: [[String]] {
    let byField = (keys.first ?? []).indices.map { field in
      let labels = ([""] + keys.map { $0[field] }).distinct()
      return Dictionary(uniqueKeysWithValues: FieldKeys.order(of: labels).enumerated().map { (labels[$1], $0) })
    }
    let places = keys.map { group in zip(byField, group).map { $0[$1] ?? 0 } }
    return keys.indices.sorted { places[$0].lexicographicallyPrecedes(places[$1]) }.map { keys[$0] }
  }
}

/// Who was in which group on one day.
struct Census {
  struct Question {
    let fields: LeaverFields
    let selection: Selection
    var measures: [PivotTable.Measure]
    let minimumGroup: Int?
  }

  let question: Question
  /// It leaves out whoever was not there.
  let organization: Organization
  let day: Day
  private(set) var notes: [String] = []
  /// The people in each group, and in the whole selection.
  private(set) var headcounts: [Int32: Int] = [:]
  private(set) var peopleCount = 0
  /// The value of each measure for each group, and for the whole selection.
  private(set) var values: [Int32: [PivotTable.Value]] = [:]
  private(set) var totalValues: [PivotTable.Value] = []
  private(set) var notesOnValues: [String] = []
  /// Each person's first group, or -1 if they are outside the selection.
  private var firstGroups: [Int32]
  private var otherGroups: [Int: [Int32]] = [:]

  var store: Store { organization.store }

  init(of organization: Organization, on day: Day, answering question: Question, groups: inout GroupNumbers) throws {
    let rows = question.fields.others
    let selection = question.selection
    self.question = question
    self.organization = organization
    self.day = day
    let store = organization.store
    firstGroups = Array(repeating: -1, count: store.people.count)
    guard !rows.isEmpty || !selection.isWhole || !question.measures.isEmpty else {
      let everyone = groups.number(of: question.fields.keys(besides: []))
      for person in firstGroups.indices where store.isCounted(person) { firstGroups[person] = everyone }
      peopleCount = firstGroups.count { $0 >= 0 }
      headcounts[everyone] = peopleCount
      return
    }
    // On a day before a root came, or after it went, nobody is under it.
    if let root = selection.root, NodeFinder([root], in: store).found[0].allSatisfy({ !store.node($0).hasRow }) {
      notes.append("on some days there is no \(Wording.quoted(root)), and so nobody under it")
      return
    }
    let arrangement = try Arrangement(forCounting: selection, by: rows, measures: question.measures, of: organization)
    let cells = try PivotGroups(rows: rows, in: arrangement, for: question.measures)
    notes = arrangement.notes + cells.notes
    let numbers = cells.rowKeys.map { groups.number(of: question.fields.keys(besides: $0)) }
    if !question.measures.isEmpty {
      let figures = try GroupFigures(
        question.measures, of: cells, minimumGroup: question.minimumGroup, mayBeEmpty: true)
      notesOnValues = figures.notes
      totalValues = figures.values.map { $0[cells.count - 1] }
      for (place, number) in numbers.enumerated() { values[number] = figures.values.map { $0[place] } }
    }
    let counts = cells.peopleCounts
    for (number, count) in zip(numbers, counts) { headcounts[number, default: 0] += count }
    peopleCount = counts[cells.count - 1]
    cells.forEachMember { place, row in
      let person = arrangement.node(row)
      guard place < numbers.count, store.isCounted(person) else { return }
      if firstGroups[person] < 0 {
        firstGroups[person] = numbers[place]
      } else {
        otherGroups[person, default: []].append(numbers[place])
      }
    }
  }

  func groups(of person: Int) -> [Int32] {
    firstGroups[person] < 0 ? [] : [firstGroups[person]] + (otherGroups[person] ?? [])
  }

  /// The one group of someone who is in exactly one.
  @inline(__always)
  func soleGroup(of person: Int) -> Int32? {
    firstGroups[person] >= 0 && (otherGroups.isEmpty || otherGroups[person] == nil) ? firstGroups[person] : nil
  }

  /// For each of its people, the same person in an earlier census, or -1.
  func partners(in earlier: Census) -> [Int32] {
    if store.hasSameNodes(as: earlier.store) { return Array(0..<Int32(store.people.count)) }
    return KindPairing(.person, from: earlier.store, to: store).matcher.backward
  }
}

/// Counts who came, went and moved between two censuses.
///
/// A leaver counts in the group that they were in when the period opened, and a joiner in the one that they are in when
/// it closes. Someone who came and went within it counts in the group that they left from.
struct PeriodTally {
  private(set) var total: Trend.Row
  private(set) var groups: GroupNumbers
  private var byGroup: [Trend.Row] = []
  /// For each group of leavers, the group that they left from.
  private var origins: [Int: Int] = [:]

  private let old: Census
  private let new: Census
  /// The fields that only leavers have, at the opening and at the close.
  private let leaverValues: (old: [NodeValues], new: [NodeValues])

  init(from old: Census, to new: Census, groups: GroupNumbers) throws {
    self.old = old
    self.new = new
    self.groups = groups
    let fields = new.question.fields
    // An earlier snapshot may lack the column.
    leaverValues = ((try? fields.values(in: old.organization)) ?? [], try fields.values(in: new.organization))
    total = Trend.Row(from: old.day.adding(days: 1), to: new.day, opening: old.peopleCount, closing: new.peopleCount)
    total.values = new.totalValues
    for (group, count) in old.headcounts { add(count, to: \.opening, of: [group], inTotal: false) }
    for (group, count) in new.headcounts { add(count, to: \.closing, of: [group], inTotal: false) }
  }

  /// Those of the groups that had anybody.
  var rows: [Trend.Row] {
    byGroup.indices.compactMap { group in
      var row = byGroup[group]
      guard row.opening + row.joined + row.movedIn > 0 else { return nil }
      row.keys = groups.keys[group]
      row.base = origins[group].map { Double(byGroup[$0].opening + byGroup[$0].closing) / 2 }
      row.values = new.values[Int32(group)] ?? []
      return row
    }
  }

  /// `partners` has, for each new person, the old one or -1.
  mutating func count(partners: [Int32]) throws {
    let timeline = new.store.workforce.timeline
    var isPaired = [Bool](repeating: false, count: old.store.people.count)
    var passersBy: [(person: Int, count: Int)] = []
    for (person, partner) in partners.lazy.map(Int.init).enumerated() {
      let before = partner >= 0 && old.store.isCounted(partner) ? partner : nil
      let after = new.store.isCounted(person) ? person : nil
      if let before { isPaired[before] = true }
      var returns = 0
      if let timeline, new.organization.wholeStore.isCounted(person) {
        returns = extraSpells(timeline[person], wasThere: before != nil, isThere: after != nil)
      }
      if before == nil, after == nil, returns > 0 { passersBy.append((person, returns)) }
      count(from: before, to: after, record: person, extraSpells: returns)
    }
    for person in isPaired.indices where !isPaired[person] && old.store.isCounted(person) {
      count(from: person, to: nil, record: nil, extraSpells: 0)
    }

    guard !passersBy.isEmpty else { return }
    var question = new.question
    question.measures = []
    let census = try Census(
      of: new.organization.adding(people: Set(passersBy.map(\.person))), on: new.day, answering: question,
      groups: &groups)
    for (person, count) in passersBy {
      add(count, to: \.joined, of: census.groups(of: person))
      addLeavers(count, from: census.groups(of: person), before: nil, record: person)
    }
  }

  /// Where a field is only leavers', they move to the group of their value, and leave from there. So rows still add up.
  private mutating func addLeavers(_ count: Int, from own: [Int32], before: Int?, record: Int?) {
    var leaving = own
    for (index, group) in own.enumerated() where !leaverValues.new.isEmpty && count > 0 {
      var keys = groups.keys[Int(group)]
      for (field, position) in new.question.fields.positions.enumerated() {
        let earlier = leaverValues.old.isEmpty ? nil : before.flatMap { leaverValues.old[field].values(of: $0).first }
        keys[position] = record.flatMap { leaverValues.new[field].values(of: $0).first } ?? earlier ?? ""
      }
      leaving[index] = groups.number(of: keys)
      guard leaving[index] != group else { continue }
      origins[Int(leaving[index])] = Int(group)
      add(count, to: \.movedOut, of: [group], inTotal: false)
      add(count, to: \.movedIn, of: [leaving[index]], inTotal: false)
    }
    add(count, to: \.left, of: leaving)
  }

  /// How many times someone both left and joined in the period, beyond what its two ends show.
  private func extraSpells(_ spells: ArraySlice<Timeline.Spell>, wasThere: Bool, isThere: Bool) -> Int {
    let starts = spells.count { $0.start > old.day && $0.start <= new.day }
    let ends = spells.count { $0.end > old.day && $0.end <= new.day && $0.end != .last }
    return max(0, min(starts - (isThere && !wasThere ? 1 : 0), ends - (wasThere && !isThere ? 1 : 0)))
  }

  /// `record` is the person at the close, whether or not they work here then.
  private mutating func count(from before: Int?, to after: Int?, record: Int?, extraSpells: Int) {
    // Nearly everybody stays where they were.
    if let before, let after, extraSpells == 0, let group = old.soleGroup(of: before) {
      guard group != new.soleGroup(of: after) else { return }
    }
    guard before != nil || after != nil else { return }
    let olds = before.map(old.groups) ?? []
    let news = after.map(new.groups) ?? []
    guard before != nil, after != nil, extraSpells == 0 else {
      addLeavers(1, from: olds, before: before, record: record)
      add(1, to: \.joined, of: news)
      let hasReturned = before != nil && after != nil
      let furtherCount = extraSpells - (hasReturned ? 1 : 0)
      add(furtherCount, to: \.joined, of: after == nil ? olds : news)
      return addLeavers(furtherCount, from: after == nil ? olds : news, before: before, record: record)
    }
    add(1, to: \.movedOut, of: olds.filter { !news.contains($0) }, inTotal: news.isEmpty)
    add(1, to: \.movedIn, of: news.filter { !olds.contains($0) }, inTotal: olds.isEmpty)
  }

  private mutating func add(
    _ count: Int, to figure: WritableKeyPath<Trend.Row, Int>, of groups: [Int32], inTotal: Bool = true
  ) {
    if inTotal, !groups.isEmpty { total[keyPath: figure] += count }
    for group in groups {
      while byGroup.count <= group { byGroup.append(Trend.Row(from: total.from, to: total.to)) }
      byGroup[Int(group)][keyPath: figure] += count
    }
  }
}

extension Organization {
  /// The directory with some people back in it.
  fileprivate func adding(people: Set<Int>) -> Organization {
    var result = self
    result.store = wholeStore.marked(on: store.day).leavingOutTheAbsent(except: people)
    return result
  }
}

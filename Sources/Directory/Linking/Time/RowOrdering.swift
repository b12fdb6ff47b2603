/// Sorts the rows that share an identity into persons, and each person's into posts.
struct RowOrdering {
  let nodes: RecordNodes
  let evidence: EmploymentEvidence
  let text: FrozenText

  /// Nobody holds more posts at once than this.
  private static let mostPosts = 16

  /// Dated rows are one node's, unless two people were given one id. Their rows then start on one day.
  func histories(among rows: [Int], by days: RowDays) -> [[Int]] {
    let sequences = nodes[.sequence]
    func rank(_ row: Int) -> (Day, Int, Day) {
      (days.from[row] ?? .first, text[sequences[row]].wholeNumber ?? 0, days.until[row] ?? .last)
    }
    // With nothing else to go by, one day's changes are in the order of the file, which may run backwards.
    let runsBackwards = rank(rows[0]).0 > rank(rows[rows.count - 1]).0
    let ordered = (runsBackwards ? rows.reversed() : rows).sorted { rank($0) < rank($1) }
    let areSeveral = zip(ordered, ordered.dropFirst()).contains { rank($0) == rank($1) && !namesAgree($0, $1) }
    return areSeveral ? byName(ordered) : [ordered]
  }

  /// Spells are one person's if they have one name. Someone who is hired again may have changed a part of it.
  func spells(among rows: [Int]) -> [[Int]] {
    let vacancies = rows.filter { !evidence.posts[$0].isPerson }.map { [$0] }
    let ordered = rows.filter { evidence.posts[$0].isPerson }.sorted {
      evidence.latestHiring($0) ?? .first < evidence.latestHiring($1) ?? .first
    }
    let followOneAnother = zip(ordered, ordered.dropFirst()).allSatisfy { earlier, later in
      let end = evidence.dayAfterLeaving(earlier) ?? evidence.lapse(earlier) ?? .last
      return namesAgree(earlier, later) && end <= evidence.latestHiring(later) ?? .first
    }
    return (followOneAnother && !ordered.isEmpty ? [ordered] : byName(ordered)) + vacancies
  }

  private func namesAgree(_ one: Int, _ other: Int) -> Bool {
    MatchKey.namesAgree(text[nodes[.name][one]], text[nodes[.name][other]])
  }

  private func byName(_ rows: [Int]) -> [[Int]] {
    Dictionary(grouping: rows) { text[nodes[.name][$0]].string.matchKey }.values.sorted { $0[0] < $1[0] }
  }

  /// Which post each row of a history is about. Unless a column says, a row is about a further post if it names
  /// another, and starts while the rows of the others last.
  func postNumbers(of rows: [Int], by days: RowDays) -> [Int] {
    if nodes.roles[.assignment] != nil {
      var seen = TextSet()
      return rows.map { seen.insert(text[nodes[.assignment][$0]]).number }
    }
    guard days.hasEnds, nodes.kind == .person else { return rows.map { _ in 0 } }
    var lastRows: [Int] = []
    return rows.map { row in
      let continued =
        lastRows.firstIndex { nodes.isSamePost($0, row, text: text) }
        ?? lastRows.firstIndex { makesWay($0, for: row, by: days) }
      let number = continued ?? min(lastRows.count, Self.mostPosts - 1)
      if number == lastRows.count { lastRows.append(row) } else { lastRows[number] = row }
      return number
    }
  }

  /// Without posts' ids, a row that overlaps one with an end is taken for a change that was recorded loosely.
  private func makesWay(_ earlier: Int, for row: Int, by days: RowDays) -> Bool {
    guard let until = days.until[earlier] else { return evidence.stated(row) == .left }
    let isExact = nodes.roles[.post] != nil || nodes.roles[.snapshot] != nil
    return !isExact || until <= days.from[row] ?? .first
  }
}

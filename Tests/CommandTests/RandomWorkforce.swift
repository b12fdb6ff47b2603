import Foundation

/// A made-up company's comings and goings, with a naive answer to who works there. Days count from 2020-01-01.
struct RandomWorkforce {
  struct Person {
    let id: Int
    let name: String
    let manager: Int?
    /// From the first day employed to the last.
    let spells: [ClosedRange<Int>]
    let isOnLeave: Bool
    let hasSecondPost: Bool
  }

  static let noEnd = 1_000_000
  /// Some days are in the past, and the others ahead of any day on which this is run.
  private static let days = Array(stride(from: 0, to: 1500, by: 100)) + [30_000, 30_100]
  private static let firstNames = ["Ana", "Bo", "Cy", "Di", "Ed", "Fay"]
  private static let lastNames = ["Roth", "Hale", "Ito", "Novak", "Silva"]
  private static let today = Int((Date().timeIntervalSince1970 - start) / 86_400)
  private static let start = 1_577_836_800.0

  private(set) var people: [Person] = []
  private let vacancyCount: Int

  init(using random: inout SeededRandom) {
    vacancyCount = Int.random(in: 0...3, using: &random)
    let names = Self.firstNames.flatMap { first in Self.lastNames.map { "\(first) \($0)" } }
    for (id, name) in names.shuffled(using: &random).enumerated() {
      let count = id == 0 ? 0 : Int.random(in: 1...3, using: &random)
      let edges = id == 0 ? [0] : Self.days.shuffled(using: &random).prefix(count).sorted()
      var spells = [edges[0]...(edges.count > 1 ? edges[1] : Self.noEnd)]
      if edges.count > 2 { spells.append(edges[2]...Self.noEnd) }
      people.append(
        Person(
          id: id, name: name, manager: id == 0 ? nil : Int.random(in: 0..<id, using: &random), spells: spells,
          isOnLeave: Int.random(in: 0..<5, using: &random) == 0,
          hasSecondPost: Int.random(in: 0..<5, using: &random) == 0))
    }
  }

  /// A day on which somebody may start or leave, or one beside it.
  static func day(using random: inout SeededRandom) -> Int {
    days[Int.random(in: 1..<days.count, using: &random)] + Int.random(in: -1...1, using: &random)
  }

  static func date(_ day: Int) -> String {
    day == noEnd
      ? "" : Date(timeIntervalSince1970: start + Double(day) * 86_400).formatted(.iso8601.year().month().day())
  }

  func names(on day: Int?) -> [String] {
    people.filter { $0.spells.contains { $0.contains(day ?? Self.today) } }.map(\.name).sorted()
  }

  /// A row for each post. A rehired person keeps the earlier leaving date, and notice already says `Terminated`.
  var roster: String {
    let rows = people.flatMap { person in
      let first = person.spells[0]
      let rehired = person.spells.dropFirst().first.map { Self.date($0.lowerBound) } ?? ""
      let cells = [status(of: person), Self.date(first.lowerBound), Self.date(first.upperBound), rehired]
      return (person.hasSecondPost ? ["Clerk", "Tutor"] : ["Clerk"]).map { row(person, title: $0, cells) }
    }
    return table("Status,Hire Date,Termination Date,Rehire Date", rows + vacancies(["", "", "", ""]))
  }

  /// A row for each change. That of a leaving starts on the first day away.
  var datedRows: String {
    let rows = people.flatMap { person in
      person.spells.flatMap { spell in
        var changes = [("Active", spell.lowerBound)]
        if person.isOnLeave { changes.append(("On Leave", spell.lowerBound + 10)) }
        if spell.upperBound != Self.noEnd { changes.append(("Terminated", spell.upperBound + 1)) }
        return changes.map { row(person, title: "Clerk", [$0, Self.date($1)]) }
      }
    }
    return table("Status,Effective Date", rows + vacancies(["", Self.date(0)]))
  }

  private func status(of person: Person) -> String {
    guard let latest = person.spells.last, latest.upperBound == Self.noEnd else { return "Terminated" }
    if latest.lowerBound > Self.today { return "Pre-hire" }
    return person.isOnLeave ? "On Leave" : "Active"
  }

  private func row(_ person: Person, title: String, _ cells: [String]) -> [String] {
    ["E\(person.id)", person.name, title, person.manager.map { "E\($0)" } ?? ""] + cells
  }

  private func vacancies(_ cells: [String]) -> [[String]] {
    (0..<vacancyCount).map { ["V\($0)", "Vacant", "Clerk", "E0"] + cells }
  }

  private func table(_ headings: String, _ rows: [[String]]) -> String {
    "Employee ID,Name,Job Title,Manager ID,\(headings)\n" + rows.map { $0.joined(separator: ",") + "\n" }.joined()
  }
}

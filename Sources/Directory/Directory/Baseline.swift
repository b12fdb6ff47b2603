/// The problems that are known already, so that a check can fail on only what is new.
public struct Baseline: Sendable {
  private struct Entry: Hashable {
    let code: String
    let kind: String
    let id: String
    /// The rule's field, if the entry says.
    var field = ""
  }

  private var entries: Set<Entry> = []
  /// For each code, how often it has each message that is about no record.
  private var messages: [String: [String: Int]] = [:]

  /// Reads what `orgdir check --format jsonl` wrote. It may be empty.
  ///
  /// - Throws: ``DirectoryError``, if it is something else.
  public init(reading input: Input) throws {
    let lines = try input.lines()
    guard lines.contains(where: { !$0.isEmpty }) else { return }
    var source = SourceTables()
    try source.read(
      [.bytes(lines.joined(separator: "\n").utf8, name: input.name)], progress: { _ in }, options: { _ in .init() })
    guard let table = source.tables.first(where: { $0.columns.index(named: "code") != nil }) else {
      throw DirectoryError(
        .notUnderstood, "this is not a list of problems",
        remedy: "Write one with the check of the command, in \(.format("jsonl")).",
        file: input.name)
    }
    let columns = ["code", "kind", "id", "field", "message"].map { table.columns.index(named: $0) }
    for row in 0..<table.count {
      let cells = columns.map { $0.map { source.text[table.columns[$0][row]].string } ?? "" }
      if cells[2].isEmpty {
        messages[cells[0], default: [:]][cells[4], default: 0] += 1
      } else {
        entries.insert(Entry(code: cells[0], kind: cells[1], id: cells[2], field: cells[3]))
      }
    }
  }

  /// The problems that it does not hold, by code, kind and id. Lines may have moved.
  ///
  /// A problem with no record is known only as often as the baseline has its code.
  public func newProblems(among problems: [Problem]) -> [Problem] {
    var counts = messages
    let unmatched = problems.filter { problem in
      guard let node = problem.node else {
        guard counts[problem.code.rawValue]?[problem.message] ?? 0 > 0 else { return true }
        counts[problem.code.rawValue]?[problem.message]? -= 1
        return false
      }
      let entry = Entry(code: problem.code.rawValue, kind: node.kind.rawValue, id: node.id)
      var exact = entry
      exact.field = problem.field ?? ""
      return !entries.contains(entry) && !entries.contains(exact)
    }
    // Messages may be reworded.
    var spare = counts.mapValues { $0.values.reduce(0, +) }
    return unmatched.filter { problem in
      guard problem.node == nil, spare[problem.code.rawValue] ?? 0 > 0 else { return true }
      spare[problem.code.rawValue]? -= 1
      return false
    }
  }
}

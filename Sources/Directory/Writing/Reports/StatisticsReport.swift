/// What `orgdir stats` prints.
package struct StatisticsReport {
  private let statistics: Statistics

  package init(_ statistics: Statistics) { self.statistics = statistics }

  /// What was left out of the sum.
  package var notes: [String] {
    guard let sum = statistics.sum else { return [] }
    let faults = [
      ("missing", sum.missing), ("unreadable as a number", sum.unreadable),
      ("ambiguous (1,200 may be 1200 or 1.2; write 1200 or 1,200.00)", sum.ambiguous),
    ]
    return faults.filter { !$1.isEmpty }.map { fault, nodes in
      let places = Wording.list(nodes.prefix(5).map(\.location.description), of: nodes.count)
      return "\(sum.field) is \(fault) in \(Wording.count(nodes.count, "record")), left out of the sum: \(places)"
    }
  }

  package func writeJSON(to output: Output) throws {
    let (span, sum) = (statistics.span, statistics.sum)
    func brief(_ nodes: [Node]?) -> JSONValue {
      .list((nodes ?? []).prefix(10).map { .object([("id", .text($0.id)), ("name", .text($0.name))]) })
    }
    let spanMembers: [(String, JSONValue?)] = [
      ("mean", .number(((span?.mean ?? 0) * 100).rounded() / 100)), ("median", .number(span?.median ?? 0)),
      ("min", .whole(span?.minimum ?? 0)), ("max", .whole(span?.maximum ?? 0)), ("narrowest", brief(span?.narrowest)),
      ("widest", brief(span?.widest)),
    ]
    let sumValue = sum.map {
      JSONValue.object([
        ("field", .text($0.field)), ("total", .number($0.total)), ("vacant", .number($0.vacantTotal)),
        ("missing", .whole($0.missing.count)), ("unreadable", .whole($0.unreadable.count)),
        ("ambiguous", .whole($0.ambiguous.count)),
      ])
    }
    let groups = statistics.groups.map { group in
      JSONValue.object([
        ("kind", .text(group.row.node.kind.rawValue)), ("id", .text(group.row.node.id)),
        ("name", .text(group.row.node.name)),
        ("path", JSONValue(names: group.row.path)), ("direct", .whole(group.directCount)),
        ("people", .whole(group.row.headcount)),
        ("vacancies", .whole(group.vacancyCount)), ("sum", sum.map { _ in .number(group.sum) }),
        ("vacantSum", sum.map { _ in .number(group.vacantSum) }),
      ])
    }
    try JSONValue.object([
      ("people", .whole(statistics.peopleCount)), ("departments", .whole(statistics.departmentCount)),
      ("vacancies", .whole(statistics.vacancyCount)), ("managers", .whole(statistics.managerCount)),
      ("layers", .whole(statistics.peoplePerLayer.count)), ("inactive", .whole(statistics.inactiveCount)),
      ("unnamed", .whole(statistics.unnamedCount)),
      ("peoplePerLayer", .list(statistics.peoplePerLayer.map(JSONValue.whole))),
      ("span", .object(spanMembers)), ("sum", sumValue), ("groups", .list(groups)),
    ]).writeLine(to: output)
  }

  package func writeCSV(guarding: ExportOptions.Guarding, to output: Output) throws {
    let hasSum = statistics.sum != nil
    try output.writeCSV(
      headings: ["kind", "id", "name", "path", "direct", "people", "vacancies"] + (hasSum ? ["sum", "vacantSum"] : []),
      guarding: guarding,
      rows: statistics.groups.lazy.map { group in
        let node = group.row.node
        return [node.kind.rawValue, node.id, node.name, group.row.path.map(\.name).joined(separator: " / ")]
          + [group.directCount, group.row.headcount, group.vacancyCount].map(String.init)
          + (hasSum ? [group.sum.plainText, group.vacantSum.plainText] : [])
      })
  }

  package func writeText(style: TextStyle, to output: Output) throws {
    var figures = [
      ("People", statistics.peopleCount), ("  marked inactive", statistics.inactiveCount),
      ("  with a title but no name", statistics.unnamedCount),
      ("Departments", statistics.departmentCount), ("Vacancies", statistics.vacancyCount),
      ("Managers", statistics.managerCount),
      ("Layers", statistics.peoplePerLayer.count),
    ].filter { $1 > 0 || !$0.hasPrefix(" ") }.map { [$0, Wording.number($1)] }
    if let sum = statistics.sum {
      figures += [["Sum of \(sum.field)", sum.total.plainText], ["  vacancies, apart", sum.vacantTotal.plainText]]
    }
    try writeTable(figures, style: style, to: output)

    if let span = statistics.span {
      func named(_ nodes: [Node]) -> String { Wording.list(nodes.prefix(3).map(\.name.printable), of: nodes.count) }
      try output.line("\n" + style("Span of control", .strong) + style("  direct reports, over managers only", .dim))
      try output.line("  mean \(((span.mean * 100).rounded() / 100).plainText), median \(span.median.plainText)")
      try output.line(
        "  narrowest \(span.minimum): \(named(span.narrowest))\n  widest \(span.maximum): \(named(span.widest))")
    }
    if let most = statistics.peoplePerLayer.max(), most > 0 {
      try output.line("\n" + style("People per layer", .strong))
      let digits = (String(statistics.peoplePerLayer.count).count, Wording.number(most).count)
      for (layer, count) in statistics.peoplePerLayer.enumerated() {
        let bar = String(repeating: style.isASCII ? "#" : "█", count: (count * 30 + most - 1) / most)
        try output.line(
          "  \(Self.padded(String(layer + 1), to: digits.0))  \(Self.padded(Wording.number(count), to: digits.1))\(count > 0 ? "  " : "")\(bar)"
        )
      }
    }
    guard !statistics.groups.isEmpty else { return }
    let sumHeadings = statistics.sum.map { [$0.field, "Vacant \($0.field)"] } ?? []
    let rows = statistics.groups.map { group in
      [
        String(repeating: "  ", count: min(group.row.depth, 20))
          + DisplayWidth.cut(group.row.node.name, to: 50, ellipsis: style.ellipsis)
      ]
        + [group.directCount, group.row.headcount, group.vacancyCount].map(Wording.number)
        + (sumHeadings.isEmpty ? [] : [group.sum.plainText, group.vacantSum.plainText])
    }
    try output.line()
    try writeTable(
      [["Group", "Direct people", "Total people", "Vacancies"] + sumHeadings] + rows, hasHeadings: true, style: style,
      to: output)
  }

  /// The first column goes to the left, and the figures to the right.
  private func writeTable(_ rows: [[String]], hasHeadings: Bool = false, style: TextStyle, to output: Output) throws {
    let widths = rows[0].indices.map { column in rows.lazy.map { DisplayWidth.of($0[column]) }.max() ?? 0 }
    for (number, row) in rows.enumerated() {
      let first = row[0] + String(repeating: " ", count: widths[0] - DisplayWidth.of(row[0]))
      let line = ([first] + zip(row, widths).dropFirst().map(Self.padded)).joined(separator: "  ")
      try output.line(style(line, hasHeadings && number == 0 ? .strong : nil))
    }
  }

  private static func padded(_ text: String, to width: Int) -> String {
    String(repeating: " ", count: max(0, width - DisplayWidth.of(text))) + text
  }
}

extension Impact {
  private static let shapeNames = ["people", "vacancies", "layers", "span"]
  private static let sumNames = ["sum", "vacantSum"]

  /// Each figure's name, as scripts have it, and its value: `peopleBefore`, `sumAfter`, `sumAfter:USD`.
  private func pairs(of group: Group) -> [(name: String, value: Double)] {
    func names(_ side: String) -> [String] {
      Self.shapeNames.map { $0 + side } + (field == nil ? [] : Self.sumNames.flatMap { units.keys($0 + side) })
    }
    let before = zip(names("Before"), group.before.values(in: units))
    let after = zip(names("After"), group.after.values(in: units))
    return zip(before, after).flatMap { [$0, $1] }
  }

  /// The figures as JSON has them. The sums of several units are under `byUnit`.
  func members(of figures: [(name: String, value: Double)]) -> [(String, JSONValue?)] {
    let all: [(String, JSONValue?)] = figures.map { ($0.name, .number($0.value)) }
    guard units.areSeveral else { return all }
    let byUnit = units.all.map { unit -> (String, JSONValue?) in
      let own = all.filter { $0.0.hasSuffix(":" + unit) }
      return (unit, .object(own.map { (String($0.prefix { $0 != ":" }), $1) }))
    }
    return all.filter { !$0.0.contains(":") } + [("byUnit", .object(byUnit))]
  }

  var headings: [String] { pairs(of: groups[0]).map(\.name) }

  /// For each group: `change`, `kind`, `id` and `name`, and then its figures.
  var rows: [(labels: [(String, String?)], figures: [(name: String, value: Double)])] {
    groups.map { group in
      let node = group.node
      return (
        [
          ("change", node == nil ? "total" : "group"), ("kind", node?.kind.rawValue), ("id", node?.id),
          ("name", node?.name),
        ], pairs(of: group)
      )
    }
  }

  var notes: [String] {
    guard let count = sums.map(\.unreadable.count).max(), count > 0 else { return [] }
    let values = Wording.count(count, "value")
    return ["warning: the sums leave out \(values) that cannot be read; `orgdir stats --sum` lists them"]
  }

  func writeText(style: TextStyle, to output: Output) throws {
    let titles =
      ["People", "Vacancies", "Layers", "Span"] + (field.map { [$0, "\($0), vacant"].flatMap(units.headings) } ?? [])
    var table = TextTable()
    table.add(["Group"] + titles, tone: .strong)
    for group in groups.dropFirst() + groups.prefix(1) {
      let figures = zip(group.before.values(in: units), group.after.values(in: units)).prefix(titles.count)
      let cells = figures.map { before, after in
        before == after ? after.readableText : "\(before.readableText) \(style.arrow) \(after.readableText)"
      }
      table.add(
        [group.node.map { DisplayWidth.cut($0.name, to: 40, ellipsis: style.ellipsis) } ?? "Total"] + cells,
        tone: group.node == nil ? .strong : nil)
    }
    try output.line()
    try table.write(style: style, to: output)
  }
}

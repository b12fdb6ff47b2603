extension Impact {
  /// Each figure's name, as scripts have it, and its value.
  private func measures(_ figures: Figures) -> [(name: String, value: Double)] {
    let shape = [
      ("people", Double(figures.people)), ("vacancies", Double(figures.vacancies)), ("layers", Double(figures.layers)),
      ("span", figures.span),
    ]
    return shape + (field == nil ? [] : [("sum", figures.sum), ("vacantSum", figures.vacantSum)])
  }

  private func pairs(of group: Group) -> [(name: String, value: Double)] {
    zip(measures(group.before), measures(group.after)).flatMap {
      [($0.name + "Before", $0.value), ($1.name + "After", $1.value)]
    }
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
    var notes: [String] = []
    let unreadCount = sums.map { $0.unreadable.count + $0.ambiguous.count }.max() ?? 0
    if unreadCount > 0 {
      let values = Wording.count(unreadCount, "value")
      notes.append("warning: the sums leave out \(values) that cannot be read; `orgdir stats --sum` lists them")
    }
    let currencies = sums.flatMap(\.currencies).distinct()
    if currencies.count > 1 { notes.append("warning: the sums mix different currencies (\(Wording.list(currencies)))") }
    return notes
  }

  func writeText(style: TextStyle, to output: Output) throws {
    let titles = ["People", "Vacancies", "Layers", "Span"] + (field.map { [$0, "\($0), vacant"] } ?? [])
    var table = TextTable()
    table.add(["Group"] + titles, tone: .strong)
    for group in groups.dropFirst() + groups.prefix(1) {
      let cells = zip(measures(group.before), measures(group.after)).map { before, after in
        before.value == after.value
          ? after.value.readableText : "\(before.value.readableText) \(style.arrow) \(after.value.readableText)"
      }
      table.add(
        [group.node.map { DisplayWidth.cut($0.name, to: 40, ellipsis: style.ellipsis) } ?? "Total"] + cells,
        tone: group.node == nil ? .strong : nil)
    }
    try output.line()
    try table.write(style: style, to: output)
  }
}

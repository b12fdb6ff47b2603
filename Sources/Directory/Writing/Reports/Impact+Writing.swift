extension Impact {
  private static let shapeNames = ["people", "vacancies", "layers", "span"]

  /// Each figure twice: `peopleBefore`, `peopleAfter`, and so on to `sumAfter:USD`.
  var columns: [ReportColumn<Group>] {
    let sides = [("Before", \Group.before), ("After", \.after)].map { side, values in
      let shape = Self.shapeNames.enumerated().map { index, name in
        ReportColumn<Group>(name + side) { .number($0[keyPath: values][index]) }
      }
      let sums = ["sum", "vacantSum"].enumerated().flatMap { index, name in
        units.columns(name + side, path: { ["byUnit", $0, name + side] }) { (group: Group, unit) in
          group[keyPath: values][shape.count + index * units.all.count + unit]
        }
      }
      return shape + sums
    }
    return zip(sides[0], sides[1]).flatMap { [$0, $1] }
  }

  func writeText(style: TextStyle, to output: Output) throws {
    let titles =
      ["People", "Vacancies", "Layers", "Span"] + (field.map { [$0, "\($0), vacant"].flatMap(units.titles) } ?? [])
    let figures = titles.enumerated().map { index, title in
      ReportColumn<Group>("", title: title) { group in
        let ends = [group.before[index], group.after[index]].distinct()
        return .text(ends.map(\.readableText).joined(separator: " \(style.arrow) "))
      }
    }
    let columns = [.label("Group") { $0.node?.name ?? "Total" }] + figures
    try output.line()
    try ReportTable(rows: Array(groups.dropFirst()), total: groups[0], columns: columns).writeText(
      style: style, to: output)
  }
}

extension Impact {
  static let shapeNames = ["people", "vacancies", "layers", "span"]

  /// Each figure twice: `peopleBefore`, `peopleAfter`, and so on to `sumAfter:USD`.
  var columns: [ReportColumn<Group>] {
    zip(columns("Before", of: \.before.numbers), columns("After", of: \.after.numbers)).flatMap { [$0, $1] }
  }

  private func columns(_ side: String, of values: @escaping (Group) -> [Double]) -> [ReportColumn<Group>] {
    var columns = Self.shapeNames.enumerated().map { index, name in
      ReportColumn<Group>(name + side) { .number(values($0)[index]) }
    }
    for key in ["sum" + side, "vacantSum" + side] {
      let first = columns.count
      columns += units.columns(key, under: "byUnit", leaf: [key]) { (group: Group, unit: Int) in
        values(group)[first + unit]
      }
    }
    return columns
  }

  func writeText(style: TextStyle, to output: Output) throws {
    let titles =
      Self.shapeNames.map(\.asHeading) + (field.map { [$0, "\($0), vacant"].flatMap(units.titles) } ?? [])
    let figures = titles.enumerated().map { index, title in
      ReportColumn<Group>("", title: title) { group in
        let ends = [group.before.numbers[index], group.after.numbers[index]].distinct()
        return .text(ends.map(\.readableText).joined(separator: " \(style.arrow) "))
      }
    }
    let columns = [.label("Group") { $0.node?.name ?? "Total" }] + figures
    try output.line()
    try ReportTable(rows: Array(groups.dropFirst()), total: groups[0], columns: columns).writeText(
      style: style, to: output)
  }
}

extension GroupShapes.Figures {
  fileprivate var numbers: [Double] { shape.indices.map { shape[$0] } + sums }
}

/// A page of a pack: some tables, and a choice of how to show them.
package struct ReportPage {
  enum Look {
    case plots([Plot])
    /// A tile for each row of the first table: its name, its figure and a remark.
    case tiles
    case table
    case chart(Chart)
  }

  /// What it shows.
  var title: String
  /// What to take from it, or what it leaves out.
  var remark = ""
  /// Its figures, as a terminal, a sheet and a web page list them.
  let tables: [ReportTable]
  let look: Look

  var plots: [Plot] { if case .plots(let plots) = look { plots } else { [] } }

  /// What stands after the name of a row with a value that is withheld.
  static let withheldMark = " " + PivotTable.Value.withheldMark
  static let noteOnWithheld = "* Withheld, to protect small groups."
}

extension ReportTable {
  /// A table for plots: a name for each row, and figures. A row with a withheld one is marked, and its cell left empty.
  init(_ name: String, labels: [String], columns: [(name: String, style: NumberStyle, cells: [JSONValue])]) {
    func isWithheld(_ cell: JSONValue) -> Bool {
      if case .marked(PivotTable.Value.withheldMark, _) = cell { true } else { false }
    }
    let label = ReportColumn<Int>(name, title: name) { row in
      .text(labels[row] + (columns.contains { isWithheld($0.cells[row]) } ? ReportPage.withheldMark : ""))
    }
    let figures = columns.map { name, style, cells in
      ReportColumn<Int>(name, title: name) { isWithheld(cells[$0]) ? .null : cells[$0] }.with { $0.style = style }
    }
    self.init(name, rows: Array(labels.indices), columns: [label.with { $0.isLabel = true }] + figures)
  }

  /// A cell as people read it.
  func shownText(row: Int, column: Int) -> String {
    cell(row, column).map { $0.number.map(headings[column].style.text) ?? $0.shownText } ?? ""
  }

  /// The columns that people are shown.
  var titledColumns: [Int] { headings.indices.filter { headings[$0].title != nil } }
}

extension String {
  /// With a capital first letter, as a heading has.
  var asHeading: String { prefix(1).uppercased() + dropFirst() }
}

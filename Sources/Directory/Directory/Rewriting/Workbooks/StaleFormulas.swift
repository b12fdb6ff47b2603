/// Finds the formulas whose saved values a plan may make wrong. Where it cannot tell, it takes them for wrong.
struct StaleFormulas {
  /// A table that formulas can name.
  struct Table {
    let sheet: String
    let area: CellArea
    /// In lower case.
    let columns: [String]
  }

  private let changes: [String: SheetChanges]
  private let tables: [String: Table]
  /// For each sheet and column, the rows that are changed or stale.
  private var touched: [String: [Int: Set<Int>]] = [:]
  private var stale: [String: [Int: Set<Int>]] = [:]

  /// After so many passes over a long chain of formulas, all are taken for stale.
  private static let mostPasses = 20

  /// - Parameter tables: By name, in lower case.
  init(in sheets: [SheetXML], after changes: [String: SheetChanges], tables: [String: Table]) {
    self.changes = changes
    self.tables = tables
    for (sheet, own) in changes {
      for (row, cells) in own.patches.flatMap(\.changed) {
        for column in cells.keys { touched[sheet, default: [:]][column, default: []].insert(row) }
      }
    }
    for pass in 0...Self.mostPasses where !mark(in: sheets, all: pass == Self.mostPasses) { break }
  }

  func contains(sheet: String, row: Int, column: Int) -> Bool { stale[sheet]?[column]?.contains(row) == true }

  /// Returns whether it found any more.
  private mutating func mark(in sheets: [SheetXML], all: Bool) -> Bool {
    var isMore = false
    for sheet in sheets {
      for row in sheet.formulas.keys.sorted() {
        for (column, formula) in sheet.formulas[row] ?? [:] where !contains(sheet: sheet.key, row: row, column: column)
        {
          guard all || formula.pieces.contains(where: { isTouched($0, from: sheet.key, row: row) }) else { continue }
          stale[sheet.key, default: [:]][column, default: []].insert(row)
          touched[sheet.key, default: [:]][column, default: []].insert(row)
          isMore = true
        }
      }
    }
    return isMore
  }

  private func isTouched(_ piece: SheetFormula.Piece, from sheet: String, row: Int) -> Bool {
    switch piece {
    case .other: return false
    case .opaque: return true
    case .area(let area, _, let named): return isTouched(area, on: named ?? sheet)
    case .tablePart(let name, let brackets):
      guard let table = tables[name.lowercased()] else { return true }
      let part = brackets.lowercased()
      let named = table.columns.indices.filter { part.contains("[\(table.columns[$0])]") }
      let first = table.area.columns.lowerBound
      let columns = named.isEmpty ? table.area.columns : first + named[0]...first + named[named.count - 1]
      let rows = part.contains("[#this row]") ? row...row : table.area.rows
      return isTouched(CellArea(rows: rows, columns: columns), on: table.sheet)
    }
  }

  /// Of several rows, it asks only whether their columns are touched anywhere.
  private func isTouched(_ area: CellArea, on sheet: String) -> Bool {
    let rows = area.rows
    if rows.count > 1, changes[sheet]?.resizes(rows) == true { return true }
    return (touched[sheet] ?? [:]).contains { column, own in
      area.columns.contains(column) && (rows.count > 1 || own.contains(rows.lowerBound))
    }
  }
}

/// Writes the rows of a worksheet again: changed, without those that go, with the new ones, and with formulas that
/// still mean the same.
struct RowRewriter {
  /// The columns that will not be read as the plan has them, until a spreadsheet has worked them out, or at all.
  private(set) var uncheckedColumns: Set<String> = []
  /// How many formulas are left with no saved value.
  private(set) var unsavedCount = 0

  private let sheet: SheetXML
  private let allChanges: [String: SheetChanges]
  private let changes: SheetChanges
  private let stale: StaleFormulas
  private let formats: CellFormats
  /// For each column that gets values, a record's cell that shows its type.
  private var models: [Int: SheetCell] = [:]

  /// How many of the last records are searched for such a cell.
  private static let mostModelRows = 500

  init(of sheet: SheetXML, changes: [String: SheetChanges], stale: StaleFormulas, formats: CellFormats) {
    self.sheet = sheet
    allChanges = changes
    self.changes = changes[sheet.key] ?? SheetChanges([])
    self.stale = stale
    self.formats = formats
    for line in self.changes.patches.flatMap({ $0.lines.suffix(Self.mostModelRows) }) {
      for (column, cell) in cells(inRow: line) where !cell.isEmpty && models[column]?.isNumber != true {
        models[column] = cell
      }
    }
  }

  private func cells(inRow number: Int) -> [(column: Int, cell: SheetCell)] {
    SheetCell.all(in: XMLContainer(sheet.row(number)?.text ?? []))
  }

  mutating func rows() throws -> [UInt8] {
    let growing = Dictionary(grouping: changes.patches.filter { !$0.added.isEmpty }) { $0.lines.max() ?? 0 }
    var text: [UInt8] = []
    for row in sheet.rows {
      if changes.isRemoved(row.number) {
        try refuseLoss(ofRow: row.number)
      } else {
        text += try rewritten(row)
      }
      var next = changes.newRow(row.number) + (changes.isRemoved(row.number) ? 0 : 1)
      for patch in growing[row.number] ?? [] {
        let formulas = sharedFormulas(of: patch)
        for values in patch.added {
          text += try newRow(next, with: values, formulas: formulas, of: patch)
          next += 1
        }
      }
      guard next - 1 <= CellArea.mostRows else {
        throw Plan.refusal("the sheet \(sheet.name) has no room for more rows")
      }
    }
    return text
  }

  private mutating func rewritten(_ row: SheetXML.Row) throws -> [UInt8] {
    let number = changes.newRow(row.number)
    let values = changes.cells(inRow: row.number)
    let formulas = sheet.formulas[row.number] ?? [:]
    guard !values.isEmpty || !formulas.isEmpty else {
      return number == row.number ? row.text : SheetXML.renumbered(row.text, as: number)
    }
    var cells = Dictionary(cells(inRow: row.number)) { $1 }
    for (column, formula) in formulas {
      guard let moved = allChanges.moved(formula, on: sheet.key, row: row.number) else {
        throw refusal("has a formula that refers to a row which the plan removes", row: row.number, column: column)
      }
      let area = cells[column]?.formula?["ref"].flatMap { CellArea($0) }
      cells[column]?.set(formula: moved.text, area: area.flatMap { changes.moved($0, growing: false) })
      guard stale.contains(sheet: sheet.key, row: row.number, column: column), values[column] == nil else { continue }
      cells[column]?.set(.empty)
      try noteUnsaved(row: row.number, column: column)
    }
    for (column, value) in values {
      let follows = changes.patches.contains { $0.repeatingPlaces.contains(column) }
      guard formulas[column] == nil || follows else {
        throw refusal("has a formula, which the plan would overwrite", row: row.number, column: column)
      }
      cells[column] = try holding(value, in: cells[column], row: row.number, column: column)
    }
    return text(of: cells, like: row.text, number: number)
  }

  /// It looks like the last record that stays, and has the columns' formulas, filled down.
  private mutating func newRow(
    _ number: Int, with values: TablePatch.Cells, formulas: [Int: (row: Int, formula: SheetFormula)],
    of patch: TablePatch
  ) throws -> [UInt8] {
    let model = patch.lines.last { !changes.isRemoved($0) } ?? patch.lines[0]
    let prefix = sheet.frame.prefix
    var cells = Dictionary(cells(inRow: model)) { $1 }.mapValues { SheetCell.blank(like: $0, prefix: prefix) }
    for (column, (row, formula)) in formulas {
      let hasValue = values[column] != nil
      let takesFormula = hasValue ? patch.repeatingPlaces.contains(column) : !patch.decidingPlaces.contains(column)
      guard takesFormula, let moved = allChanges.moved(formula, on: sheet.key, row: row, isPattern: true)
      else { continue }
      cells[column, default: .blank(like: nil, prefix: prefix)].set(
        formula: moved.copied(down: number - changes.newRow(row)).text)
      if !hasValue { try noteUnsaved(row: model, column: column) }
    }
    for (column, value) in values { cells[column] = try holding(value, in: cells[column], row: number, column: column) }
    var row = XMLContainer(sheet.row(model)?.text ?? [])
    row["hidden"] = nil
    return text(of: cells, like: row.text, number: number)
  }

  /// A cell that held no number takes its type from its column, and for a number its style too.
  private mutating func holding(_ bytes: Bytes, in old: SheetCell?, row: Int, column: Int) throws -> SheetCell {
    let text = bytes.string
    let model = old?.isNumber == true || old?.isFlag == true ? old : models[column]
    var cell = old ?? SheetCell.blank(like: model, prefix: sheet.frame.prefix)
    var value = text.isEmpty ? SheetCell.Value.empty : .text(text)
    var readText = text
    if model?.isFlag == true, let isSet = Bool(text.lowercased()) {
      value = .flag(isSet)
      readText = text.uppercased()
    } else if !text.isEmpty, model?.isNumber != false {
      let typing = CellTyping(formats: formats, style: (model ?? cell).style)
      guard let typed = typing.value(of: text) else {
        throw refusal(
          "cannot be given \(Wording.quoted(text)) for certain", row: row, column: column,
          first: "Write it in the column's own unit, as in 1234.5, 80% or 2026-12-31.")
      }
      value = typed
      if case .number(let digits) = typed {
        cell.takeStyle(of: model ?? cell)
        readText = typing.shown(digits)
      }
    }
    cell.set(value)
    if readText != text { uncheckedColumns.formUnion(changes.patches.compactMap { $0.names[column] }) }
    return cell
  }

  /// For each column, the formula that most of the last records have, and a row that has it. One person's own is not
  /// a newcomer's.
  private func sharedFormulas(of patch: TablePatch) -> [Int: (row: Int, formula: SheetFormula)] {
    let rows = patch.lines.suffix(Self.mostModelRows)
    let last = rows.max() ?? 0
    let all = rows.flatMap { row in (sheet.formulas[row] ?? [:]).map { (row: row, column: $0.key, formula: $0.value) } }
    return Dictionary(grouping: all, by: \.column).compactMapValues { own in
      let alike = Dictionary(grouping: own) { $0.formula.copied(down: last - $0.row).text }
      guard let most = alike.values.first(where: { $0.count * 2 > rows.count }) else { return nil }
      return (most.last { !changes.isRemoved($0.row) } ?? most.last).map { ($0.row, $0.formula) }
    }
  }

  /// A note beside the table, past a gap, is not the record's, and must not go with it.
  private func refuseLoss(ofRow row: Int) throws {
    let names = changes.patches.first { patch in
      patch.removedLines.dropFirst(patch.removedLines.partitionPoint { $0 >= row }).first == row
    }?.names
    guard let lastHeaded = names?.filter({ Int($0.value) == nil }).keys.max() else { return }
    for (column, cell) in cells(inRow: row) where column > lastHeaded + 1 && !cell.isEmpty && cell.formula == nil {
      throw refusal(
        "stands beside the table, in a row that the plan removes", row: row, column: column, first: "Move it elsewhere."
      )
    }
  }

  private mutating func noteUnsaved(row: Int, column: Int) throws {
    unsavedCount += 1
    guard changes.isRecord(row) else { return }
    guard !changes.patches.contains(where: { $0.decidingPlaces.contains(column) }) else {
      throw refusal(
        "has a formula that the directory rests on, and its value may change with the plan", row: row, column: column)
    }
    uncheckedColumns.formUnion(changes.patches.compactMap { $0.names[column] })
  }

  private func text(of cells: [Int: SheetCell], like model: [UInt8], number: Int) -> [UInt8] {
    var row = XMLContainer(model)
    row["r"] = String(number)
    row["spans"] = nil
    row.parts.removeAll { !$0.isAttribute }
    for (column, var cell) in cells.sorted(by: { $0.key < $1.key }) {
      cell.place(row: number, column: column)
      row.parts.append(NativePart(name: "c", lead: [], text: cell.element.text))
    }
    return row.text
  }

  private func refusal(_ fault: String, row: Int, column: Int, first: String = "Put its value in place of the formula.")
    -> DirectoryError
  {
    Plan.refusal(
      "cell \(Wording.letters(ofColumn: column))\(row) of the sheet \(sheet.name) \(fault)", first: first)
  }
}

/// Keeps whatever refers to rows in step with them: filters, tables, rules, links, notes, pictures, charts and names.
struct ReferenceMover {
  let allChanges: [String: SheetChanges]
  /// The sheet that the part belongs to, in lower case, if it belongs to one.
  let sheet: String?
  /// The relationships of the links that were dropped, which hold their addresses.
  private(set) var droppedLinks: Set<String> = []

  private static let formulaElements: Set = [
    "f", "formula", "formula1", "formula2", "definedName", "calculatedColumnFormula", "totalsRowFormula",
  ]
  /// These go when their rows do. Anything else that is left without rows is refused.
  private static let droppable: Set = [
    "hyperlink", "mergeCell", "dataValidation", "conditionalFormatting", "ignoredError", "protectedRange",
  ]
  /// These must not be empty, and may say how many they hold.
  private static let lists: Set = ["hyperlinks", "mergeCells", "dataValidations", "ignoredErrors", "protectedRanges"]
  private static let wordsForElements = ["comment": "note", "threadedComment": "comment", "definedName": "name"]

  init(of allChanges: [String: SheetChanges], on sheet: String?) {
    self.allChanges = allChanges
    self.sheet = sheet
  }

  /// Returns nil if the element has lost all that it was about.
  mutating func moved(_ original: XMLContainer, depth: Int = 0) throws -> XMLContainer? {
    guard depth < Limit.syntaxDepth.maximum else { throw DirectoryError.damaged("workbook") }
    var element = original
    let name = element.localName
    guard name != "sheetViews" else { return element }
    if let changes = allChanges[element["sheet"]?.lowercased() ?? sheet ?? ""] {
      guard try moveAreas(of: &element, by: changes) else { return nil }
    }
    if Self.formulaElements.contains(name), element.children.isEmpty {
      let isPattern = !["f", "definedName"].contains(name) || sheet != nil
      guard let formula = allChanges.moved(SheetFormula(element.content), on: sheet, isPattern: isPattern) else {
        throw Plan.refusal("a name or a chart refers to \(element.content), which the plan removes")
      }
      element.content = formula.text
    }
    element.parts = try element.parts.compactMap { part in
      guard !part.isAttribute, !part.text.isEmpty else { return part }
      return try moved(XMLContainer(part.text), depth: depth + 1).map {
        NativePart(name: part.name, lead: part.lead, text: $0.text)
      }
    }
    guard Self.lists.contains(name) else { return element }
    if element["count"] != nil { element["count"] = String(element.children.count) }
    return element.children.isEmpty ? nil : element
  }

  /// Returns whether the element stays.
  private mutating func moveAreas(of element: inout XMLContainer, by changes: SheetChanges) throws -> Bool {
    let name = element.localName
    // The anchors of pictures and notes count rows from 0.
    if name.lowercased() == "row", let row = Int(element.content) {
      element.content = String(changes.newRow(row + 1) - 1)
    }
    if name == "sqref", let areas = moved(element.content, by: changes) { element.content = areas }
    guard let attribute = ["ref", "sqref"].first(where: { element[$0] != nil }), let old = element[attribute] else {
      return true
    }
    let area = CellArea(old)
    if name == "mergeCell", let area, area.rows.count > 1 { try refuseChanges(within: area, by: changes) }
    let isOverwritten = area.map { changes.cells(inRow: $0.rows.lowerBound)[$0.columns.lowerBound] != nil } ?? false
    if let areas = moved(old, by: changes), name != "hyperlink" || !isOverwritten {
      element[attribute] = areas
      return true
    }
    guard Self.droppable.contains(name) else {
      throw Plan.refusal(
        "it has a \(Self.wordsForElements[name] ?? name) at \(old), in a row that the plan removes",
        first: "Delete that.")
    }
    if let id = element.parts.first(where: { $0.isAttribute && $0.localName == "id" }).flatMap({ element[$0.name] }) {
      droppedLinks.insert(id)
    }
    return false
  }

  /// A list such as `A2:A9 C4`, unless nothing is left of it.
  private func moved(_ list: String, by changes: SheetChanges) -> String? {
    let areas = list.split(separator: " ").compactMap { text -> String? in
      guard let area = CellArea(text) else { return String(text) }
      return changes.moved(area, growing: true)?.text
    }
    return areas.isEmpty && !list.isEmpty ? nil : areas.joined(separator: " ")
  }

  private func refuseChanges(within area: CellArea, by changes: SheetChanges) throws {
    let isChanged = area.rows.contains { changes.cells(inRow: $0).keys.contains(where: area.columns.contains) }
    guard isChanged || changes.resizes(area.rows) else { return }
    throw Plan.refusal("the plan changes the merged cells \(area.text)", first: "Unmerge them, and fill each row.")
  }
}

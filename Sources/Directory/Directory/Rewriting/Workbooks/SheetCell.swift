/// One cell of a worksheet. Whatever is done to it, it keeps its style.
struct SheetCell {
  /// What a cell is to hold.
  enum Value {
    case empty
    case number(String)
    case flag(Bool)
    case text(String)
  }

  private(set) var element: XMLContainer

  /// By column, in order.
  static func all(in row: XMLContainer) -> [(column: Int, cell: SheetCell)] {
    var column = -1
    return row.children.filter { $0.localName == "c" }.map { part in
      let element = XMLContainer(part.text)
      column = element["r"].flatMap { CellArea($0)?.start.column } ?? column + 1
      return (column, SheetCell(element: element))
    }
  }

  /// An empty one, in the style of another if there is one.
  static func blank(like model: SheetCell?, prefix: String) -> SheetCell {
    var element = XMLContainer(Array("<\(prefix)c/>".utf8))
    element["s"] = model?.element["s"]
    return SheetCell(element: element)
  }

  var style: Int { element["s"].flatMap { Int($0) } ?? 0 }
  var formula: XMLContainer? { element.child("f") }
  var isNumber: Bool { ["n", nil].contains(element["t"]) && element.child("v") != nil }
  var isFlag: Bool { element["t"] == "b" }
  var isEmpty: Bool { element.children.isEmpty }

  mutating func takeStyle(of model: SheetCell) { element["s"] = model.element["s"] }

  mutating func place(row: Int, column: Int) { element["r"] = CellArea(rows: row...row, columns: column...column).text }

  /// A formula stays, and this becomes its saved value.
  mutating func set(_ value: Value) {
    let prefix = element.prefix
    let hasFormula = formula != nil
    element.parts.removeAll { ["v", "is"].contains($0.localName) && !$0.isAttribute }
    let type: String?
    let markup: String
    switch value {
    case .empty: (type, markup) = (nil, "")
    case .number(let digits): (type, markup) = (nil, "<\(prefix)v>\(digits)</\(prefix)v>")
    case .flag(let isSet): (type, markup) = ("b", "<\(prefix)v>\(isSet ? 1 : 0)</\(prefix)v>")
    case .text(let text):
      let escaped = String(writing: { $0.append(xml: text, lossless: true) })
      let inline = "<\(prefix)is><\(prefix)t>\(escaped)</\(prefix)t></\(prefix)is>"
      (type, markup) = hasFormula ? ("str", "<\(prefix)v>\(escaped)</\(prefix)v>") : ("inlineStr", inline)
    }
    element["t"] = type
    if !markup.isEmpty { element.append(child: markup) }
  }

  /// It becomes the cell's own, if it was shared. `area` is that of an array formula.
  mutating func set(formula text: String, area: CellArea? = nil) {
    var own = formula ?? XMLContainer(Array("<\(element.prefix)f></\(element.prefix)f>".utf8))
    if own["t"] == "shared" {
      for name in ["t", "si", "ref"] { own[name] = nil }
    }
    if let area, own["ref"] != nil { own["ref"] = area.text }
    own.content = text
    let place = element.parts.firstIndex { !$0.isAttribute } ?? element.parts.endIndex
    if formula != nil { element.parts.remove(at: place) }
    element.parts.insert(NativePart(name: element.prefix + "f", lead: [], text: own.text), at: place)
  }
}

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

extension SheetCell {
  /// A text as a value of the type that this cell has, if it can be one. Anything else is text, and never a formula.
  func value(like text: String, formats: CellFormats) -> (value: Value, readsTheSame: Bool) {
    guard !text.isEmpty else { return (.empty, true) }
    if isFlag, let isSet = Bool(text.lowercased()) { return (.flag(isSet), text == text.uppercased()) }
    guard isNumber else { return (.text(text), true) }
    let digits = text.filter { $0.isASCII && ($0.isNumber || $0 == ".") }
    let serial = Day(text)?.serialNumber.map { String($0 - (formats.countsFrom1904 ? Self.daysFrom1900To1904 : 0)) }
    let candidates = [serial, text, digits, "-" + digits, Double(digits).map { String($0 / 100) }]
    let exact = candidates.compactMap(\.self).first { candidate in
      Self.isDecimal(candidate)
        && String { buffer in candidate.withBytes { formats.display($0, style: style, into: buffer) } } == text
    }
    if let exact { return (.number(exact), true) }
    // `70` is a number in a column of euros, though it is read with their sign.
    let isCode = text.count > 1 && text.hasPrefix("0") && !text.hasPrefix("0.")
    let isAmount = Self.isDecimal(text) && !isCode && formats.showsAmount(style: style)
    return isAmount ? (.number(text), false) : (.text(text), true)
  }

  private static let daysFrom1900To1904 = 1462
  private static let mostDigits = 15

  private static func isDecimal(_ text: String) -> Bool {
    Double(text) != nil && text.utf8.allSatisfy { $0.isDigit || "-.".utf8.contains($0) }
      && text.utf8.count(where: \.isDigit) <= mostDigits
  }
}

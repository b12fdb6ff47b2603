/// A worksheet's part, opened as far as its rows. A row's cells are opened only if something needs them.
struct SheetXML {
  struct Row {
    let number: Int
    var text: [UInt8]
  }

  /// In lower case, as formulas compare it.
  let key: String
  let name: String
  let path: String
  /// The part without its rows.
  var frame: XMLContainer
  var rows: [Row] = []
  /// By row and column. Shared formulas are spelled out for each cell.
  private(set) var formulas: [Int: [Int: SheetFormula]] = [:]

  init(name: String, path: String, text: [UInt8]) {
    key = name.lowercased()
    self.name = name
    self.path = path
    frame = XMLContainer(text)
    guard let place = frame.parts.firstIndex(where: { $0.localName == "sheetData" }) else { return }
    let data = XMLContainer(frame.parts[place].text)
    frame.parts[place].text = []
    var masters: [String: (row: Int, column: Int, formula: SheetFormula)] = [:]
    let formulaTag = "<\(frame.prefix)f"
    for part in data.children {
      let number = part.text.attribute("r").flatMap { Int($0) } ?? (rows.last?.number ?? 0) + 1
      rows.append(Row(number: number, text: part.text))
      guard part.text.contains(text: formulaTag) else { continue }
      for (column, cell) in SheetCell.all(in: XMLContainer(part.text)) {
        guard let element = cell.formula else { continue }
        var formula = SheetFormula(element.content)
        if element["t"] == "shared", let index = element["si"] {
          let master = masters[index] ?? (number, column, formula)
          masters[index] = master
          formula = master.formula.copied(down: number - master.row, across: column - master.column)
        }
        formulas[number, default: [:]][column] = formula
      }
    }
  }

  func row(_ number: Int) -> Row? {
    let index = rows.partitionPoint { $0.number >= number }
    return index < rows.count && rows[index].number == number ? rows[index] : nil
  }

  /// The whole part, with these rows.
  func text(rows: [UInt8]) -> [UInt8] {
    var whole = frame
    let tag = frame.prefix + "sheetData"
    for index in whole.parts.indices where whole.parts[index].name == tag {
      whole.parts[index].text = Array("<\(tag)>".utf8) + rows + Array("</\(tag)>".utf8)
    }
    return whole.text
  }

  /// A row under another number, and each of its cells too. Most rows need no more, so it opens nothing.
  static func renumbered(_ row: [UInt8], as number: Int) -> [UInt8] {
    let digits = Array(String(number).utf8)
    var result: [UInt8] = []
    row.withUnsafeBytes { raw in
      let text = Bytes(raw)
      var position = 0
      while let start = text.find(Bytes(#" r=""#), from: position) {
        let first = start + #" r=""#.count
        let end = text.skip(from: first, to: .quote)
        let isInTag = row[..<start].last { $0.is("<") || $0.is(">") }?.is("<") == true
        result +=
          isInTag ? row[position..<first] + row[first..<end].prefix(while: \.isLetter) + digits : row[position..<end]
        position = end
      }
      result += row[position...]
    }
    return result
  }
}

import Testing

@testable import Directory
@testable import DirectoryReading

/// Each row's number, level and cells, and then any error.
private func rows(of part: String, splittingNear middle: Int?) throws -> [String] {
  var text = FrozenText()
  let new = ValueCollector(TextBuilder(after: text))
  let reader = SheetReader(formats: CellFormats(), new: new)
  let (strings, sheet) = (ByteBuffer(), ByteBuffer())
  strings.append("<sst><si><t>Ana</t></si><si><t>Bo</t></si></sst>")
  sheet.append(part)
  try XMLParser.parse(consuming: strings, handler: reader)
  try reader.read(consuming: sheet, splittingNear: middle)
  try reader.endSheet()
  text.append(new.finish())
  let table = reader.sheets[0].table
  return table.lines.indices.map { row in
    "\(table.lines[row]) \(table.outlineLevels[row]) \(table.columns.map { text[$0[row]].string })"
  } + [reader.sheets[0].errors?.message ?? ""]
}

@Test func threadedReadingOfASheetGivesTheSameWhereverItIsSplit() throws {
  let body = (1...12).map { row in
    let more = row % 4 == 0 ? "<c t='e'><v>#N/A</v></c>" : row == 7 ? "<!-- <row r=\"99\"> -->" : "<c><v>\(row)</v></c>"
    return "<row r=\"\(row * 2)\" outlineLevel='\(row % 3)'><c t='s'><v>\(row % 2)</v></c>\(more)</row>"
  }
  let part = "<worksheet><sheetData>\(body.joined())</sheetData><mergeCell ref='B6:B8'/></worksheet>"
  let whole = try rows(of: part, splittingNear: nil)
  #expect(whole[3] == #"8 1 ["Ana", "3"]"#)
  for middle in stride(from: 0, to: part.utf8.count, by: 7) {
    #expect(try rows(of: part, splittingNear: middle) == whole)
  }
}

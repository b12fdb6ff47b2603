import Testing

@testable import Directory
@testable import DirectoryReading

/// A workbook of one sheet, Staff.
func workbook(rows: String) throws -> [UInt8] {
  let parts = [
    "[Content_Types].xml": "<Types/>",
    "xl/workbook.xml": "<workbook xmlns:r='urn:r'><sheets><sheet name='Staff' r:id='a'/></sheets></workbook>",
    "xl/_rels/workbook.xml.rels":
      "<Relationships><Relationship Id='a' Type='/worksheet' Target='s.xml'/></Relationships>",
    "xl/s.xml": "<worksheet><sheetData>\(rows)</sheetData></worksheet>",
  ]
  return try Output.bytes { output in
    let zip = ZipWriter(to: output, mostEntries: parts.count)
    for (name, text) in parts { try zip.add(name) { $0.write(text) } }
    try zip.finish()
  }
}

/// Ana, Bo, Cy and Di in rows 2 to 5, each with these cells after their pay.
private func staff(_ more: (_ row: Int) -> String, below: String = "") throws -> [UInt8] {
  func text(_ value: String) -> String { "<c t='inlineStr'><is><t>\(value)</t></is></c>" }
  let headings = ["id", "name", "manager", "pay", "cost"].map(text).joined()
  let records = ["Ana Li", "Bo Ek", "Cy Oz", "Di Wu"].enumerated().map { index, name in
    let manager = index == 0 ? "<c/>" : "<c><v>1</v></c>"
    return "<row><c><v>\(index + 1)</v></c>\(text(name))\(manager)<c><v>10</v></c>\(more(index + 2))</row>"
  }
  return try workbook(rows: "<row>\(headings)</row>" + records.joined() + below)
}

/// Each formula of the result, with any saved value after `=`.
private func formulas(in file: [UInt8], after steps: String) throws -> [String] {
  let result = ByteBuffer()
  try plan(steps).rewrite(.bytes(file, name: "a.xlsx")).withUnsafeBytes { result.append(Bytes($0)) }
  let sheet = try #require(try ZipArchive(result).contents(of: "xl/s.xml"))
  return sheet.bytes.string.matches(of: /<f>([^<]*)<\/f>(?:<v>([^<]*))?/).map { match in
    String(match.1) + (match.2.map { "=\($0)" } ?? "")
  }
}

@Test func aSharedFormulaOutlivesItsFirstRowAndFillsNewOnes() throws {
  let file = try staff { row in
    row == 2 ? "<c><v>20</v></c>" : "<c><f t='shared' si='0'\(row == 3 ? " ref='E3:E5'>D3*2</f>" : "/>")<v>20</v></c>"
  }
  let steps = "remove 2\nset 4 pay=11\nadd person Ed to 1"
  #expect(try formulas(in: file, after: steps) == ["D3*2=20", "D4*2", "D5*2"])
}

@Test func aTotalTakesInNewRowsAndARunningTotalDoesNot() throws {
  let total =
    "<row r='7'><c r='A7' t='inlineStr'><is><t>Total</t></is></c><c r='D7'><f>SUM(D2:D5)</f><v>40</v></c></row>"
  let file = try staff({ "<c><f>SUM(D$2:D\($0))</f><v>1</v></c>" }, below: total)
  let found = try formulas(in: file, after: "add person Ed to 1 pay=5")
  #expect(found.suffix(3) == ["SUM(D$2:D5)", "SUM(D$2:D6)", "SUM(D2:D6)"])
}

@Test(arguments: [
  (#"IF(A1="B2",LOG10(B$2),$C3)"#, #"IF(A2="B2",LOG10(B$2),$C4)"#),
  ("'It''s A1'!A1:B2+Sheet2!C:C", "'It''s A1'!A2:B3+Sheet2!C:C"),
  ("Staff[[#This Row],[Q1]]*Rate1x+1.5E+3", "Staff[[#This Row],[Q1]]*Rate1x+1.5E+3"),
  ("SUM(2:3,A1:INDEX(B:B,4))", "SUM(3:4,A2:INDEX(B:B,4))"), ("\"open", "\"open"), ("[1]A!B1&'", "[1]A!B2&'"),
])
func onlyTheReferencesOfAFormulaMove(formula: String, copied: String) {
  #expect(SheetFormula(formula).text == formula)
  #expect(SheetFormula(formula).copied(down: 1).text == copied)
}

@Test func aSumWithNoLabelIsNobody() throws {
  let file = try staff({ _ in "" }, below: "<row><c r='D6'><f>SUM(D2:D5)</f><v>40</v></c></row>")
  #expect(try read(bytes: file).people.map(\.name) == ["Ana Li", "Bo Ek", "Cy Oz", "Di Wu"])
}

@Test func aNewcomerGetsNoFormulaThatIsOnePersonsOwn() throws {
  let file = try staff { $0 == 5 ? "<c><f>38+2</f><v>40</v></c>" : "<c><v>20</v></c>" }
  #expect(try formulas(in: file, after: "add person Ed to 1") == ["38+2=40"])
}

@Test func aSumOverSomeRecordsTakesInNoNewcomer() throws {
  let total = "<row><c t='inlineStr'><is><t>Total</t></is></c><c r='D6'><f>SUM(D4:D5)</f><v>20</v></c></row>"
  #expect(
    try formulas(in: staff({ _ in "" }, below: total), after: "add person Ed to 1").first?.hasPrefix("SUM(D4:D5)")
      == true)
}

@Test(arguments: [
  ("$#,##0.00", "$65,000.00", "65000"), ("$#,##0.00", "70", "70"), ("$#,##0.00", "€70", nil), ("0%", "0.5", "0.5"),
  ("0%", "80%", "0.8"), ("0%", "80", nil), ("dd/mm/yyyy", "15/03/2026", "46096"), ("dd/mm/yyyy", "01/03/2026", nil),
  ("00000", "00042", "00042"), ("General", "007", "text"), ("General", "new-1", "text"), ("General", "-1.50", "-1.5"),
])
func aValueGetsTheTypeOfItsCell(code: String, text: String, stored: String?) {
  var formats = CellFormats()
  formats.define(200, as: code)
  formats.addStyle(format: 200)
  let found = CellTyping(formats: formats, style: 0).value(of: text).map { value in
    if case .number(let digits) = value { digits } else { "text" }
  }
  #expect(found == stored)
}

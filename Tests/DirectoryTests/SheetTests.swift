import Foundation
import FuzzTargets
import Testing

@testable import Directory
@testable import DirectoryReading

/// An xlsx workbook of one sheet. A row is its attributes and its cells, of which those that start with # are errors.
private func xlsx(_ rows: [(attributes: String, cells: [String])], merging: [String] = [], isHidden: Bool = false)
  throws
  -> SourceTables
{
  let body = rows.map { row in
    let cells = row.cells.map { "<c t='\($0.hasPrefix("#") ? "e" : "str")'><v>\($0)</v></c>" }
    return "<row \(row.attributes)>\(cells.joined())</row>"
  }
  let sheet = "<w>\(body.joined())\(merging.map { "<mergeCell ref='\($0)'/>" }.joined())</w>"
  return try SourceTables(bytes: workbook(parts: [ArraySlice(sheet.utf8)], isHidden: isHidden))
}

private func ods(rows: String) throws -> SourceTables {
  let content = "<d><spreadsheet><table>\(rows)</table></spreadsheet></d>"
  return try SourceTables(bytes: zipArchive(of: [("content.xml", Array(content.utf8))]))
}

@Test func aMergedCellFillsItsRowsButNotItsColumns() throws {
  let rows = [["Staff", ""], ["East", "Ana"], ["", "Bo"], ["", ""], ["", "Cy"], ["", "Di"]].map { ("", $0) }
  let source = try xlsx(rows, merging: ["A1:B1", "A2:A5", "A3:A9", "ZZ1:ZZ9"])
  #expect(source.rows() == ["Staff|", "East|Ana", "East|Bo", "East|Cy", "|Di"])
}

@Test(arguments: [false, true])
func aHiddenSheetIsFlagged(isHidden: Bool) throws {
  #expect(try xlsx([("", ["Ana"])], isHidden: isHidden).tables[0].isHidden == isHidden)
}

@Test func errorCellsAreEmptyAndTheFirstIsNamed() throws {
  let source = try xlsx([("", ["Ana", "Ops"]), ("", ["Bo", "#N/A"]), ("", ["Cy", "#REF!"])])
  #expect(source.rows() == ["Ana|Ops", "Bo|", "Cy|"])
  #expect(source.problems.map(\.location.description) == ["a[Staff]:2"])
  #expect(source.problems[0].message == ##"cell B2 holds the error "#N/A", and is read as empty, as is 1 other error"##)
}

@Test func aFormulaWithNoSavedValueIsNamed() throws {
  let sheet = "<w><row><c t='str'><v>Ana</v></c><c t='str'><f>Z1</f><v/></c><c><f>Z2*2</f><v/></c></row></w>"
  let source = try SourceTables(bytes: workbook(parts: [ArraySlice(sheet.utf8)], isHidden: false))
  #expect(source.problems.map(\.message).first?.hasPrefix("cell C1 holds a formula with no saved value") == true)
}

@Test func outlineLevelsStayWithTheirRows() throws {
  let rows = [("", ["Ana"]), ("outlineLevel='3'", [""]), ("outlineLevel='1'", ["Bo"]), ("outlineLevel='2'", ["Cy"])]
  var table = try xlsx(rows).tables[0]
  #expect(table.outlineLevels == [0, 1, 2])
  #expect(table.selecting([0, -1, 1]).outlineLevels == [0, 2])
  table.select([-1, 0, 1])
  #expect(table.outlineLevels == [1, 2])
  #expect(try xlsx([("", ["Ana"])]).tables[0].outlineLevels.isEmpty)
}

@Test(arguments: [
  (#"00\-000"#, "1042", "01-042"), ("00-000", "123456", "123-456"), (#""E"0000"#, "7", "E0007"),
  ("(000) 000-0000", "5551234567", "(555) 123-4567"), ("0.00", "7", "7"), ("#,##0", "1200", "1200"),
  ("yyyy", "59", "1900-02-28"), ("yyyy", "61", "1900-03-01"), ("d-m-y", "45351.5", "2024-02-29 12:00:00"),
  ("yyyy", "2958465", "9999-12-31"), ("h:mm", "0.25", "06:00:00"),
  ("General", "0.30000000000000004", "0.3"), ("General", "-12.345678901234567", "-12.3456789012346"),
  ("General", "1E-5", "0.00001"), ("General", "0.99999999999999989", "1"), ("General", "-1.234", "-1.2340"),
  ("0%", "1E+17", "100000000000000000"),
])
func aNumberIsShownByItsFormat(code: String, stored: String, shown: String) {
  let buffer = ByteBuffer()
  stored.withBytes { NumberFormat(code: code).display($0, into: buffer) }
  #expect(buffer.bytes.string == shown)
}

@Test func aWorkbookMayCountItsDatesFrom1904() {
  let buffer = ByteBuffer()
  NumberFormat.date.display(Bytes("1"), countsFrom1904: true, into: buffer)
  #expect(buffer.bytes.string == "1904-01-02")
}

@Test func aWorkbookWithAWrongChecksumIsDamaged() throws {
  var bytes = workbook(parts: [ArraySlice("<w>Q</w>".utf8)])
  bytes[try #require(bytes.firstRange(of: ">Q<".utf8)).lowerBound + 1] += 1
  #expect(try failure { try SourceTables(bytes: bytes) }.cause.contains("damaged"))
}

@Test func excel2003XMLGivesSheets() throws {
  let source = try SourceTables(bytes: fuzzingSeed("excel2003.xml"))
  #expect(source.documents[0].syntax.name == "Excel 2003 XML")
  #expect(source.rows() == ["Id|Department|Name|Hired", "01-042|Ops|Ana|2024-01-31", "7|Ops|Bo|"])
  #expect(source.rows(of: 1) == ["x||TRUE"])
  #expect(source.tables.map(\.isHidden) == [false, true])
  #expect(source.problems.map(\.location.description) == ["a[Staff]:4"])
}

@Test func anOpenDocumentSpreadsheetGivesSheets() throws {
  let source = try SourceTables(bytes: zipArchive(of: [("content.xml", fuzzingSeed("ods-content.xml"))]))
  #expect(source.rows() == ["Id|Department|Name|Hired", "01-042|Ops|Ana Li|2024-01-31", "1200|Ops|Bo|"])
  #expect(source.rows(of: 1) == ["TRUE|TRUE", "TRUE|TRUE"])
  #expect(source.tables.map(\.isHidden) == [false, true])
  #expect(source.tables[0].outlineLevels == [0, 0, 1])
  #expect(source.problems.map(\.location.description) == ["a[Staff]:3"])
}

@Test(arguments: [(1, 20_000), (900_000_000_000, 1), (1_000_000, 1000)])
func repeatsInAnOpenDocumentSpreadsheetStopAtTheLimits(rows: Int, columns: Int) throws {
  let cell = "<table-cell number-columns-repeated='\(columns)'><p>x</p></table-cell>"
  let error = try failure { try ods(rows: "<table-row number-rows-repeated='\(rows)'>\(cell)</table-row>") }
  #expect(error.code == .limit)
}

@Test func otherOpenDocumentFilesAreNamed() throws {
  let letter = zipArchive(of: [("content.xml", Array("<d><text/></d>".utf8))])
  #expect(try failure { try SourceTables(bytes: letter) }.cause.contains("not a spreadsheet"))
  let locked = zipArchive(of: [("content.xml", [1]), ("META-INF/manifest.xml", Array("<m:encryption-data/>".utf8))])
  #expect(try failure { try SourceTables(bytes: locked) }.cause.contains("encrypted"))
}

@Test func anHTMLTableGivesASheet() throws {
  let source = try SourceTables(bytes: fuzzingSeed("table.html"))
  #expect(source.rows() == ["Staff list||", "Department|Name|Title", "R&D|Ana\nLi|", "R&D|Bo Ek|Clerk"])
  #expect(source.sources.map(\.sheet) == ["Staff"])
}

@Test func aSheetSavedAsAPageLosesItsNotesAndErrors() throws {
  let source = try SourceTables("<table><tr><td>Name<td>#<tr><td><comment>new</comment>Ana<td>#N/A</table>")
  #expect(source.rows() == ["Name|#", "Ana|"])
  #expect(source.problems.map(\.location.description) == ["a[Table 1]:2"])
}

@Test func aTableInsideAnotherIsASheetOfItsOwn() throws {
  let inner = "<TABLE><TR><TD colspan=2 rowspan=2>张伟<TD>b<TR><TD>c<script>1<2</script></TABLE>"
  let source = try SourceTables("<div><table><tr><td>Menu</td><td>\(inner)</td></tr></table></div>")
  #expect(source.tables.count == 1)
  #expect(source.rows() == ["张伟||b", "张伟||c"])
}

@Test(arguments: [
  ("<html><body><p>Session expired</p></body></html>", "login or error page"),
  ("<html><table><tr><td>User<tr><td>Password<input type=PASSWORD></table>", "login or error page"),
  ("<html><table><tr><td>Name<tr><td>Ana<tr><td>B", "cut off"),
  ("<html>" + String(repeating: "<div>", count: 5000), "nesting depth"),
])
func aPageWithoutAWholeTableIsRefused(page: String, mention: String) throws {
  #expect(try failure { try SourceTables(page) }.cause.contains(mention))
}

@Test func aFolderTakesTablesAndPassesOverOtherPages() throws {
  let folder = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
  try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
  defer { try? FileManager.default.removeItem(at: folder) }
  func readFolder() throws -> SourceTables {
    var tables = SourceTables()
    try tables.read([.file(folder.path)], progress: { _ in }, options: { _ in SourceTables.Options() })
    return tables
  }
  try Data("<html><p>A chart</p></html>".utf8).write(to: folder.appending(path: "chart.html"))
  #expect(try failure(readFolder).cause.contains("HTML page"))
  try Data(fuzzingSeed("table.html")).write(to: folder.appending(path: "staff.xls"))
  #expect(try readFolder().documents.map(\.syntax) == [.html])
  #expect(try readFolder().problems.map(\.code) == [.unusedData])
}

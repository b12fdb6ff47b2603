import Testing

@testable import Directory

/// Old and encrypted workbooks. LibreOffice saved `staff.xls` and `standard.xlsx`, and msoffcrypto-tool `agile.xlsx`.
@Suite struct OfficeFileTests {
  private static let rows = [
    "ID|Name|Department|Hired|Pay|Share|Note", "0001|Zoë Li|Kiln|2015-03-14|$50000.25|80%|TRUE",
    "0002|张伟|Kiln|2018-11-02|$40000.2|-150%|张伟!",
  ]

  private func record(_ type: Int, _ fields: [UInt8]) -> [UInt8] {
    [UInt8(type & 255), UInt8(type >> 8), UInt8(fields.count), 0] + fields
  }

  @Test(arguments: ["staff.xls", "staff.biff"])
  func cellsReadAsExcelShowsThem(file: String) throws {
    let source = try SourceTables(bytes: fuzzingSeed(file))
    #expect(source.rows() == Self.rows)
    #expect(source.tables.map(\.isHidden) == [false, true])
  }

  @Test(arguments: ["staff.xls", "staff.biff", "agile.xlsx"])
  func aWorkbookThatIsCutOffIsRefused(file: String) throws {
    let whole = try fuzzingSeed(file)
    let input = Input.bytes(whole.prefix(whole.count * 2 / 3), name: "a").withPassword("kiln works")
    #expect(try failure { try Organization(reading: [input]) }.code == .malformed)
  }

  @Test func aScriptsCellsMayComeInAnyOrder() throws {
    let cells = [
      record(0x204, [1, 0, 0, 0, 0, 0, 3, 0, 0x5A, 0x6F, 0xEB]), record(0x204, [0, 0, 0, 0, 0, 0, 4, 0] + "Name".utf8),
      record(0x205, [1, 0, 1, 0, 0, 0, 0x2A, 1]),
    ]
    let source = try SourceTables(bytes: record(0x809, [0, 0, 0x10, 0]) + cells.joined() + record(0x0A, []))
    #expect(source.rows() == ["Name", "Zoë"])
    #expect(source.problems.map(\.message) == ["cell B2 holds the error \"#N/A\", and is read as empty"])
  }

  @Test func textMayChangeItsWidthWhereItRunsIntoTheNextRecord() throws {
    let text = record(0x204, [0, 0, 0, 0, 0, 0, 3, 0, 0, 0x41, 0x20]) + record(0x3C, [1, 0x20, 0x5F])
    #expect(try SourceTables(bytes: record(0x809, [0, 6, 0x10, 0]) + text + record(0x0A, [])).rows() == ["A 张"])
  }

  @Test(arguments: ["agile.xlsx", "standard.xlsx"])
  func itsPasswordOpensAWorkbook(file: String) throws {
    let input = Input.bytes(try fuzzingSeed(file), name: "a").withPassword("kiln works")
    #expect(try Organization(reading: [input]).people.map(\.name) == ["Zoë Li", "张伟"])
  }

  @Test func anotherPasswordDoesNotAndIsNotQuoted() throws {
    let input = Input.bytes(try fuzzingSeed("standard.xlsx"), name: "a").withPassword("forge works")
    let error = try failure { try Organization(reading: [input]) }
    #expect(error.cause == "the password does not open the workbook")
  }
}

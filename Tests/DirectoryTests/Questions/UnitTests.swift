import FuzzTargets
import Testing

@testable import Directory
@testable import DirectoryReading
@testable import DirectoryWriting

private func sum(_ field: String, of organization: Organization) throws -> FieldSum {
  try #require(try Statistics(of: organization, summing: field).sum)
}

/// Two people, with these further headings and cells.
private func pair(_ headings: String, _ first: String, _ second: String, map: [String] = []) throws -> Organization {
  try read("id;name;manager;\(headings)\n1;Ana Li;;\(first)\n2;Bo Ek;1;\(second)\n", map: map)
}

@Test(arguments: [
  (["Pay", "$7", "9 €"], ["$": 7.0, "EUR": 9]),
  (["Pay;Currency", "$7;CAD", "$9;usd"], ["CAD": 7, "USD": 9]),
  (["Pay;Currency", "£7;GBP", "£9;JPY"], ["GBP": 7, "GBP or JPY": 9]),
  (["Pay;Paid in", "7;USD", "9;JPY"], ["USD": 7, "JPY": 9]),
  (["FTE Salary;Currency", "7;USD", "9;JPY"], ["USD": 7, "JPY": 9]),
  (["Bonus;Pay Currency;Bonus Currency", "7;USD;EUR", "9;USD;JPY"], ["EUR": 7, "JPY": 9]),
  (["Pay Rate;Pay Basis", "7;H", "9;A"], ["per hour": 7, "per year": 9]),
  (["Salary;Employee Type", "7;Hourly", "9;Salaried"], ["per hour": 7, "per year": 9]),
  (["Gehalt;Zahlweise;Währung", "7;monatlich;EUR", "9;jährlich;EUR"], ["EUR per month": 7, "EUR per year": 9]),
  (["Pay", "7.25/hr", "9"], ["per hour": 7.25, "no unit": 9]),
  (["Pay", "$7 per hour", "$9 p.a."], ["$ per hour": 7, "$ per year": 9]),
])
func unlikeAmountsAreSummedApart(cells: [String], byUnit: [String: Double]) throws {
  let sum = try sum(String(cells[0].prefix { $0 != ";" }), of: try pair(cells[0], cells[1], cells[2]))
  #expect(sum.byUnit == byUnit)
  #expect(sum.total.isNaN)
}

@Test(arguments: [
  ["FTE;Currency", "7;USD", "9;JPY"], ["Salary Grade;Currency", "7;USD", "9;JPY"], ["Pay", "$7", "9"],
  ["Annual Salary;Pay Frequency", "7;Weekly", "9;Monthly"], ["Bonus;Pay;Pay Type", "7;1;Hourly", "9;2;Salary"],
  ["Pay;Review Frequency", "7;Monthly", "9;Annual"],
])
func likeAmountsHaveOneTotal(cells: [String]) throws {
  #expect(try sum(String(cells[0].prefix { $0 != ";" }), of: try pair(cells[0], cells[1], cells[2])).total == 16)
}

@Test func theHeadingsOfASumMayNameItsUnits() throws {
  let organization = try pair("Annual Salary;Hourly Rate", "7;", ";9")
  #expect(try sum("Annual Salary+Hourly Rate", of: organization).byUnit == ["per year": 7, "per hour": 9])
}

@Test func everyFormatHasAFigureForEachUnit() throws {
  let report = try Statistics(of: try pair("pay", "USD 7", "JPY 9"), summing: "pay").report
  #expect(try report.json().contains(#""sum":{"field":"pay","byUnit":{"JPY":9,"USD":7},"vacantByUnit""#))
  #expect(try report.json().contains(#""vacancies":0,"byUnit":{"JPY":9,"USD":0}"#))
  #expect(try report.csv().hasSuffix("sum:JPY,sum:USD,vacantSum:JPY,vacantSum:USD\nperson,1,Ana Li,,1,1,0,9,0,0,0\n"))
  #expect(try report.text().contains("Sum of pay (JPY)"))
}

@Test func aComparisonKeepsTheUnitsOfItsSidesApart() throws {
  let comparison = try Comparison(from: try pair("pay", "$7", "$9"), to: try pair("pay", "€7", "€9"))
  let impact = try Impact(of: comparison, summing: "pay")
  let columns = impact.columns.filter { $0.heading.key.hasPrefix("sum") }
  #expect(columns.map(\.heading.key) == ["sumBefore:$", "sumAfter:$", "sumBefore:EUR", "sumAfter:EUR"])
  #expect(columns.map { $0.value(impact.groups[0])?.number } == [16, 0, 0, 16])
}

@Test func aPivotTableDoesNotMixPeriods() throws {
  let table = try PivotTable(of: try pair("pay", "7/hr", "9/yr"), rows: ["id"], values: [.mean("pay")])
  #expect([0, 1, nil].map { table.values(row: $0)[0].number } == [7, 9, nil])
}

@Test func aNumberWithTwoReadingsStopsASum() throws {
  #expect(try failure { try sum("pay", of: try pair("pay", "1,200", "800")) }.cause.contains("may be"))
}

@Test(arguments: [
  ("[$$-409]#,##0", "USD 1.2340"), ("[$¥-411]#,##0", "JPY 1.2340"), (#"#,##0\ [$€-407]"#, "€1.2340"),
  (##""£"#,##0.00"/hr""##, "£1.2340/hour"), ("#,##0.00 zł", "zł 1.2340"), ("[$-409]0.000", "1.2340"), ("0%", "123.4%"),
  (##""R"#,##0"##, "ZAR 1.2340"),
])
func aWorkbooksNumberHasOneReadingAndItsUnit(code: String, shown: String) {
  let buffer = ByteBuffer()
  NumberFormat(code: code).display(Bytes("1.234"), into: buffer)
  #expect(buffer.bytes.string == shown)
}

@Test func anOpenDocumentCellKeepsItsCurrency() throws {
  let cells = [
    "<table-cell value-type='currency' currency='USD' value='7'><p>$7</p></table-cell>",
    "<table-cell value-type='float' value='1200'><p>1.200,00 €</p></table-cell>",
    "<table-cell value-type='percentage' value='0.8'><p>80 %</p></table-cell>",
  ]
  let content = "<d><spreadsheet><table><table-row>\(cells.joined())</table-row></table></spreadsheet></d>"
  #expect(try SourceTables(bytes: zipArchive(of: [("content.xml", Array(content.utf8))])).rows() == ["USD 7|€1200|80%"])
}

@Test func anExcel2003CellHasItsOwnCurrencyOrItsColumns() throws {
  let cell = "<Data ss:Type='Number'>7</Data></Cell>"
  let book = """
    <Workbook xmlns="urn:schemas-microsoft-com:office:spreadsheet" xmlns:ss="urn:schemas-microsoft-com:office:spreadsheet">
    <Styles><Style ss:ID="a"><NumberFormat ss:Format="Euro Currency"/></Style>
    <Style ss:ID="b"><NumberFormat ss:Format="[$¥-411]#,##0"/></Style></Styles>
    <Worksheet ss:Name="Staff"><Table><Column ss:Index="2" ss:Span="1" ss:StyleID="a"/>
    <Row><Cell>\(cell)<Cell>\(cell)<Cell ss:StyleID="b">\(cell)<Cell>\(cell)</Row></Table></Worksheet></Workbook>
    """
  #expect(try SourceTables(bytes: Array(book.utf8)).rows() == ["7|€7|JPY 7|7"])
}

@Test func aTypedDecimalEqualsAWorkbooks() throws {
  #expect(try pair("rate", "1.2340", "2.1250").ids(where: "rate=2.125") == ["2"])
}

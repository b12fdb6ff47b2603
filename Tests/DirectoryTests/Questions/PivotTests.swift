import Testing

@testable import Directory

@Test func aPivotTableIsAlignedWithTotalsAndBars() throws {
  let table = try PivotTable(of: try read(roster).everyone(), rows: ["grade"], columns: "site")
  #expect(
    try table.report.text() == """
      people by site
      grade  Leeds  Lyon  Total
      G3         2     1      3  ██████████████████████████████
      G7         1     1      2  ████████████████████
      G10        0     1      1  ██████████
      Total      3     3      6

      """)
}

@Test func someoneInTwoGroupsCountsOnceInATotal() throws {
  let table = try PivotTable(
    of: try read("id,name,department,pay\n1,Ana,Ops;Sales,10\n2,Bo,ops,1\n3,Vacant,Ops,100\n"), rows: ["department"],
    values: [.people, .vacancies, .sum("pay")])
  #expect(try table.report.csv() == "department,people,vacancies,sum:pay\nOps,2,1,11\nSales,1,0,10\n")
  #expect(table.values().map(\.number) == [2, 1, 11])
}

@Test func currenciesAreNeverAddedUp() throws {
  let organization = try read("id,name,site,pay,Currency\n1,Ana,Lyon,100,EUR\n2,Bo,Lyon,9000,INR\n3,Cy,Leeds,70,GBP\n")
  let table = try PivotTable(of: organization, rows: ["site"], values: [.sum("pay")])
  #expect(try table.report.csv() == "site,sum:pay\nLeeds,70\nLyon,\n")
  #expect(table.values()[0].mixesCurrencies)
  #expect(table.notes.first?.contains("EUR, GBP, INR") == true)
}

@Test func theEarliestDateIsADate() throws {
  let table = try PivotTable(of: try read(roster).everyone(), rows: ["site"], values: [.minimum("hired")])
  #expect(try table.report.json().hasPrefix(#"{"keys":{"site":"Leeds"},"values":{"min:hired":"2016-01-09"}}"#))
}

@Test func aGroupIsSmallIfFewOfItHaveAValue() throws {
  let rows = (1...9).map { "\($0),Ana Li,\(["A", "B", "C"][$0 % 3]),\($0 == 3 || $0 == 6 ? "" : "5")" }
  let organization = try read("id,name,site,pay\n" + rows.joined(separator: "\n"))
  let table = try PivotTable(
    of: organization, rows: ["site"], values: [.mean("pay"), .maximum("pay")], minimumGroup: 3)
  #expect((0..<3).map { table.values(row: $0)[0].isWithheld } == [true, true, false])
  #expect(table.values().map(\.isWithheld) == [false, true])
}

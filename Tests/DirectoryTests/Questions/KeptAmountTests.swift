import Testing

@testable import Directory

@Test(arguments: [ExportFormat.json, .xml])
func aNativeFileNeedsNoMappingToBeReadAsItsSourceWas(format: ExportFormat) throws {
  let source = "id;name;pay;rate;Review\n1;Ana Li;1.200 €;1,125;01/02/2020 09:00\n"
  let written = try read(source, map: ["decimal=comma", "dates=dmy"]).text(format, fields: "all")
  #expect(try read(written).cells("pay,rate,Review") == ["1200 €,1.1250,2020-02-01 09:00"])
}

@Test func aComparisonHasItsSumsByUnitInJSON() throws {
  let sides = try ["$7", "€9"].map { try read("id,name,pay\n1,Ana Li,\($0)\n") }
  let comparison = try Comparison(from: sides[0], to: sides[1])
  var report = ChangeReport(comparison)
  report.impact = try Impact(of: comparison, summing: "pay")
  #expect(try report.report.json().contains(#""byUnit":{"$":{"sumBefore":7,"sumAfter":0,"#))
}

private func join(_ sheet: String) throws -> Organization {
  let staff = "id,name,Currency\nE1,Ana Li,USD\nE2,Bo Ek,JPY\nE3,Cy Oz,JPY\n"
  return try Organization(reading: [.bytes(staff.utf8, name: "a")], joining: [.bytes(sheet.utf8, name: "b")])
}

@Test func aJoinedAmountIsInItsSheetsCurrencyOrElseInThePersons() throws {
  let sums = try ["id,Bonus\nE1,7\nE2,9\n", "id,Bonus,Currency\nE1,7,GBP\nE2,9,EUR\n"].map {
    try Statistics(of: try join($0), summing: "Bonus").sum?.byUnit
  }
  #expect(sums == [["USD": 7, "JPY": 9], ["GBP": 7, "EUR": 9]])
}

@Test func aJoinedAmountKeepsItsCurrencyInANativeFile() throws {
  let written = try join("id,Bonus,Currency\nE1,7,GBP\nE2,9,EUR\n").text(.json, fields: "all")
  #expect(try Statistics(of: try read(written), summing: "Bonus").sum?.byUnit == ["GBP": 7, "EUR": 9])
}

@Test func aRowWithSomebodyElsesNameIsNotJoined() throws {
  let organization = try join("id,name,Bonus\nE1,Ana Li,7\nE2,Zed Roy,8\nE3,Cy Oz,9\n")
  #expect(try organization.cells("id,Bonus") == ["E1,7", "E2,", "E3,9"])
  #expect(organization.faults == ["3: unmatched-row"])
}

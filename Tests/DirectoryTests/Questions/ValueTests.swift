import Testing

@testable import Directory

@Test(arguments: [
  "2026-12-31", "2026/12/31", "31.12.2026", "12/31/2026", "31/12/26", "31-Dec-26", "Dec 31, 2026", "2026年12月31日",
  "20261231", "2026-12-31T23:30:00Z", "2026-12-31 08:00", "12/31/2026 1:05:00 PM", "/Date(1798675200000)/",
  "/Date(1798671600000+0100)/", "20261231120000.0Z", "134431920000000000", "Thursday, 31st December 2026",
  "31. Dezember 2026", "31 de diciembre de 2026", "31 декабря 2026 г.", "2026. 12. 31.", "31DEC2026",
])
func aDateIsReadHoweverItIsSpelled(text: String) { #expect(Day(text)?.description == "2026-12-31") }

@Test(arguments: [
  "2026-02-30", "2026-13-01", "31/31/2026", "soon", "2026", "Dec 2026", "020 7946 0003", "1.2.3",
  "2026-01-01 - 2026-02-01",
])
func whatIsNoDateIsUnreadable(text: String) { #expect(text.withBytes(TypedCell.init(date:)) == .unreadable) }

@Test(arguments: ["NULL", "0000-00-00", "N/A", "9223372036854775807"])
func aMarkerAmongDatesIsNoDate(text: String) { #expect(text.withBytes(TypedCell.init(date:)) == .blank) }

@Test(arguments: [("CHF 1'200.50", 1200.5), ("$48,000", 48_000), ("1 200,50 €", 1200.5), ("(300)", -300), ("80%", 0.8)])
func aNumberMayHaveACurrency(text: String, value: Double) {
  guard case .plain(let read, _) = text.withBytes(TypedCell.init(number:)) else { return #expect(Bool(false)) }
  #expect(read == value)
}

@Test(arguments: ["$50k", "LVL 3", "G10", "1-2", "1,2,3", "5 to 6 EUR each"])
func lettersMakeANumberUnreadable(text: String) { #expect(text.withBytes(TypedCell.init(number:)) == .unreadable) }

@Test func daysCountOnAcrossMonthsAndLeapYears() throws {
  let day = try #require(Day("2024-02-28"))
  #expect(
    [1, 2, 366, -59].map { day.adding(days: $0).description } == [
      "2024-02-29", "2024-03-01", "2025-02-28", "2023-12-31",
    ])
  #expect(day.years(until: try #require(Day("2029-02-28"))) == 5)
  #expect(day.years(until: try #require(Day("2029-02-27"))) < 5)
}

@Test(arguments: [
  ("41687", "2014-02-17"), ("41687.75", "2014-02-17"), ("1425297600", "2015-03-02"), ("978307200000", "2001-01-01"),
  ("1392566400000", "2014-02-17"), ("201503020900", "2015-03-02"), ("2015-03-02-08:00", "2015-03-02"),
  ("-86400000000", "1967-04-07"), ("01-Mar-49", "1949-03-01"), ("132617088000000000", "2021-04-01"),
])
func aColumnOfDatesMayCountItsDays(cell: String, day: String) throws {
  #expect(try read("id,name,Hire Date\n1,Ana Li,\(cell)\n").cells("hired") == [day])
}

@Test func aNumberIsADateOnlyAmongDates() throws {
  let organization = try read("id,name,Geburtsdatum,Pay to Date\n1,Ana Li,27507,45000\n2,Bo Ek,33419,46000\n")
  #expect(try organization.ids(where: "Geburtsdatum<1980-01-01") == ["1"])
  #expect(try failure { try organization.ids(where: "Pay to Date<1980-01-01") }.cause.contains("is a date"))
}

@Test func theCenturyDependsOnWhatTheDateIsOf() throws {
  let organization = try read("id,name,DOB,Termination Date\n1,Ana Li,31-Dec-48,30-Jun-52\n")
  #expect(try organization.cells("DOB.year,Termination Date.year") == ["1948,2052"])
}

@Test(arguments: [("19-SEP-18", ""), ("19-SEP-10", "2012-12-31")])
func theEndOfTimeMayHaveLostItsCentury(hired: String, left: String) throws {
  let organization = try read("id,name,Hire Date,End Date\n1,Ana Li,02-MAR-09,31-DEC-12\n2,Bo Ek,\(hired),31-DEC-12\n")
  #expect(try organization.dates(of: .left) == [left, left])
}

extension Organization {
  fileprivate func dates(of role: Role) throws -> [String] {
    store.nodes(of: .person).map { store.workforce.dates.days(of: role)[$0]?.description ?? "" }
  }
}

@Test(arguments: [("23/04/1975", "2014-02-03,2"), ("04/23/1975", "2014-03-02,1")])
func anyDateInTheFileSettlesDayAgainstMonth(born: String, cells: String) throws {
  let organization = try read("id,name,Born,Hire Date,Review\n1,Ana Li,\(born),03/02/2014,01/02/2020\n")
  #expect(try organization.cells("hired,Review.month") == [cells])
}

@Test(arguments: [
  "staff 2024-01 (2).csv", "staff Jan 2024 (3).csv", "2024-01 2.csv", "Jan 2024 2.csv", "2024-01-31(1).csv",
  "staff (2024-01).csv", "2024 01 31.csv",
])
func aCopysNumberIsNoPartOfADate(name: String) { #expect(Day(inName: name)?.description == "2024-01-31") }

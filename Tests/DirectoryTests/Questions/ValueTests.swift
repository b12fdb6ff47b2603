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

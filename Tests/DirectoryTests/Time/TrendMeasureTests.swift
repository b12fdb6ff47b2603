import Testing

@testable import Directory

private let exits = """
  id,name,department,FTE,Hire Date,Termination Date,Termination Reason
  1,Ana Li,Ops,1,2010-01-01,,
  2,Bo Ek,Ops,0.5,2010-04-01,,
  3,Cy Oz,Sales,1,2010-01-01,,
  4,Di Wu,Sales,1,2010-01-01,,
  5,Ed Ng,Ops,1,2010-01-01,2023-05-10,Resigned
  6,Fay Roth,Sales,1,2010-01-01,2023-06-20,Retired
  """

private func trend(rows: [String] = [], values: [PivotTable.Measure] = []) throws -> Trend {
  try Trend(
    of: try read(exits), from: Day("2023-04-01"), to: try #require(Day("2023-06-30")), rows: rows, values: values)
}

@Suite struct TrendMeasureTests {
  @Test func valuesAreThoseOfEachClose() throws {
    #expect(try trend(values: [.fte]).totals.map { $0.values[0].number } == [5.5, 4.5, 3.5])
    #expect(try trend(rows: ["department"], values: [.fte]).rows.suffix(2).map { $0.values[0].number } == [1.5, 2])
  }

  @Test func aSpansTurnoverIsOverTheMeanOfAllItsHeadcounts() throws {
    let trend = try trend()
    let summary = TrendSeries(keys: [], rows: trend.totals, of: trend).summary
    // 2 of the mean of 6, 6, 5 and 4.
    #expect(summary.turnover == 38.1)
    #expect(summary.annualised == 152.38)
  }

  @Test func aReasonSplitsTheLeaversAndNotTheHeadcount() throws {
    let rows = try trend(rows: ["department", "Termination Reason"]).rows
    #expect(rows.filter { $0.left > 0 }.map(\.keys) == [["Ops", "Resigned"], ["Sales", "Retired"]])
    #expect(rows.filter { $0.left > 0 }.map(\.turnover) == [40, 40])
    #expect(rows.allSatisfy { $0.opening + $0.joined - $0.left + $0.movedIn - $0.movedOut == $0.closing })
  }

  @Test func aReasonIsTakenFromTheLaterSnapshot() throws {
    let texts = [exits.replacing("2023-05-10,Resigned", with: ","), exits]
    let snapshots = try zip(["2023-04-30", "2023-05-31"], texts).map { day, text in
      Trend.Snapshot(name: day, day: try #require(Day(day))) { try read(text) }
    }
    #expect(
      try Trend(snapshots: snapshots, rows: ["Termination Reason"]).rows.first { $0.left > 0 }?.keys == ["Resigned"])
  }

  @Test func aFiscalYearIsNamedForItsEnd() throws {
    let organization = try read(exits).withFiscalYear(startingIn: 4)
    #expect(try organization.column("hired.year").prefix(2) == ["2010", "2011"])
    #expect(try organization.column("hired.quarter").prefix(2) == ["4", "1"])
    let years = try Trend(of: organization, from: Day("2022-04-01"), to: try #require(Day("2024-03-31")), every: .year)
    #expect(years.totals.map(\.to.description) == ["2023-03-31", "2024-03-31"])
  }
}

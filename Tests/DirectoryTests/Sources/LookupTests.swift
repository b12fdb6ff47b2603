import Testing

@testable import Directory

private let staff = """
  id,name,department,manager,grade,country,pay,currency,Hire Date
  1,Ana Li,Board,,G3,US,200,USD,2010-01-01
  2,Bo Ek,Sales,1,G2,US,120,USD,2010-01-01
  3,Cy Oz,Sales,2,G1,JP,6000,JPY,2010-01-01
  4,Di Wu,Sales,2,g1,US,100,USD,2010-01-01
  5,Ed Ng,Ops,1,G2,JP,9000,JPY,2010-01-01
  """

private func joining(_ sheet: String, to text: String = staff, map: [String] = []) throws -> Organization {
  var mapping = Mapping()
  for assignment in map { try mapping.set(assignment: assignment) }
  return try Organization(
    reading: [.bytes(text.utf8, name: "staff.csv")], joining: [.bytes(sheet.utf8, name: "sheet.csv")], mapping: mapping)
}

private func converted(by rates: String, to currency: String = "USD") throws -> Organization {
  try read(staff).converting(to: currency, rates: .bytes(rates.utf8, name: "rates.csv"))
}

@Suite struct LookupTests {
  @Test(arguments: [
    "grade,midpoint\nG1,80\nG2,100\nG3,250\nG4,300\n", "Band,midpoint\nG1,80\nG2,100\nG3,250\n",
    "midpoint,Grade\n80,G1\n100,G2\n250,G3\n", "grade,name,midpoint\nG1,Junior,80\nG2,Senior,100\nG3,Lead,250\n",
    "grade,Effective Date,midpoint\nG1,2020-01-01,70\nG1,2021-01-01,80\nG2,2020-01-01,100\nG3,2020-01-01,250\nG3,2190-01-01,1\n",
  ])
  func aSheetKeyedByASharedFieldIsALookup(sheet: String) throws {
    let organization = try joining(sheet)
    #expect(try organization.column("midpoint") == ["250", "100", "80", "80", "100"])
    #expect(organization.unmatchedRows.isEmpty)
    let again = try joining(sheet, map: organization.interpretation.lines.filter { !$0.isEmpty && !$0.hasPrefix("#") })
    #expect(try again.column("midpoint") == organization.column("midpoint"))
  }

  @Test func aLookupTakesAsManyKeysAsTellItsRowsApart() throws {
    let organization = try joining(
      "grade,country,midpoint,currency\nG1,US,80,USD\nG1,JP,5000,JPY\nG2,US,100,USD\nG2,JP,9000,JPY\n")
    #expect(try organization.column("pay/midpoint") == ["", "1.2", "1.2", "1.25", "1"])
    #expect(organization.interpretation.contains("sheet.csv:join=grade+country"))
  }

  @Test func aSheetOfPeopleThatOpensWithASharedFieldIsNoLookup() throws {
    #expect(try joining("grade,name,bonus\nG1,Cy Oz,5\nG2,Bo Ek,7\n").column("bonus") == ["", "7", "5", "", ""])
  }

  @Test func aPlannedGradeHasItsOwnBand() throws {
    let plan = try Plan(reading: .bytes("set 4 grade=G3\n".utf8, name: "plan"))
    #expect(
      try joining("grade,midpoint\nG1,80\nG3,250\n").applying(plan).column("midpoint") == ["250", "", "80", "250", ""])
  }

  @Test func aSharedRowCountsOnce() throws {
    #expect(try joining("country,budget\nUS,500\nJP,30\n").figures("once(budget)") == [500, 30, 530, 530])
    #expect(
      try joining("department,budget\nBoard,210\nSales,280\nOps,150\n").figures("once(budget)", by: "country") == [
        430, 490, 640,
      ])
    #expect(try failure { try read(staff).figures("once(pay)") }.cause.contains("each person's own"))
  }

  @Test func paymentsAreAdded() throws {
    let organization = try joining("id,month,bonus\n2,Jan,10\n2,Feb,10\n2,Mar,5\n4,Jan,7\n")
    #expect(try organization.column("bonus") == ["", "25", "", "7", ""])
    #expect(try organization.names(where: "bonus>20") == ["Bo Ek"])
    #expect(try organization.figures("sum:bonus", by: "month") == [10, 17, 5, nil, 32])
  }

  @Test func ofDatedRowsTheOneInEffectHolds() throws {
    let organization = try joining(
      "id,date,salary\n2,2022-01-01,110\n2,2020-01-01,100\n2,2190-01-01,999\n4,2021-01-01,90\n")
    #expect(try organization.column("salary") == ["", "110", "", "90", ""])
    #expect(try organization.asOf(try #require(Day("2020-06-30"))).column("salary") == ["", "100", "", "", ""])
  }

  @Test(arguments: [
    "id,amount\n2,10\n2,15\n4,1\n", "id,date,amount\n2,2020-01-01,10\n2,2020-02-01,15\n4,2020-01-01,1\n",
  ])
  func rowsThatCouldBeEitherStopAFigure(sheet: String) throws {
    #expect(try failure { try joining(sheet).figures("sum:amount") }.remedy.contains("sheet.csv:join.several=add"))
    #expect(try failure { try joining(sheet).column("amount*2") }.line == 2)
    #expect(try joining(sheet, map: ["sheet.csv:join.several=add"]).column("amount")[1] == "25")
    #expect(try joining(sheet, map: ["sheet.csv:join.several=last"]).column("amount")[1] == "15")
  }

  @Test(arguments: [
    "currency,rate\nUSD,1\nJPY,0.01\n", "Code,Name,Rate\nJPY,Yen,0.010\n", "Währung;Kurs\nEUR;1\nUSD;0,5\nJPY;0,005\n",
    "Currency,Per USD\nJPY,100\n", "Currency,1 USD =\nJPY,100\n",
    "Date,Currency,Rate\n2020-01-01,JPY,0.01\n2020-01-01,EUR,2\n",
    "From,To,Rate\nJPY,USD,0.01\nEUR,USD,2\n", "Base,Currency,Rate\nUSD,JPY,100\nUSD,EUR,0.5\n",
  ])
  func amountsAreConverted(rates: String) throws {
    let organization = try converted(by: rates)
    #expect(try organization.column("pay") == ["200", "120", "60", "100", "90"])
    #expect(try organization.column("source.pay")[2] == "6000")
    #expect(try Statistics(of: organization, summing: "pay").sum?.total == 570)
    #expect(organization.basis.description.hasSuffix("amounts are in USD, at the rates in rates.csv"))
  }

  @Test func aMissingOrDoubleRateStops() throws {
    #expect(
      try failure { try converted(by: "currency,rate\nEUR,1.1\n").figures("sum:pay") }.cause == "it has no rate for JPY"
    )
    #expect(try failure { try converted(by: "currency,rate\nEUR,1\nJPY,0.006\n") }.cause == "it has no rate for USD")
    #expect(try failure { try converted(by: "currency,rate\nJPY,0.007\nJPY,0.006\n") }.line == 3)
  }

  @Test func aDepartmentsBudgetHasItsOwnCurrency() throws {
    let organization = try joining("department,Budget Paid,currency\nBoard,200,USD\nSales,3000,JPY\nOps,100,USD\n")
    #expect(try organization.figures("once([Budget Paid])") == [200, 100, 3000, nil])
    let rates = Input.bytes("currency,rate\nJPY,0.01\n".utf8, name: "rates")
    #expect(try organization.converting(to: "USD", rates: rates).figures("once([Budget Paid])").last == 330)
  }

  @Test func aConditionOnPaymentsKeepsOnlyThosePayments() throws {
    let organization = try joining(
      "id,Pay Date,year,bonus\n2,2021-01-01,2021,100\n2,2022-01-01,2022,200\n4,2022-01-01,2022,50\n")
    for condition in ["year=2022", "Pay Date>=2022-01-01", "[Pay Date.year]!=2021 or [year]=2022"] {
      let selection = Selection(conditions: [try Condition(parsing: condition)])
      #expect(try Statistics(of: organization, selection: selection, summing: "bonus").sum?.total == 250)
    }
    #expect(try organization.figures("sum(bonus,year!=2021)").last == 250)
    #expect(try organization.figures("sum:bonus", by: "Pay Date.year") == [100, 250, nil, 350])
    #expect(try organization.asOf(try #require(Day("2021-06-30"))).figures("sum:bonus").last == 100)
  }

  @Test func eachPostHasItsOwnBandAndPassesByItself() throws {
    let posts =
      "id,name,title,grade,pay\n1,Ana Li,Teacher,4,100\n1,Ana Li,Coach,3,50\n2,Bo Ek,Clerk,3,60\n3,Cy Oz,Clerk,3,70\n"
    let organization = try joining("grade,midpoint\n3,60\n4,90\n", to: posts)
    #expect(try organization.figures("sum(midpoint)", by: "grade") == [180, 90, 270])
    #expect(try organization.figures("sum(pay,grade=3)", by: "kind") == [180, 180])
  }

  @Test func bandsOfOneCountryAreNotAnothers() throws {
    #expect(
      try joining("grade,country,midpoint\nG1,US,80\nG2,JP,9000\n").column("midpoint") == ["", "", "", "80", "9000"])
  }

  @Test func coursesAreNoHistory() throws {
    let organization = try joining(
      "id,course,Completed Date\n2,Fire,2020-01-01\n2,Data,2021-01-01\n4,Fire,2020-01-01\n")
    #expect(organization.unmatchedRows.count == 2)
  }
}

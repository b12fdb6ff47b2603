import Testing

@testable import Directory

private let staff = """
  id,name,department,manager,grade,gender,FTE,Base Pay,Pay FTE,Hire Date,remote
  1,Ana Li,Board,,G3,F,100,200,7,2010-01-01,yes
  2,Bo Ek,Sales,1,G2,M,100,120,7,2018-07-01,no
  3,Cy Oz,Sales,2,G10,M,50,60,7,2021-07-01,
  4,Di Wu,Sales,2,G1,f,100,140,7,2024-06-01,yes
  5,Ed Ng,Ops,1,G2,,80,,7,2015-01-01,no
  """
private let world = """
  id,name,department,manager,pay,bonus,currency
  1,Ana Li,Ops,,100,10,USD
  2,Bo Ek,Ops,1,200,,USD
  3,Cy Oz,Tokyo,1,9000,500,JPY
  """

extension Organization {
  /// A field of each person, in the order of their ids.
  func column(_ field: String, _ selection: Selection = Selection()) throws -> [String] {
    let lines = try text(.tsv, selection, fields: "id,kind,\(field)=x").split(separator: "\n").dropFirst().sorted()
    let rows = lines.map { $0.split(separator: "\t", omittingEmptySubsequences: false) }
    return rows.filter { $0[1] == "person" }.map { String($0[2]) }
  }

  /// A measure for each row of a pivot table, and then for the total.
  func figures(_ measure: String, by rows: String = "department", minimumGroup: Int? = nil) throws -> [Double?] {
    let values = try ExpressionParser().items(measure).map(PivotTable.Measure.init(parsing:))
    let table = try PivotTable(of: self, rows: [rows], values: values, minimumGroup: minimumGroup)
    return (table.rowKeys.indices.map(Optional.some) + [nil]).map { table.values(row: $0)[0].number }
  }

  func names(where condition: String) throws -> [String] {
    try listing(Selection(conditions: [Condition(parsing: condition)])).filter(\.isMatch).map(\.node.name)
  }
}

@Suite struct ExpressionTests {
  @Test(arguments: [
    ("1+2*3-4/8", "6.5"), ("-(1-3)*2", "4"), ("=10%*50", "5"), ("1/0", ""), ("round(2.675,2)", "2.68"),
    ("round(-2.5)", "-3"), ("round(1250,-2)", "1300"), ("100*1.1=110", "true"), ("not 1>2 and 2<>3", "true"),
    ("1/0>1 or true", "true"), ("1/0>1 and true", ""), ("if(1/0>1,1,2)", ""), ("coalesce(1/0,abs(-2))", "2"),
    (#""it""s"='it"s'"#, "true"), ("years(2020-02-01,2023-08-01)", "3.5"), ("2026-03-01-2026-02-01", "28"),
    ("2026-02-28+1", "2026-03-01"), ("band(3,1,3,5)", "3–5"), ("band(-2,-1,0.5)", "<-1"), ("6 × 2 ÷ 4", "3"),
  ])
  func aConstantIsWorkedOut(text: String, expected: String) throws {
    #expect(try read(staff).defining("x", as: text).column("x")[0] == expected)
  }

  @Test(arguments: [
    ("[Base Pay]/fte", ["200", "120", "120", "140", ""]), ("FTE*1", ["100", "100", "50", "100", "80"]),
    (#"if(gender="F",1,0)"#, ["1", "0", "0", "1", ""]),
    (#"(gender="")"#, ["false", "false", "false", "false", "true"]),
    (#"(grade>"G2")"#, ["true", "false", "true", "false", "false"]), ("if(remote,1,2)", ["1", "2", "", "1", "2"]),
    ("sum([Base Pay])", ["520", "320", "60", "140", ""]), ("count()", ["5", "3", "1", "1", "1"]),
    ("median([Base Pay])", ["130", "120", "60", "140", ""]),
    ("max(hired)", ["2024-06-01", "2024-06-01", "2021-07-01", "2024-06-01", "2015-01-01"]),
    ("depth*10", ["0", "10", "20", "20", "10"]),
  ])
  func anExpressionStandsForAField(text: String, expected: [String]) throws {
    #expect(try read(staff).column(text) == expected)
  }

  @Test func anExpressionIsNotAHeadingWithTheSameLetters() throws {
    let organization = try read(staff).defining("pay", as: "[Base Pay]")
    #expect(try organization.column("pay/fte")[2] == "120")
    #expect(try organization.column("pay-fte")[2] == "7")
  }

  @Test func aRollUpIsReachedThroughALinkAndIgnoresConditions() throws {
    let organization = try read(staff).defining("cost", as: "sum([Base Pay])")
    #expect(try organization.column("manager.cost") == ["", "520", "320", "320", "520"])
    #expect(try organization.column("cost", Selection(conditions: [.field("id", equals: "2")])) == ["320"])
  }

  @Test func aRollUpInAPackCoversNobodyOutsideIt() throws {
    let organization = try read(staff).defining("cost", as: "sum([Base Pay])")
    let pack = try #require(try Pack.all(by: "gender", of: organization, in: Selection()).first { $0.name == "M" })
    #expect(try organization.column("cost", pack.selection) == ["180", "60"])
    #expect(try organization.column("manager.cost", pack.selection) == ["", "180"])
    #expect(try organization.column("[manager.Base Pay]*1", pack.selection) == ["", "120"])
  }

  @Test func bandsSortByTheirEdges() throws {
    let table = try PivotTable(of: try read(staff), rows: ["band([Base Pay]/100,0.65,1.3,1.45)"])
    #expect(table.rowKeys.map { $0[0] } == ["<0.65", "0.65–1.3", "1.3–1.45", "1.45+", ""])
  }

  @Test func aConditionWithABracketedFieldIsAnExpression() throws {
    #expect(try read(staff).names(where: "[Base Pay]>[manager.Base Pay]") == ["Di Wu"])
    #expect(try read(staff).names(where: "[remote]") == ["Ana Li", "Di Wu"])
    #expect(try failure { try read(staff).names(where: "grade=[manger.grade]") }.cause.contains("manger.grade"))
  }

  @Test func bracketsInAHeadingOrAValueAreText() throws {
    let organization = try read("name,title,Pay [EUR],tag\nAna Li,Lead [acting],5,[x]\nBo Ek,Clerk,9,y\n")
    for condition in ["title=Lead [acting]", "Pay [EUR]<6", "tag=[x]", "title~[act"] {
      #expect(try organization.names(where: condition) == ["Ana Li"])
    }
  }

  @Test func anExpressionThatAsksForLeaversGetsThem() throws {
    let organization = try read("name,title,Status\nAna Li,Lead,Active\nBo Ek,Clerk,Terminated\n")
    #expect(try organization.names(where: #"[Status]="terminated""#) == ["Bo Ek"])
    #expect(try organization.names(where: #"[title]!="Lead""#) == [])
  }

  @Test(arguments: [
    ("grade+pya*2", "there is no field \"pya\"", 6), ("1+rond(2)", "there is no function \"rond\"", 2),
    ("Base Pay", "an operator is missing here", 5), ("2*(1+3", "this ( is never closed", 2),
    ("1<2<3", "a comparison has two sides", 3), ("1+", "a value is missing here", 2),
    ("\"张伟\"+x", "x is defined by itself", 7),
    ("max(fte,0)", "0 is not a condition", 0), ("1+if(1>2,3)", "if has too few arguments", 2),
    ("hired>2020", "2020 is not a date", 5), ("band(fte,2,1)", "the edges of the bands must rise", 0),
  ])
  func aMistakeIsPointedAt(text: String, cause: String, column: Int) throws {
    let error = try failure { try read(staff).defining("x", as: text).column("x") }
    #expect(error.cause == cause)
    #expect(error.remedy.hasPrefix("  \(text)\n  \(String(repeating: " ", count: column))^\n"))
  }

  @Test(arguments: [
    String(repeating: "(", count: 5000), String(repeating: "1+", count: 200) + "1",
    String(repeating: "1", count: 10_001),
  ])
  func lengthAndNestingHaveLimits(text: String) throws {
    #expect(try failure { try Formula(parsing: text) }.code == .limit)
  }

  @Test func fieldsThatEachUseTheLastTwiceAreWorkedOutOnce() throws {
    var organization = try read(staff).defining("a0", as: "fte")
    for step in 1...40 { organization = try organization.defining("a\(step)", as: "a\(step - 1)+a\(step - 1)") }
    #expect(try organization.column("a40")[0] == String(1 << 40))
  }

  @Test func moneyKeepsItsCurrency() throws {
    let organization = try read(world)
    #expect(try organization.column("pay*2") == ["USD 200", "USD 400", "JPY 18000"])
    #expect(try organization.column("bonus/pay") == ["0.1", "", "0.0556"])
    #expect(try organization.column("pay-manager.pay") == ["", "100", ""])
    #expect(try organization.column("sum(pay)") == ["", "USD 200", "JPY 9000"])
    #expect(try organization.names(where: "[pay]>[manager.pay]") == ["Bo Ek"])
    for measure in [
      "sum(pay*2)", "sum(round(pay))", "sum(coalesce(pay,0))", "sum(if(true,pay,0))", "sum(pay+0)", "sum(-pay)",
    ] {
      #expect(try organization.figures(measure).last == .some(nil), "\(measure)")
    }
    #expect(try organization.figures("sum(pay+coalesce(bonus,0))") == [310, 9500, nil])
    #expect(try organization.figures("sum(pay-manager.pay)") == [100, nil, nil])
  }

  @Test func payByTheHourIsAddedOnlyOnceItIsAnnual() throws {
    let organization = try read("name,department,pay,Pay Basis\nAna Li,Ops,20,Hourly\nBo Ek,Ops,50000,Salaried\n")
    #expect(try organization.figures("sum(pay*2)") == [nil, nil])
    #expect(try organization.figures("sum(annual(pay,2000))") == [90_000, 90_000])
  }

  @Test func eachPostsPayGoesWithItsOwnShare() throws {
    let organization = try read(
      "id,name,title,department,pay,FTE\n1,Ana Li,Teacher,Science,30000,0.5\n1,Ana Li,Coach,Sport,40000,0.25\n2,Bo Ek,Head,Sport,50000,1\n"
    )
    #expect(try organization.figures("sum(pay*fte)") == [15_000, 60_000, 75_000])
    #expect(try organization.figures("fte") == [0.5, 1.25, 1.75])
  }

  @Test func aRollUpOfManyAmountsIsExactToTheCent() throws {
    let rows = (2...20_001).map { "\($0),Name \($0),1,99999999.01\n" }
    let organization = try read("id,name,manager,pay\n1,Ana Li,,0\n" + rows.joined())
    #expect(try organization.column("sum(pay)", Selection(level: 0)) == ["1999999980200"])
  }

  @Test(arguments: [
    #"sum(pay,gender="F")"#, #"sum(pay,gender="M")"#, #"sum(if(gender="F",pay,0))"#, #"sum(pay*(gender="F"))"#,
    #"count(gender="F")"#, #"median(pay,gender="F")"#, "sum(hers)", "sum(pay,isHer)",
  ])
  func aConditionIsNoWayRoundSmallGroups(measure: String) throws {
    let rows = (1...8).map { "\($0),Name \($0),Ops,\($0 == 1 ? "F" : "M"),\($0 == 1 ? "yes" : "no"),\($0)00\n" }
    let organization = try read("id,name,department,gender,isHer,pay\n" + rows.joined())
      .defining("hers", as: #"if(gender="F",pay,0)"#)
    #expect(try organization.figures(measure, minimumGroup: 3) == [nil, nil])
    #expect(try organization.figures("sum(pay,pay>400)", minimumGroup: 3) == [2600, 2600])
  }

  @Test func anAggregateSaysHowManyItLeftOut() throws {
    let table = try PivotTable(
      of: try read(staff), rows: ["department"], values: [.init(parsing: "mean([Base Pay]/fte)")])
    #expect(table.notes == ["Base Pay/fte is missing in 1 record (left out)"])
  }
}

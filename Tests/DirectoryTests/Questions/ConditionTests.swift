import Testing

@testable import Directory

@Test(arguments: [
  ("pay>=99500.5", "125"), ("pay > 99500.5", "12"), ("pay<=48000", "36"), ("Hire Date>2018-11-02", "35"),
  ("hired<31.12.2016", "16"), ("hired>=20190630", "35"), ("left<2021-01-01", "6"), ("grade>G7", "1"), ("name<c", "12"),
  ("reports>=2", "12"), ("hired.month=3", "1"), ("Hire Date.quarter=1", "136"), ("manager.pay>200000", "25"),
  ("chain=bo ek", "34"), ("level.1=Ed Ng", "56"), ("tenure=4.22", "6"),
])
func aConditionComparesAsItsValueSays(condition: String, ids: String) throws {
  #expect(try read(roster).everyone().ids(where: condition).joined() == ids)
}

@Test(arguments: [
  ("site>5", "no value of site is a number"), ("hired>2018", "hired.year"), ("pay>100k", "is no number"),
  ("pay>100,000", "two readings"), ("hired>01/02/2018", "2018-02-01 or 2018-01-02"), ("hired>2018-13-01", "is no date"),
  ("pay>", "nothing to compare"), ("pay<>5", "operator"), ("wage>5", "no field"), ("description>a", "has no values"),
  ("site.year=5", "is a date"),
])
func aConditionThatCannotBeAnsweredSaysWhy(condition: String, mention: String) throws {
  #expect(try failure { try read(roster).ids(where: condition) }.description.contains(mention))
}

@Test func dayAndMonthAreSettledByTheColumnOrTheMapping() throws {
  let text = "id,name,start\n1,Ana,01/02/2020\n2,Bo,03/04/2020\n"
  let error = try failure { try read(text).ids(where: "start<2020-01-15") }
  #expect(error.line == 2)
  #expect(error.remedy.contains("dates=dmy"))
  #expect(try read(text, map: ["dates=mdy"]).ids(where: "start<2020-01-15") == ["1"])
  #expect(try read(text, map: ["dates=dmy"]).ids(where: "start<2020-01-15") == [])
  #expect(try read(text + "3,Cy,12/31/2020\n").ids(where: "start<2020-01-15") == ["1"])
  #expect(
    try failure { try read(text + "3,Cy,12/31/2020\n4,Di,31/12/2020\n").ids(where: "start<2021-01-01") }.line == 2)
}

@Test func thousandsAreSettledByTheColumnOrTheMapping() throws {
  let text = "id;name;pay\n1;Ana;48,000\n2;Bo;900\n"
  #expect(try failure { try read(text).ids(where: "pay>1000") }.remedy.contains("decimal=point"))
  #expect(try read(text, map: ["decimal=point"]).ids(where: "pay>1000") == ["1"])
  #expect(try read(text + "3;Cy;0,5\n").ids(where: "pay>100") == ["2"])
}

@Test func anUnreadableCellIsReportedAndIsNotZero() throws {
  let organization = try read("id,name,pay\n1,Ana,5\n2,Bo,on request\n3,Cy,\n")
  let listing = try organization.listing(Selection(conditions: [.field("pay", isBelow: "10")]))
  #expect(listing.map(\.node.id) == ["1"])
  #expect(listing.notes == ["pay is not a number in 1 record (not passing): \"on request\" at a:3"])
}

@Test func aHeadingOrAValueMayHoldAnOperator() throws {
  let organization = try read("id,name,Age,Age>40,note\n1,Ana,50,no,a=b\n2,Bo,30,yes,>5\n")
  #expect(try organization.ids(where: "Age>40=yes") == ["2"])
  #expect(try organization.ids(where: "Age>40") == ["1"])
  #expect(try organization.ids(where: "note=a=b") == ["1"])
  #expect(try organization.ids(where: "note=>5") == ["2"])
}

/// The same three people, as different programs and countries save them.
@Test(arguments: [
  "id,name,pay,start\n1,Ana,1200.5,2020-03-14\n2,Bo,900,2019-11-02\n3,Cy,48000,2021-01-05\n",
  "id;name;pay;start\r\n1;Ana;1.200,50;14.03.2020\r\n2;Bo;900,00;02.11.2019\r\n3;Cy;48.000;05.01.2021\r\n",
  "id\tname\tpay\tstart\n1\tAna\t$1,200.50\t3/14/20\n2\tBo\t$900\t11/2/19\n3\tCy\t$48,000\t1/5/21\n",
  "\u{FEFF}id|name|pay|start\n1|Ana|1 200,5 €|14-Mar-20\n2|Bo|900 €|02-Nov-19\n3|Cy|48\u{A0}000 €|05-Jan-21\n",
  "id,name,pay,start\n1,Ana,1'200.50,14/03/2020 00:00\n2,Bo,900,02/11/2019 00:00\n3,Cy,48'000,05/01/2021 00:00\n",
])
func aSavedRosterGivesTheSameAnswers(text: String) throws {
  let organization = try read(text)
  #expect(try organization.ids(where: "pay>1200", "start<2021-01-01") == ["1"])
  var byStart = Selection()
  byStart.order = .field("start", descending: true)
  #expect(try organization.ids(byStart) == ["3", "1", "2"])
  let table = try PivotTable(of: organization, rows: ["start.year"], values: [.sum("pay")])
  #expect(try table.report.csv() == "start.year,sum:pay\n2019,900\n2020,1200.5\n2021,48000\n")
}

private let spelled = """
  id,name,site,pay,fte,start,band
  04,Ana Li,Bonn,"$50,000",1,08/24/2026,>40
  4,Bo Ek,Lyon,50000.00,0.50,01/02/2026,<30
  3,Cy Oz,Bonn,7,1.0,,>40
  """

@Test(arguments: [
  ("pay=50000", "04 4"), ("fte!=1.0", "4"), ("fte=0.5", "4"), ("start=2026-08-24", "04"), ("id=4", "4"),
  ("site==Bonn", "04 3"), ("site=“Bonn”", "04 3"), ("site!=\"Bonn\"", "4"), ("band=>40", "04 3"), ("fte<1.000", "4"),
])
func equalsTakesAnySpellingOfAValue(condition: String, ids: String) throws {
  #expect(try read(spelled).ids(where: condition).joined(separator: " ") == ids)
}

@Test(arguments: [("pay>=100.000", "two readings"), ("pay=>100000", "=> is no operator")])
func aConditionThatWouldMisleadIsRefused(condition: String, mention: String) throws {
  let organization = try read("id;name;pay\n1;Ana Li;150.000,00\n2;Bo Ek;48.000\n")
  #expect(try failure { try organization.ids(where: condition) }.cause.contains(mention))
}

@Test(arguments: [
  ("department=Sales", "write Department"), ("name=Ana Li,Bo Ek", "twice"),
])
func aLikelyMisunderstandingGetsANote(condition: String, mention: String) throws {
  let file = "id,name,Department,Team,Group\n1,Ana Li,Sales,North,A\n2,Bo Ek,Sales,South,A\n3,Cy Oz,Ops,Yard,B\n"
  let organization = try read(file, map: ["people.levels=Department+Team"])
  let notes = try organization.listing(Selection(conditions: [Condition(parsing: condition)])).notes
  #expect(notes.contains { $0.contains(mention) })
}

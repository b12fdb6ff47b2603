import Testing

@testable import Directory

@Test func linksChainAndDatesComeApart() throws {
  let fields = "manager.manager.email,chain.id,manager.department,level.1.login,hired,manager.hired.year,phone"
  let cells = try read(roster).cells(fields, Selection(conditions: [.field("id", equals: "3")]))
  #expect(cells == ["ana@example.com,1; 2,Sales,xk2,2020-02-23,2018,"])
}

@Test func aNewDerivedNameYieldsToAColumn() throws {
  let organization = try read(
    "id,name,manager,chain,tenure,Level 1\n1,Ana,,Tern,long,x\n2,Bo,1,Kiln,short,y\n", map: ["people.levels="])
  #expect(try organization.cells("chain,tenure,level.1") == ["Tern,long,x", "Kiln,short,y"])
}

@Test func allFieldsEndWithTheDepartment() throws {
  let lines = try read("id,name,department,manager\n1,Ana,Board,\n2,Bo,Ops,1\n").text(.csv, fields: "all")
  #expect(lines.split(separator: "\n").map { $0.split(separator: ",").last } == ["department", "Board", "Ops"])
}

@Test func rowsSortByTypeWithEmptyValuesLast() throws {
  let organization = try read("id,name,site,pay\n1,Ana,B,9\n2,Bo,A,\n3,Cy,B,10\n4,Di,A,tbc\n5,Ed,A,2\n6,Fay,,1\n")
  var selection = Selection()
  selection.order = .field("pay")
  #expect(try organization.ids(selection).joined() == "651324")
  #expect(try organization.listing(selection).notes.first?.contains("tbc") == true)
  selection.order = .field("site", descending: true).then(.field("pay", descending: true))
  #expect(try organization.ids(selection).joined() == "315246")
}

@Test func aFlatListIsOrderedAsAWhole() throws {
  var selection = Selection(conditions: [.field("site", equals: "Leeds")])
  selection.isFlat = true
  selection.order = .field("hired")
  #expect(
    try read(roster).everyone().cells("id,path", selection) == ["6,Ana Li / Ed Ng", "2,Ana Li", "3,Ana Li / Bo Ek"])
  #expect(try failure { try read(roster).text(.markdown, selection) }.remedy.contains("csv"))
}

@Test func onlyTheListedPassAndTheRestAreNamed() throws {
  var selection = Selection()
  selection.only = ["3", "FAY@example.com", "xk5", "Ana Li / Bo Ek / Di Wu", "nobody"]
  let listing = try read(roster).everyone().listing(selection)
  #expect(listing.filter(\.isMatch).map(\.node.id) == ["3", "4", "5", "6"])
  #expect(listing.notes == ["1 of the 5 listed cannot be found: \"nobody\""])
}

@Test func aPathNamesOneOfTwoNamesakes() throws {
  let organization = try read("name,division,department,team\nAna,Sales,Ops,UI / UX\nBo,Making,Ops,UI / UX\n")
  #expect(try organization.node(named: "making / ops").id == "Making/Ops")
  #expect(try organization.node(named: "Sales / Ops / UI / UX / Ana").name == "Ana")
  #expect(try failure { try organization.node(named: "Ops / UI / UX") }.cause.contains("2 records"))
}

@Test(arguments: [
  ("xk3", "3"), ("daisy wu", "4"), ("+442079460001", "1"), ("020 7946 0002", "2"), ("0044 7700-900123", "2"),
  ("phone:79460001", "1"), ("mobile:7700 900", "2"), ("0002", ""),
])
func searchFindsLoginsOtherNamesAndPhones(query: String, ids: String) throws {
  #expect(try read(roster).ids(Selection(query: query)).joined() == ids)
}

@Test func somebodyElsesPhoneAndNameAreNotSearched() throws {
  let organization = try read("id,name,Emergency Phone,Spouse Name,Name (Chinese)\n1,Ana Li,2025550143,Zed Li,李安娜\n")
  #expect(try ["2025550143", "zed", "安娜"].map { try organization.ids(Selection(query: $0)) } == [[], [], ["1"]])
}

@Test(arguments: [("3", "6", "1", "32156"), ("3", "4", "2", "324"), ("1", "3", "1", "123")])
func twoPeopleHaveALowestCommonManager(one: String, other: String, common: String, way: String) throws {
  let organization = try read(roster)
  let connection = Connection(from: try organization.node(named: one), to: try organization.node(named: other))
  #expect(connection.commonManager?.id == common)
  #expect(connection.way.map(\.id).joined() == way)
}

@Test func statisticsSpreadTheSpansAndNameTheCurrencies() throws {
  #expect(try Statistics(of: try read(roster)).span?.spread == [2: 2])
  let organization = try read("id,name,pay,fte,Currency\n1,Ana,$100,1,USD\n2,Bo,100,1,EUR\n3,Cy,€5,1,\n")
  #expect(try Statistics(of: organization, summing: "pay").sum?.currencies == ["EUR", "USD"])
  #expect(try Statistics(of: organization, summing: "fte").sum?.currencies == [])
}

@Test func aHeadingTypedAsTheFileHasItIsThatColumn() throws {
  let organization = try read("ID,Name,Department,Team,Manager\n1,Ana Li,Sales,North,\n2,Bo Ek,Sales,South,1\n")
  let cells = try organization.cells("Department,department,Manager,manager", Selection(hierarchy: .manager))
  #expect(cells == ["Sales,North,,", "Sales,South,1,Ana Li"])
}

@Test func aConditionDoesNotChangeTheFieldPeople() throws {
  let selection = Selection(hierarchy: .department, conditions: [.field("kind", equals: "department")])
  #expect(try read(roster).cells("name,people", selection).contains("Sales,3"))
}

@Test(arguments: ["grade=manager.grade", "grade!=manager.grade", "grade>manager.grade", "manager.site=site"])
func aConditionDoesNotTakeAFieldForItsValue(condition: String) throws {
  #expect(try failure { try read(roster).ids(where: condition) }.cause.contains("is a field"))
}

@Test func aValueThatLooksLikeAFieldMayBeInACell() throws {
  let organization = try read("id,name,login,title,manager\n1,Ana Li,manager.name,Clerk,\n")
  #expect(try organization.ids(where: "login=manager.name") == ["1"])
  #expect(try organization.ids(where: "title=Manager") == [])
}

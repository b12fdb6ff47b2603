import Testing

@testable import Directory

private let staff =
  "id,name,email,department,pay\n1,Ana Li,ana@x.example,Ops,10\n2,Bo Ek,bo@x.example,Ops,20\n3,Cy Oz,cy@x.example,Sales,30\n"

private let people = Selection(hierarchy: .manager)

private func join(_ sheet: String, to text: String = staff, map: [String] = []) throws -> Organization {
  var mapping = Mapping()
  for assignment in map { try mapping.set(assignment: assignment) }
  return try Organization(
    reading: [.bytes(text.utf8, name: "hr.csv")], joining: [.bytes(sheet.utf8, name: "in/extra.csv")], mapping: mapping)
}

@Test(arguments: [
  "Mail;Desk\nCY@x.example;c\nana@x.example;a\n", "Staff No,Desk\n003,c\n1.0,a\n", "Who,Desk\n\"Oz, Cy\",c\nana li,a\n",
  "Desks in June\n\nDesk,Employee ID\nc,3\na,1\n", "No.,Name,Desk\n1,Cy Oz,c\n2,Ana Li,a\n",
  #"{"rows":[{"user":{"id":3},"desk":"c"},{"user":{"id":1},"desk":"a"}]}"#,
])
func aSheetIsJoinedByWhateverKeyItShares(sheet: String) throws {
  let organization = try join(sheet)
  #expect(try organization.cells("id,desk", people) == ["1,a", "2,", "3,c"])
  #expect(organization.faults == [])
}

@Test(arguments: [
  "ID,Employee ID,Desk\n1,3,c\n2,1,a\n", "Row,Staff No,Desk\n1,3,c\n2,77,x\n3,1,a\n", "#,Person,Desk\n1,3,c\n2,1,a\n",
])
func aColumnThatCountsRowsLosesToTheKey(sheet: String) throws {
  #expect(try join(sheet).cells("id,desk", people) == ["1,a", "2,", "3,c"])
}

@Test(arguments: [
  "ID,Desk\n1,a\n2,b\n", "No.,Desk\n2,a\n1,b\n", "Zeile,Desk\n1,a\n3,b\n", "ID,Rating\n1,3\n2,1\n",
  "Rank,Desk\n3,a\n1,b\n",
])
func aColumnThatCountsRowsIsNeverGuessedToBeTheKey(sheet: String) throws {
  #expect(try failure { try join(sheet, to: "Employee " + staff) }.cause.contains("count its rows"))
}

@Test func aFieldThatBothHaveGoesByTheSheetsName() throws {
  #expect(
    try join("id,pay,desk\n2,7,b\n1,5,a\n").cells("pay,extra.pay,extra.desk", people).prefix(2) == ["10,5,a", "20,7,b"])
}

@Test func aRowThatCannotBeJoinedIsReportedAndAddsNobody() throws {
  let organization = try join("id,desk\n1,a\n1,a\n2,b\n2,z\n3,c\n9,n\n")
  #expect(try organization.cells("id,desk", people) == ["1,a", "2,", "3,c"])
  #expect(organization.faults == ["4: unmatched-row", "5: unmatched-row", "7: unmatched-row"])
}

@Test func aSheetMayBeOfDepartments() throws {
  let organization = try join("Department,Cost Centre\nSales,C2\nops,C1\n")
  #expect(try organization.cells("department.cost centre", people) == ["C1", "C1", "C2"])
}

@Test func aSheetBringsItsPhonesAndItsOwnHabits() throws {
  let organization = try join("id;Mobile;bonus\n1;07700 900123;1.200\n2;;0,5\n3;;tbc\n")
  #expect(try organization.ids(Selection(query: "+447700900123")) == ["1"])
  let listing = try organization.listing(Selection(conditions: [.field("bonus", isAbove: "1000")]))
  #expect(listing.filter(\.isMatch).map(\.node.id) == ["1"])
  #expect(listing.notes.first?.hasSuffix("at in/extra.csv:4") == true)
}

@Test func aSheetThatSharesNoKeyIsRefusedWithItsRemedy() throws {
  let error = try failure { try join("Badge,Desk\nB7,a\nB8,b\n") }
  #expect(error.file == "in/extra.csv")
  #expect(error.remedy.contains("the mapping in/extra.csv:join=Badge"))
  #expect(
    try join("a,b\n1,2\n2,3\n", map: ["*.csv:join=b", "extra.csv:join.key=id"].map { "in/" + $0 }).cells("a", people)
      == [
        "\"\"", "1", "2",
      ])
}

@Test(arguments: [
  "email,phone\nana@x.example,555 0100\nbo@x.example,555 0101\n", "id,name,bonus\n1,Ana Li,5\n2,Bo Ek,2\n",
  "Employee ID,Bonus\n1,5\n3,2\n", "name,department,bonus\nAna Li,Ops,5\nBo Ek,Ops,2\n",
])
func aFileOfMoreFieldsIsJoinedWithoutTheFlag(sheet: String) throws {
  for organization in [try read(files: ["a": staff, "b": sheet]), try read(files: ["b": sheet, "a": staff])] {
    #expect(try organization.paths() == ["Ops", "Ops > Ana Li", "Ops > Bo Ek", "Sales", "Sales > Cy Oz"])
    #expect(organization.people[0].fields.count > 1)
    var mapping = Mapping()
    try mapping.set(lines: organization.interpretation.lines)
    let again = try Organization(
      reading: [.bytes(staff.utf8, name: "a"), .bytes(sheet.utf8, name: "b")], mapping: mapping)
    #expect(try again.text(.csv, fields: "all") == organization.text(.csv, fields: "all"))
  }
}

@Test func aListOfOtherPeopleIsNoSheet() throws {
  let contractors = "id,name,department,agency\n1,Di Wu,Ops,Tern\n2,Ed Ng,Ops,Kiln\n"
  #expect(try read(files: ["a": staff, "b": contractors]).people.count == 5)
}

@Test func eachFileMayHaveItsOwnMapping() throws {
  let other = "k;who;unit;id\nx1;Di Wu;Ops;7\n"
  let map = ["b:people.id=k", "b:people.name=who", "b:people.department=unit"]
  let organization = try read(files: ["a": staff, "b": other], map: map)
  #expect(
    try organization.cells("id,name,department", people).suffix(2) == [
      "3,Cy Oz,Sales", "x1,Di Wu,Ops",
    ])
  let settings = organization.interpretation.lines.filter { !$0.isEmpty && !$0.hasPrefix("#") }
  #expect(try read(files: ["a": staff, "b": other], map: settings).paths() == organization.paths())
}

@Test(arguments: ["No", "#", "Row"])
func numbersThatCountTheRowsLoseToAddresses(heading: String) throws {
  let sheet = "\(heading),Mail,Desk\n1,cy@x.example,c\n2,ana@x.example,a\n3,bo@x.example,b\n"
  #expect(try join(sheet).people.map { $0[field: "desk"] } == ["a", "b", "c"])
}

@Test func newAddressesAreJoinedByTheirIDs() throws {
  let sheet = "id,Mail\n1,ana@y.example\n2,bo@y.example\n3,cy@x.example\n"
  #expect(try join(sheet).people.map { $0[field: "mail"] } == ["ana@y.example", "bo@y.example", "cy@x.example"])
}

import Testing

@testable import Directory

/// The employment of someone with these cells, beside a colleague whose cells are `usual`.
private func employment(_ headings: String, _ cells: String, usual: String, map: [String] = []) throws -> Employment? {
  try read("id,name,title,\(headings)\n1,Ana Li,Head,\(usual)\n2,Bo Ek,Clerk,\(cells)\n", map: map).people[1].employment
}

@Test(arguments: [
  ("Terminated,2015-01-01,2150-01-01", Employment.working), ("Active,2015-01-01,2020-01-01", .left),
  ("Active,2150-01-01,", .starting), ("Offer accepted,,", .starting), ("Maternity Leave,2015-01-01,", .leave),
  ("Garden leave,2015-01-01,2150-01-01", .leave), ("Retired,2015-01-01,", .left),
  ("Active,2021-01-01,2018-01-01", .working), ("Zapped,2015-01-01,2020-01-01", .left),
])
func aDateOutweighsAStatus(cells: String, expected: Employment) throws {
  #expect(try employment("Status,Hire Date,Termination Date", cells, usual: "Active,2015-01-01,") == expected)
}

@Test(arguments: [
  ("Employment Status,Account Enabled", "On Leave,false", "Active,true", Employment.leave),
  ("Employment Status,Account Enabled", "Terminated,true", "Active,true", .left),
  ("Termination Reason", "Better offer", "", .left), ("Contract End Date", "2020-01-31", "", .left),
  ("Status,Contract End Date", "Active,2020-01-31", "Active,", .working), ("Status", "Elternzeit", "Aktiv", .leave),
  ("Statut", "Sorti", "Actif", .left), ("状态", "待入职", "在职", .starting),
])
func allTheEvidenceIsWeighed(headings: String, cells: String, usual: String, expected: Employment) throws {
  #expect(try employment(headings, cells, usual: usual) == expected)
}

@Test func leaversAreKnownWithDetectionOff() throws {
  let map = ["detection=off", "people=*", "people.id=id", "people.name=name"]
  #expect(try employment("Termination Date", "2020-01-31", usual: "", map: map) == .left)
}

@Test(arguments: [([], 1), (["people.left.is=day-after"], 0)])
func theLastDayCounts(map: [String], count: Int) throws {
  let organization = try read("id,name,title,hired,left\n1,Ana Li,Clerk,2015-01-01,2020-06-30\n", map: map)
  #expect(try organization.asOf("2020-06-30").basis.employedCount == count)
  #expect(try organization.readBack(from: .xml).asOf("2020-06-30").basis.employedCount == count)
}

@Test func aStatusThatIsNotUnderstoodStopsACountAndNoListing() throws {
  let text = "id,name,title,Status\n1,Ana Li,Head,Active\n2,Bo Ek,Clerk,Zapped\n"
  #expect(try failure { try Statistics(of: read(text)) }.remedy.contains("people.status.inactive"))
  #expect(try read(text).paths().count == 2)
  #expect(try Statistics(of: read(text, map: ["people.status.inactive=Zapped"])).peopleCount == 1)
}

@Test func twoPostsAddTheirFTEAndRepeatTheirPay() throws {
  let organization = try read("id,name,title,FTE,Salary\n1,Ana Li,Clerk,0.6,500\n1,Ana Li,Tutor,0.2,500\n")
  #expect(try Statistics(of: organization).peopleCount == 1)
  #expect(try Statistics(of: organization, summing: "FTE").sum?.total == 0.8)
  #expect(try Statistics(of: organization, summing: "Salary").sum?.total == 500)
}

@Test(arguments: [("Status=Terminated", "2"), ("Status=Active", "1"), ("Status!=Leave", "1"), ("left>2019-01-01", "2")])
func onlyAConditionThatAsksForLeaversFindsThem(condition: String, ids: String) throws {
  let text = "id,name,title,Status,End Date\n1,Ana Li,Head,Active,\n2,Bo Ek,Clerk,Terminated,2020-01-01\n"
  #expect(try read(text).ids(where: condition).joined() == ids)
  #expect(try !read(text).active().ids(where: condition).contains("2"))
}

@Test func someoneMissingFromTheLatestStackedSnapshotHasLeft() throws {
  let organization = try read(
    """
    Snapshot Date,id,name,title
    2024-01-31,1,Ana Li,Head
    2024-01-31,2,Bo Ek,Clerk
    2024-02-29,1,Ana Li,Head
    """)
  #expect(organization.person(id: "2")?.employment == .left)
  #expect(try organization.asOf("2024-01-31").basis.employedCount == 2)
}

@Test func aDepartmentOfLeaversGoesInAConversionToo() throws {
  let organization = try read("name,department,status\nAna,Ops,Active\nBo,Sales,Terminated\n").readBack(from: .json)
  #expect(try organization.paths() == ["Ops", "Ops > Ana"])
  #expect(try organization.everyone().paths().count == 4)
}

@Test func aColumnThatWasTurnedOffStaysOffInTheSavedMapping() throws {
  let text = "id,name,title,Termination Reason\n1,Ana Li,Head,\n2,Bo Ek,Clerk,Planned\n"
  let saved = try read(text, map: ["people.reason="]).interpretation.split(separator: "\n").map(String.init)
  #expect(try read(text, map: saved.filter { !$0.hasPrefix("#") }).basis.employedCount == 2)
}

@Test(arguments: [
  ("Termination Date", "2021-03-31", "Present"), ("Termination Date (dd/mm/yyyy)", "31/03/2021", ""),
  ("Effective Date of Termination", "2021-03-31", ""), ("Austrittsdatum / Leaving date", "31.03.2021", ""),
  ("Termination Date", "Mar-21", ""), ("Termination Date", "Wed Mar 31 00:00:00 UTC 2021", ""),
  ("退職日", "令和3年3月31日", ""), ("Standing", "Terminated", "Active"), ("Aktiv", "FALSCH", "WAHR"),
  ("Termination Reason", "Resigned", "(blank)"),
  ("Status,Last Day Worked", "Terminated,2020-01-01", "Active,2024-05-01"),
])
func aLeaverIsKnownHoweverItIsWritten(headings: String, cells: String, usual: String) throws {
  let organization = try read("id,name,title,\(headings)\n1,Ana Li,Head,\(usual)\n2,Bo Ek,Clerk,\(cells)\n")
  #expect(organization.people.map(\.employment) == [.working, .left])
}

@Test func aMistypedLeavingDateStopsACount() throws {
  let text = "id,name,title,Termination Date\n1,Ana Li,Head,2020-01-01\n2,Bo Ek,Clerk,2020-13-45\n"
  #expect(try failure { try Statistics(of: read(text)) }.line == 3)
}

@Test func aLogIsKnownByItsEvents() throws {
  let rows = "1,Ana Li,Joined,2019-01-01\n2,Bo Ek,Joined,2019-06-01\n2,Bo Ek,Resigned,2021-01-01\n"
  #expect(try read("id,name,Type,Date\n" + rows).paths() == ["Ana Li"])
}

@Test(arguments: [
  ("Email,Company Email", "p@home.example,w@x.example", "w@x.example"),
  ("Email Type,Email", "Home,p@home.example", nil),
])
func theAddressThatIsPublishedIsTheEmployers(headings: String, cells: String, address: String?) throws {
  #expect(try read("id,name,title,\(headings)\n1,Ana Li,Head,\(cells)\n").people[0].email == address)
}

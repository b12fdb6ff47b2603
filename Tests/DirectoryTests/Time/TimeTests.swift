import Testing

@testable import Directory

extension Organization {
  func asOf(_ text: String) throws -> Organization { try asOf(try #require(Day(text))) }

  /// The directory as it reads back from a conversion.
  func readBack(from format: ExportFormat) throws -> Organization { try read(bytes: converted(to: format)) }
}

@Test(arguments: [
  "Hire Date,Termination Date", "hired_on,exit_date", "Eintrittsdatum,Austrittsdatum", "Date d'embauche,Date de sortie",
  "Fecha de ingreso,Fecha de baja", "Data de admissão,Data de demissão", "Data assunzione,Data cessazione",
  "Datum in dienst,Datum uit dienst", "Data zatrudnienia,Data zwolnienia", "İşe Giriş Tarihi,İşten Çıkış Tarihi",
  "Anställningsdatum,Slutdatum", "Дата приема,Дата увольнения", "入职日期,离职日期", "入社日,退職日", "입사일,퇴사일",
  "Start Date,End Date",
])
func aLeavingDateInThePastMarksALeaver(headings: String) throws {
  let rows = ["2020-06-30", "", "9999-12-31", "NULL", "2150-01-01", "1900-01-01"].enumerated().map {
    "\($0),Ana Li,Ops,2015-01-05,\($1)\n"
  }
  let organization = try read("id,name,department,\(headings)\n" + rows.joined())
  #expect(organization.people.map(\.isInactive) == [true, false, false, false, false, false])
  #expect(try Statistics(of: organization.asOf("2015-01-04")).peopleCount == 0)
}

@Test func anotherEndIsNoLeaving() throws {
  #expect(try read("id,name,title,Probation End Date\n1,Ana Li,Clerk,2020-01-01\n").people[0].isInactive == false)
}

@Test func aManagerWhoIsLeftOutStaysAsContext() throws {
  let then = try read(roster).asOf("2018-01-01")
  #expect(try then.listing().map { $0.node.id + ($0.isMatch ? "" : "?") } == ["1", "2?", "4", "5?", "6"])
  #expect(try then.cells("id,reports,people,tenure") == ["1,0,2,2.79", "4,0,0,0.48", "6,0,0,1.97"])
  #expect(try then.text(.tree, fields: "pay").contains("120,000") == false)
  #expect(try then.ids(Selection(query: "bo ek")) == [])
}

@Test func leaversAreMarkedWhereverTheyAreDrawn() throws {
  let organization = try read(roster)
  for format in [ExportFormat.tree, .jsonLines, .json, .svg, .dot, .mermaid] {
    #expect(try organization.everyone().text(format).lowercased().contains("inactive"), "\(format.name)")
    #expect(try !organization.text(format).lowercased().contains("inactive"), "\(format.name)")
  }
}

@Test func aDepartmentOfLeaversGoesWithThem() throws {
  let organization = try read("name,department,status\nAna,Ops,Active\nBo,Sales,Terminated\n").active()
  #expect(try organization.paths() == ["Ops", "Ops > Ana"])
}

@Test func datesWithTwoReadingsStopOnlyWhatNeedsThem() throws {
  let text = "id,name,title,hired,left\n1,Ana Li,Clerk,01/02/2015,03/04/2020\n"
  #expect(try read(text).people[0].isInactive)
  #expect(try failure { try read(text).asOf("2020-03-15") }.remedy.contains("dates=dmy"))
  #expect(try Statistics(of: read(text + "2,Bo Ek,Clerk,31/01/2016,\n").asOf("2020-03-15")).peopleCount == 2)
  #expect(
    try failure { try read("id,name,title\n1,Ana Li,Clerk\n").asOf("2020-03-15") }.remedy.contains("people.hired"))
}

private let jobs = """
  Key,Boss Key,Name,Email,Division,Team,Effective Date,Seq,Status,pay
  1,,Ada Voss,ada@x.example,Board,,2015-01-01,0,Active,9
  5,1,Ben Oke,ben@x.example,Works,Water,2020-01-01,1,Active,7
  2,1,Ben Oke,ben@x.example,Works,Parks,2016-01-01,0,Active,5
  6,1,Ben Oke,ben@x.example,Works,Roads,2020-01-01,0,Active,6
  3,2,Cy Lund,cy@x.example,Works,Parks,2017-01-01,0,Active,3
  4,2,Cy Lund,cy@x.example,Works,Parks,2018-01-01,0,Terminated,3
  7,5,Cy Lund,cy@x.example,Works,Water,2021-01-01,0,Active,4
  """

@Test(arguments: [nil, ExportFormat.xml, .json])
func datedRowsAreOnePersonAsTheRowInEffectSays(format: ExportFormat?) throws {
  let source = try read(jobs, map: ["people.id=Key", "people.manager=Boss Key"])
  let organization = try format.map(source.readBack) ?? source
  func people(on day: String) throws -> [String] {
    try organization.asOf(day).cells(
      "name,department,manager,pay", Selection(hierarchy: .manager, conditions: [.field("depth", isAbove: "0")]))
  }
  #expect(organization.people.count == 3)
  #expect(organization.faults == [])
  #expect(try organization.paths(Selection(hierarchy: .department)).count == 6)
  #expect(try people(on: "2017-12-31") == ["Ben Oke,Parks,Ada Voss,5", "Cy Lund,Parks,Ben Oke,3"])
  #expect(try people(on: "2020-01-01") == ["Ben Oke,Water,Ada Voss,7"])
  #expect(try people(on: "2021-01-01") == ["Ben Oke,Water,Ada Voss,7", "Cy Lund,Water,Ben Oke,4"])
  let changes = try Comparison(
    from: organization.asOf("2019-06-30"), to: organization.asOf("2021-06-30"), fields: FieldList(parsing: "pay")
  ).changes
  #expect(
    changes.filter { $0.node.kind == .person }.map { "\($0.kind) \($0.node.name)" } == [
      "moved Ben Oke", "changed Ben Oke", "added Cy Lund",
    ])
}

@Test func someoneHiredTwiceIsOnePerson() throws {
  let organization = try read(
    "id,name,title,Hire Date,Termination Date\n1,Ana Li,Clerk,2015-01-01,2016-06-30\n1,Ana Li,Lead,2019-01-01,\n")
  #expect(organization.people.map(\.title) == ["Lead"])
  #expect(
    try ["2016-06-30", "2016-07-01", "2019-01-01"].map { try organization.asOf($0).cells("title") } == [
      ["Clerk"], [], ["Lead"],
    ])
}

@Test func twoJobsAtOnceAreNoHistory() throws {
  let organization = try read(
    "id,name,department,Start Date,End Date\n1,Ana Li,Ops,2015-01-01,\n1,Ana Li,Sales,2019-01-01,\n")
  #expect(try organization.paths().count == 4)
}

@Test func departmentsHaveHistoriesToo() throws {
  let units =
    "id,pid,name,Valid From,Valid To\n1,,HQ,2010-01-01,\n2,1,Parks Dept,2010-01-01,2019-12-31\n2,1,Water Dept,2020-01-01,\n3,1,Roads Dept,2010-01-01,2015-12-31\n"
  let organization = try read(units, named: "departments.csv")
  #expect(try organization.paths() == ["HQ", "HQ > Water Dept"])
  #expect(
    try organization.readBack(from: .json).asOf("2015-12-31").paths().sorted() == [
      "HQ", "HQ > Parks Dept", "HQ > Roads Dept",
    ])
}

@Test func datesThatCannotBeRightAreNotices() throws {
  let plain = try read(
    "id,name,manager,hired,left\n1,Ana Li,,2015-01-01,2020-01-01\n2,Bo Ek,1,2019-01-01,2018-01-01\n3,Cy Oz,2,soon,\n")
  #expect(plain.faults == ["3: inactive-manager", "3: date-order", "4: unreadable-date"])
  #expect(plain.problems().map(\.severity) == [.warning, .notice, .notice])
  let dated = try read(
    "id,name,title,Valid From,Valid To\n1,Ana Li,Clerk,2015-01-01,2020-06-30\n1,Ana Li,Lead,2020-01-01,\n2,Bo Ek,Rep,2019-01-01,2018-01-01\n"
  )
  #expect(dated.faults == ["3: overlapping-rows", "4: date-order"])
}

@Test(arguments: [
  ("staff-2026-01.csv", "2026-01-31"), ("hr_20260115.xlsx", "2026-01-15"), ("v2 202602.csv", "2026-02-28"),
  ("Jan 2026.csv", "2026-01-31"), ("2026-Q1.csv", "2026-03-31"), ("Q2 2026.csv", "2026-06-30"),
  ("31.01.2026.csv", "2026-01-31"),
  ("2026年3月.csv", "2026-03-31"), ("staff2025.csv", "2025-12-31"), ("01-02-2026.csv", nil), ("staff (3).csv", nil),
])
func aSnapshotIsDatedByItsName(name: String, day: String?) { #expect(Day(inName: name)?.description == day) }

@Test func aReportListedByIDIsNoEarlierRowOfThatPerson() throws {
  let organization = try read(
    """
    [{"employeeId": "a1", "name": "Ada Voss", "effectiveDate": "2019-04-01",
      "directReports": [{"employeeId": "b2"}, {"employeeId": "c3"}]},
     {"employeeId": "b2", "name": "Ben Oke", "effectiveDate": "2020-01-01"},
     {"employeeId": "c3", "name": "Cy Lund", "effectiveDate": "2021-01-01"}]
    """)
  #expect(try organization.node(named: "Ada Voss").reports.map(\.name) == ["Ben Oke", "Cy Lund"])
}

@Test(arguments: ["工号,姓名,状态\n1,王小明,在职\n2,李美玲,离职\n", "工號,姓名,狀態\n1,王小明,在職\n2,李美玲,離職\n"])
func aLeaverIsKnownInBothChineseScripts(text: String) throws {
  #expect(try read(text).people.map(\.isInactive) == [false, true])
}

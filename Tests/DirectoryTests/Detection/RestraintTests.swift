import Testing

@testable import Directory

/// Columns and tables that look like a part of the tree, and are not.
@Suite struct RestraintTests {
  private static let names = ["Maria Voss", "John Dunn", "Anna Berg", "Omar Fry", "Lena Moss", "Paul Ashby"]

  @Test(arguments: ["Performance Manager", "isManagedBy"])
  func aWordOfAnotherMatterDoesNotHideAManager(heading: String) throws {
    let rows = Self.names.enumerated().map { "E\($0 + 1),\($1),\($0 == 0 ? "" : "E\(($0 + 1) / 2)")\n" }
    let staff = try detect("id,name,\(heading)\n" + rows.joined())
    #expect(staff.person(id: "E4")?.manager?.name == "John Dunn")
  }

  @Test func aCaptionInAListOfRecordsIsNoPerson() throws {
    let staff = try detect(#"["Exported today", {"id": 1, "name": "Maria Voss", "department": "Sales"}]"#)
    #expect(staff.people.map(\.name) == ["Maria Voss"])
  }

  @Test func aFilledProfileSaysNothingOfThePost() throws {
    let staff = try detect("Name,Profile Filled\nMaria Voss,Yes\nJohn Dunn,No\n")
    #expect(staff.basis.employedCount == 2)
  }

  @Test func aFlagIsNoManager() throws {
    let rows = Self.names.enumerated().map { "\($0 + 1),\($1),\($0 == 0 ? 0 : 1)\n" }
    let staff = try detect("id,name,is_super_user\n" + rows.joined())
    #expect(staff.people.allSatisfy { $0.manager == nil })
  }

  @Test func codesOfMinistriesAreNoParentsThoughIDsCountTheRows() throws {
    let rows = (1...120).map { "\($0),Agency for Topic \($0),\($0 % 5 == 0 ? "" : String(100 + $0 % 19))\n" }
    #expect(try detect("id,name,ministry\n" + rows.joined()).setting("departments.parent") == nil)
  }

  @Test func aListOfManagersHasTheirOwnIDs() throws {
    let rows = Self.names.enumerated().map { "M\($0 + 11),\($1)\n" }
    #expect(try detect("Manager ID,Full Name\n" + rows.joined()).setting("people.manager") == nil)
  }

  @Test func aFewValuesThroughoutAreNoNames() throws {
    let rows = (1...30).map { "E\($0),Sales,\(["Blue Band", "Amber Band"][$0 % 2])\n" }
    #expect(try detect("Employee ID,Department,Stratum\n" + rows.joined()).names.contains("E7"))
  }

  @Test func rowsWithPersonalDetailsArePeopleThoughNothingNamesThem() throws {
    let rows = (1...12).map { "\(20 + $0),\(["F", "M"][$0 % 2]),\(["Sales", "Finance", "Legal"][$0 % 3])\n" }
    #expect(try detect("Age,Gender,Department\n" + rows.joined()).people.count == 12)
  }

  @Test func sparseColumnsBesideNamesAreNoOutline() throws {
    let club = try detect(
      lines: "First Name,Last Name,Coaches,Plays", "Maria,Voss,Keepers,", "John,Dunn,,Striker", "Anna,Berg,,Keeper",
      "Omar,Fry,Fitness,", "Lena,Moss,,Winger")
    #expect(try club.tree() == ["Anna Berg", "John Dunn", "Lena Moss", "Maria Voss", "Omar Fry"])
  }

  @Test func aListOfUnitsHoldsNoPeopleThoughSomeAreCalledLikeThem() throws {
    let units = try detect(
      """
      {"organisationUnits":[{"id":"a","name":"Health Service"},{"id":"b","name":"Lake Mark","parent":"a"},
      {"id":"c","name":"North Clinic","parent":"a"},{"id":"d","name":"Port James","parent":"b"}]}
      """)
    #expect(units.people.isEmpty)
  }

  @Test func emergencyContactsAreNoReports() throws {
    let staff = try detect(
      """
      [{"employee_id":"E1","email":"a@firm.example","emergency_contact":{"full_name":"Maria Voss"}},
      {"employee_id":"E2","email":"b@firm.example","emergency_contact":{"full_name":"John Dunn"}}]
      """)
    #expect(staff.names == ["a@firm.example", "b@firm.example"])
  }

  @Test func aListThatOnlyWrapsOthersIsNoRecord() throws {
    let staff = try detect(
      #"[{"mvoss":{"name":"Maria Voss","position":"Clerk"},"jdunn":{"name":"John Dunn","position":"Buyer"}}]"#)
    #expect(try staff.tree() == ["John Dunn", "Maria Voss"])
  }

  @Test func addressesOnTheWebAreNoPaths() throws {
    let agencies = try detect(
      lines: "Agency,Reach", "Roads Authority,See http://gov.example/roads",
      "Ports Authority,See http://gov.example/ports")
    #expect(try agencies.tree() == ["Ports Authority", "Roads Authority"])
  }

  @Test func aWorkingCopyOfASheetAddsNobody() throws {
    let book = try read(
      workbook([
        "Cleaned": ["Name,Department,Title", "Voss Maria,Sales,Clerk", "Dunn John,Legal,Counsel"],
        "Raw": ["Name,Department,Title,Batch", "VOSS; MARIA,SALES,CLERK,7", "DUNN; JOHN,LEGAL,COUNSEL,7"],
      ]))
    #expect(book.names == ["DUNN; JOHN", "VOSS; MARIA"], "the sheet with all the columns is the one to keep")
  }

  @Test func aKeyThatCouldBeAFieldLosesNobody() throws {
    let lists = ["TechCorp": "Maria Voss", "DesignWorks": "John Dunn", "ProjectLead": "Anna Berg"]
    let staff = try detect(
      "{" + lists.sorted(by: <).map { #""\#($0)": [{"name": "\#($1)", "job": "Clerk"}]"# }.joined(separator: ",") + "}")
    #expect(staff.names == ["Anna Berg", "John Dunn", "Maria Voss"])
  }

  @Test(arguments: ["Code,,Unit,per year,per week", "Code,Name,Unit,per year,per week"])
  func theLowerHalfOfTheHeadingsIsNoPerson(half: String) throws {
    let staff = try detect(
      lines: "Staff,Name,Department,Pay,Hours", half, "A1,Maria Voss,Sales,300,40", "A2,John Dunn,Legal,280,32")
    #expect(staff.names == ["John Dunn", "Maria Voss"])
  }

  @Test func aPersonWhosePayIsNotSettledIsNoHeading() throws {
    let staff = try detect(
      lines: "Name,Department,Pay,Hours", "Anna Berg,Sales,TBC,part time", "Maria Voss,Sales,300,40",
      "John Dunn,Legal,280,32")
    #expect(staff.people.count == 3)
  }

  @Test func aFlagOfManagersLeavesRoomForEdges() throws {
    let staff = try read(
      """
      {"nodes": [{"id": "Maria Voss", "manager": "yes"}, {"id": "John Dunn", "manager": "no"}, {"id": "Anna Berg", "manager": "no"}],
       "edges": [{"source": "Maria Voss", "target": "John Dunn"}, {"source": "Maria Voss", "target": "Anna Berg"}]}
      """)
    #expect(try staff.tree().contains("Maria Voss > John Dunn"))
  }

  @Test func membersMayBeKnownOnlyByTheirAddresses() throws {
    let units = try read(#"[{"name": "Sales", "employeeIds": ["a@x.example", "b@x.example"]}, {"name": "Legal"}]"#)
    #expect(try units.tree().contains("Sales > b@x.example"))
  }

  @Test func aBareNameAmongRecordsIsOneOfThem() throws {
    let staff = try read(
      "name: Ana Li\ntitle: CEO\nreports:\n- name: Bo Chen\n  title: CTO\n  reports: [Cy Diaz]\n- Di Eng\n")
    #expect(try staff.tree() == ["Ana Li", "Ana Li > Bo Chen", "Ana Li > Bo Chen > Cy Diaz", "Ana Li > Di Eng"])
  }

  @Test func aNameMayLieInATableThatLaysOutItsCell() throws {
    let staff = try read("<table><tr><th>name<tr><td>Ana Li<tr><td><table><tr><td><img><td>Cy Diaz</table></table>")
    #expect(staff.names == ["Ana Li", "Cy Diaz"])
  }

  @Test func aSummaryByDepartmentAddsNoDepartments() throws {
    let book = try read(
      workbook([
        "Staff": ["Name,Department", "Maria Voss,Sales", "John Dunn,Legal"],
        "Turnover": ["Department,Exits", "All,3", "Sales,1", "Legal,2"],
      ]))
    #expect(try book.tree() == ["Legal", "Legal > John Dunn", "Sales", "Sales > Maria Voss"])
  }

  @Test func someoneMayBeMarkedInTwoDepartments() throws {
    let staff = try detect(
      lines: "Name,Sales,Finance,Kiln", "Maria Voss,X,X,", "John Dunn,,X,", "Anna Berg,,,X", "Omar Fry,X,,X")
    #expect(try staff.tree().contains("Kiln > Anna Berg"))
  }

  @Test func aCodeThatRepeatsIsNoIDBesideAKey() throws {
    let units = try detect(lines: "code,orgKey,name", "7,101,Roads Office", "7,102,Ports Office", "8,103,Tolls Office")
    #expect(units.setting("departments.id") == "orgKey")
  }

  @Test func aCompanyGoesByItsNameAndNotByItsHeadquarters() throws {
    let firm = try detect(
      #"{"company":"Oakhill","headquarters":"Leeds","departments":[{"name":"Sales"},{"name":"Legal"},{"name":"Kiln"}]}"#
    )
    #expect(try firm.tree().contains("Oakhill > Sales"))
  }

  @Test func aBareListOfNamesIsAFlatDirectory() throws {
    #expect(try detect(#"["Roads Authority","Ports Authority"]"#).tree() == ["Ports Authority", "Roads Authority"])
  }

  @Test func aCompanysListOfAllItsPeopleAddsNobody() throws {
    let firm = try detect(
      """
      {"name":"Oakhill","departments":[{"name":"Sales","workers":[{"name":"Maria Voss","position":"Clerk"}]},
      {"name":"Legal","workers":[{"name":"John Dunn","position":"Counsel"}]}],
      "workers":[{"name":"Maria Voss","position":"Clerk"},{"name":"John Dunn","position":"Counsel"}]}
      """)
    #expect(firm.names == ["John Dunn", "Maria Voss"])
  }
}

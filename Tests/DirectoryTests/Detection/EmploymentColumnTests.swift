import Testing

@testable import Directory

@Suite struct EmploymentColumnTests {
  private func employments(_ organization: Organization) -> [Employment] {
    organization.people.compactMap(\.employment)
  }

  @Test func eachSpellMayHaveColumnsOfItsOwn() throws {
    let staff = try detect(
      lines: "Name,Hire Date 1,Term Date 1,Hire Date 2,Term Date 2", "Ida Voss,2010-01-04,,,",
      "Raf Dunn,2010-01-04,2012-05-31,,", "Eli Moss,2010-01-04,2012-05-31,2015-03-02,",
      "Kit Fry,2010-01-04,2012-05-31,2015-03-02,2019-08-30")
    #expect(employments(staff) == [.working, .left, .working, .left])
  }

  @Test(arguments: [
    ("active", "t", "f"), ("is_deleted", "f", "t"), ("deleted", "0", "2"),
    ("Status [READ ONLY]", "Active", "Terminated"),
  ])
  func aLeaverIsMarkedAsTheSystemWritesIt(heading: String, working: String, left: String) throws {
    let staff = try detect(lines: "Name,\(heading)", "Ida Voss,\(working)", "Raf Dunn,\(left)")
    #expect(employments(staff) == [.working, .left])
  }

  @Test func aStatusOfTBesideAIsALeavers() throws {
    #expect(employments(try detect(lines: "Name,Status", "Ida Voss,A", "Raf Dunn,T")) == [.working, .left])
  }

  @Test func aUnixAccountExpiresAfterACountOfDays() throws {
    let staff = try detect(lines: "cn,shadowExpire", "Ida Voss,-1", "Raf Dunn,1", "Eli Moss,18000", "Kit Fry,99999")
    #expect(employments(staff) == [.working, .left, .left, .working])
  }

  @Test func aDateMayBeAnObject() throws {
    let staff = try detect(
      """
      [{"name":"Ida Voss","terminationDate":null},
      {"name":"Raf Dunn","terminationDate":{"year":2021,"month":3,"day":4}},
      {"name":"Eli Moss","terminationDate":{"year":2020,"month":"MAY","monthValue":5,"dayOfMonth":9}}]
      """)
    #expect(employments(staff) == [.working, .left, .left])
  }

  @Test func anAccountThatIsLockedForGoodIsClosed() throws {
    let staff = try detect(
      lines: "cn,pwdAccountLockedTime", "Ida Voss,", "Raf Dunn,000001010000Z", "Eli Moss,20240105093000Z",
      "Kit Fry,000001010000Z")
    #expect(employments(staff) == [.working, .left, .working, .left])
  }

  @Test func aPostThatIsNotFilledIsAVacancy() throws {
    let posts = try detect(lines: "Name,Title,Filled", "Ida Voss,Clerk,Yes", "Raf Dunn,Buyer,No")
    #expect(posts.basis.employedCount == 1)
  }

  @Test(arguments: [
    ("Fiscal Year", "FY23", "FY24"), ("Year,Month", "2024,1", "2024,2"), ("Month,Year", "May,2024", "June,2024"),
  ])
  func snapshotsMayBeNamedByTheirPeriods(headings: String, first: String, last: String) throws {
    let staff = try detect(
      lines: "\(headings),id,name", "\(first),1,Ida Voss", "\(first),2,Raf Dunn", "\(last),1,Ida Voss")
    #expect(staff.person(id: "2")?.employment == .left)
    #expect(staff.basis.employedCount == 1)
  }

  @Test func aColumnOfContractsMaySayWhoIsContingent() throws {
    let staff = try detect(lines: "Name,Contract", "Ida Voss,Permanent", "Raf Dunn,Contractor")
    #expect(staff.basis.contingentCount == 1)
  }
}

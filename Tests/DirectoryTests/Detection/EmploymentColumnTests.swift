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

  @Test func aUnixAccountExpiresAfterACountOfDays() throws {
    let staff = try detect(lines: "cn,shadowExpire", "Ida Voss,-1", "Raf Dunn,1", "Eli Moss,18000", "Kit Fry,99999")
    #expect(employments(staff) == [.working, .left, .left, .working])
  }

  @Test func aColumnOfContractsMaySayWhoIsContingent() throws {
    let staff = try detect(lines: "Name,Contract", "Ida Voss,Permanent", "Raf Dunn,Contractor")
    #expect(staff.basis.contingentCount == 1)
  }
}

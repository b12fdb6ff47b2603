import Directory
import Foundation
import Testing
import TreeOutline

/// These use only what a program outside the package can.
struct PublicAPITests {
  let organization: Organization

  init() throws {
    organization = try Organization(records: [
      Record(.department, id: "1", name: "Acme"), Record(.department, id: "2", name: "Sales", departmentID: "1"),
      Record(.person, id: "1", name: "Ana Li", departmentID: "1", fields: ["Cost Center": "007"]),
      Record(.person, id: "2", name: "Bo \"B\" Ek", title: "Rep", departmentID: "2", managerID: "1"),
    ])
  }

  @Test func recordsInMemoryAreLinked() throws {
    let ana = try #require(organization.person(id: "1"))
    #expect(ana.reports.map(\.name) == ["Bo \"B\" Ek"])
    #expect(ana[field: "cost center"] == "007")
    #expect(ana[field: "pay"] == nil)
    #expect(organization.department(id: "1")?.children.map(\.name) == ["Ana Li", "Sales"])
    #expect(organization.person(id: "3") == nil)
    let loop = try Organization(records: [
      Record(.person, id: "1", name: "Ana", managerID: "2"), Record(.person, id: "2", name: "Bo", managerID: "1"),
    ])
    #expect(loop.problems().map(\.code) == [.cycle])
  }

  @Test func typedStepsMakeAnotherOrganization() throws {
    let planned = try organization.applying(
      Plan(steps: [
        .addVacancy("Lead", to: "Ana Li", fields: ["cost center": "8"]), .move("person:2", to: "Lead"),
        .remove("Sales"),
      ]))
    #expect(planned.person(id: "2")?.manager?.isVacant == true)
    #expect(planned.person(id: "2")?.departments.map(\.name) == ["Acme"])
    #expect(organization.person(id: "2")?.manager?.name == "Ana Li")
  }

  @Test func rowsCanBeStoredAndShownInAnOutline() throws {
    let listing = try organization.listing()
    #expect(try JSONDecoder().decode([Listing.Item].self, from: JSONEncoder().encode(listing.items)) == listing.items)
    #expect(Set(listing.map(\.id)).count == 4)
    #expect(try listing.outline(expandLevel: 1).rows.map(\.id) == ["department:1", "department:2", "person:1"])
  }

  @Test func someoneInTwoDepartmentsIsInTheOutlineTwice() throws {
    let twice = try Organization(reading: [.bytes("id,name,department\n1,Ana Li,Ops;Sales\n".utf8, name: "a.csv")])
    #expect(try twice.listing().outline(expandLevel: 1).rows.map(\.item.name) == ["Ops", "Ana Li", "Sales", "Ana Li"])
  }

  @Test func aSelectionStartsAtANode() throws {
    var selection = Selection()
    selection.rootNode = organization.department(id: "2")
    #expect(try organization.listing(selection).map(\.node.name) == ["Sales", "Bo \"B\" Ek"])
    #expect(throws: DirectoryError.self) { try organization.applying(Plan()).listing(selection) }
  }

  @Test func theSchemaIsValues() throws {
    let read = try Organization(reading: [.bytes("Name,Boss,Pay\nAna Li,,5\nBo Ek,Ana Li,4\n".utf8, name: "a.csv")])
    #expect(read.columns.map(\.name) == ["Name", "Boss", "Pay"])
    #expect(read.columns.map(\.roles) == [["people.name"], ["people.manager"], []])
  }

  @Test func readingReportsAndCanBeCancelled() {
    var fractions: [Double] = []
    #expect(throws: CancellationError.self) {
      try Organization(reading: [.bytes("name\nAna\n".utf8, name: "a.csv")]) { progress in
        fractions.append(progress.fraction)
        if fractions.count == 2 { throw CancellationError() }
      }
    }
    #expect(fractions == [0, 1.0 / 3])
  }

  @Test func errorsNameNoFlagOrCommand() throws {
    let failing: [() throws -> Any] = [
      { try organization.node(named: "zzzzzz") }, { try organization.asOf(.today) },
      { try organization.listing(Selection(hierarchy: .manager, root: "Sales")) },
      { try Organization(reading: [.bytes("1,2\n3,4\n".utf8, name: "a.csv")]) },
      { try Plan().rewrite(.bytes("<a><user name='Ana'/></a>".utf8, name: "a.xml")) },
    ]
    for work in failing {
      let text = try #require(throws: DirectoryError.self) { _ = try work() }.description
      #expect(!text.contains("--") && !text.contains("`orgdir"), "\(text)")
    }
  }
}

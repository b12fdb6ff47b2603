import Testing

@testable import Directory

private let posts = """
  id,name,Title,department,FTE,Salary,Currency
  1,Ana Li,Chief,Office,1,900,USD
  2,Bo Ek,Teacher,Science,0.5,400,USD
  2,Bo Ek,Coach,Sport,0.5,100,USD
  """

@Test(arguments: [nil, ExportFormat.json], ["department", "Title"])
func eachPostIsChargedToItsOwnGroup(format: ExportFormat?, field: String) throws {
  let organization = try format.map(read(posts).readBack) ?? read(posts)
  let table = try PivotTable(of: organization, rows: [field], values: [.sum("Salary"), .sum("FTE"), .people])
  let rows = table.rowKeys.indices.map { table.values(row: $0).compactMap(\.number) }
  #expect(Set(rows) == [[900, 1, 1], [400, 0.5, 1], [100, 0.5, 1]])
  #expect(table.values().map(\.number) == [1400, 2, 2])
}

@Test func aDepartmentIsChargedOnlyForItsOwnPost() throws {
  let statistics = try Statistics(of: read(posts), selection: Selection(hierarchy: .department), summing: "Salary")
  #expect(statistics.groups.map(\.sum) == [900, 400, 100])
  #expect(statistics.sum?.total == 1400)
}

@Test func postsInTwoCurrenciesAreNotAdded() throws {
  let text = posts.replacing("100,USD", with: "100,JPY")
  #expect(try Statistics(of: read(text), summing: "Salary").sum?.byUnit == ["USD": 1300, "JPY": 100])
}

@Test func aSecondTitleIsFound() throws { #expect(try read(posts).ids(Selection(query: "coach")).contains("2")) }

@Test func withNoIDsANameAndAnAddressAreOnePerson() throws {
  let text = "name,email,title\nBo Ek,b@x.example,Teacher\nBo Ek,b@x.example,Coach\nCy Oz,b@x.example,Clerk\n"
  #expect(try read(text).people.map(\.name) == ["Bo Ek", "Cy Oz"])
}

@Test func aLinkThatHasEndedPlacesNobody() throws {
  let organization = try read(files: [
    "employees.csv": "emp_no,name\n101,Ana Li\n102,Bo Ek\n", "departments.csv": "dept_no,dept_name\nd1,Sales\nd2,Ops\n",
    "dept_emp.csv": "emp_no,dept_no,to_date\n101,d1,2015-01-01\n101,d2,9999-01-01\n102,d1,9999-01-01\n",
  ])
  #expect(try organization.tree() == ["Ops", "Ops > Ana Li", "Sales", "Sales > Bo Ek"])
}

@Test func twoPositionsOfOneHolderAreOnePerson() throws {
  let organization = try read(
    """
    Position ID,Name,Email,Title,Reports To Position ID
    P1,Ana Li,a@x.example,Chief,
    P2,Bo Ek,b@x.example,Teacher,P1
    P3,Bo Ek,b@x.example,Coach,P1
    P4,Cy Oz,c@x.example,Trainer,P3
    """)
  #expect(try organization.paths() == ["Ana Li", "Ana Li > Bo Ek", "Ana Li > Bo Ek > Cy Oz"])
}

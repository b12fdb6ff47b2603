import Testing

@testable import Directory

private let units = "id,name,parent_id\n1,Acme,\n2,Eng,1\n3,Ops,1\n"
private let users = "id,name,email\n1,Ana,a@x.example\n2,Bo,b@x.example\n3,Cy,c@x.example\n"

@Test func aTableOfLinksPlacesPeopleWithTheMainDepartmentFirst() throws {
  let links = "id,user_id,department_id,is_primary\n7,1,2,1\n8,2,2,0\n9,2,3,1\n10,3,1,1\n"
  let files: KeyValuePairs = ["departments.csv": units, "user_departments.csv": links, "users.csv": users]
  let organization = try read(files: files)
  #expect(organization.problems().isEmpty)
  #expect(
    try organization.text(.paths, Selection(query: "x.example"))
      == "Acme / Eng / Ana\nAcme / Eng / Bo\nAcme / Ops / Bo\nAcme / Cy\n")
  #expect(try organization.node(named: "Bo").departments.map(\.name) == ["Ops", "Eng"])
  #expect(organization.interpretation.contains("# Table that adds to the records: user_departments.csv, 4 rows"))

  let mapping = organization.interpretation.split(separator: "\n").filter { !$0.hasPrefix("#") }.map(String.init)
  #expect(try read(files: files, map: mapping).paths() == organization.paths())
}

@Test func linksInOneDumpGiveDepartmentsHeadsAndManagers() throws {
  let organization = try read(
    """
    {"employees":[{"emp_no":1,"name":"Ana"},{"emp_no":2,"name":"Bo"}],
     "departments":[{"dept_no":"d1","dept_name":"Eng"},{"dept_no":"d2","dept_name":"Ops"}],
     "dept_manager":[{"emp_no":2,"dept_no":"d1"}],
     "dept_emp":[{"emp_no":1,"dept_no":"d1"},{"emp_no":2,"dept_no":"d2"}],
     "reporting":[{"emp_no":2,"manager_id":1}]}
    """)
  #expect(organization.problems().isEmpty)
  #expect(try organization.node(named: "Ana").departments.map(\.name) == ["Eng"])
  #expect(try organization.node(named: "Bo").manager?.name == "Ana")
  #expect(try organization.node(named: "Eng").head?.name == "Bo")
}

@Test func aLinkForNobodyIsReported() throws {
  let links = "user_email,department,end_date\na@x.example,Eng,\nb@x.example,Ops,2020-01-01\nz@x.example,Eng,\n"
  let organization = try read(files: ["users.csv": users, "members.csv": links])
  #expect(organization.people.map(\.name) == ["Ana", "Bo", "Cy"])
  let problems = organization.problems().filter { $0.location.file == "members.csv" }
  #expect(
    problems.map { "\($0.location) \($0.code)" } == ["members.csv:4 missing-link"])
}

@Test func historyDoesNotMovePeopleWhoHaveADepartment() throws {
  let organization = try read(files: [
    "departments.csv": units, "staff.csv": "employee_id,name,department_id\n1,Ana,2\n",
    "job_history.csv": "employee_id,start_date,department_id\n1,2001-01-01,3\n",
  ])
  #expect(organization.people.flatMap(\.departments).map(\.name) == ["Eng"])
  #expect(organization.problems().map(\.code) == [.unusedData])
}

@Test func oneTableOfLinksMayGiveBothDepartmentAndManager() throws {
  let links = "employee_id,dept_id,manager_id\n1,1,\n2,2,1\n3,2,2\n"
  let organization = try read(files: ["departments.csv": units, "users.csv": users, "assignments.csv": links])
  #expect(organization.problems().isEmpty)
  #expect(
    organization.people.map { "\($0.departments) \($0.manager?.name ?? "")" } == ["[Acme] ", "[Eng] Ana", "[Eng] Bo"])
}

@Test func namelessRowsAboutOthersAreStillPeople() throws {
  let organization = try read(files: ["users.csv": users, "more.csv": "user_id,manager_id\n8,1\n9,8\n"])
  #expect(organization.people.count == 5)
}

import Testing

@testable import Directory

/// A made-up export, and the people that it must give, each under their path in the default hierarchy.
struct Shape: CustomTestStringConvertible, Sendable {
  let testDescription: String
  let text: String
  let people: [String]

  init(_ name: String, _ text: String, _ people: String...) {
    (testDescription, self.text, self.people) = (name, text, people)
  }
}

private let structured: [Shape] = [
  Shape(
    "two lists in an envelope",
    #"{"code":0,"data":{"depts":[{"id":1,"name":"HQ"}],"staff":[{"id":1,"DeptID":1,"name":"Ana"}]}}"#, "HQ > Ana"),
  Shape(
    "lists of items",
    "<r><departments><item id='1' name='HQ'/></departments><users><item id='1' pid='1' name='Ana'/></users></r>",
    "HQ > Ana"),
  Shape(
    "a pid that matches no department", #"{"users":[{"id":1,"name":"Ana"},{"id":2,"pId":1,"name":"Bo"}]}"#, "Ana",
    "Ana > Bo"),
  Shape(
    "children of a titled root",
    #"{"name":"Ana","title":"CEO","children":[{"name":"Bo","title":"CTO","children":[{"name":"Cy","children":[{"name":"Di"}]}]}]}"#,
    "Ana", "Ana > Bo", "Ana > Bo > Cy", "Ana > Bo > Cy > Di"),
  Shape(
    "reports under an unknown key", #"{"name":"Ana","role":"CEO","manages":[{"name":"Bo","role":"VP"}]}"#, "Ana",
    "Ana > Bo"),
  Shape(
    "reports called a team", #"[{"name":"Ana","title":"CEO","team":[{"name":"Bo","team":[{"name":"Cy"}]}]}]"#, "Ana",
    "Ana > Bo", "Ana > Bo > Cy"),
  Shape(
    "past jobs are not reports", #"[{"name":"Ana","title":"CEO","jobs":[{"name":"Acme","title":"VP","since":1}]}]"#,
    "Ana"),
  Shape(
    "a person inside each node",
    #"{"id":1,"person":{"name":"Ana","title":"CEO"},"children":[{"id":2,"person":{"name":"Bo"}}]}"#, "Ana", "Ana > Bo"),
  Shape(
    "text inside each node", #"{"tree":{"text":{"name":"Ana","title":"CEO"},"children":[{"text":{"name":"Bo"}}]}}"#,
    "Ana", "Ana > Bo"),
  Shape(
    "records with a model",
    "<r><record id='a' model='hr.department'><field name='name'>Ops</field></record><record id='b' model='hr.employee'><field name='name'>Ana</field><field name='department_id' ref='a'/></record></r>",
    "Ops > Ana"),
  Shape(
    "other sorts of worker", "<org><dept name='Ops'><contractor name='Ana'/><temp name='Bo' title='x'/></dept></org>",
    "Ops > Ana", "Ops > Bo"),
  Shape(
    "groups as keys", #"{"Sales":[{"name":"Ana","title":"x"}],"Night":[{"name":"Bo","title":"y"}]}"#, "Sales > Ana",
    "Night > Bo"),
  Shape(
    "people in the root above an extract",
    #"{"departments":[{"id":2,"pid":1,"name":"Ops"}],"users":[{"name":"Ana","dept_id":1},{"name":"Bo","dept_id":2}]}"#,
    "Ops > Bo", "Ana"),
  Shape(
    "reports inside a department",
    #"{"departments":[{"name":"Ops","employees":[{"name":"Ana","reports":[{"name":"Bo"}]}]}]}"#, "Ops > Ana", "Ops > Bo"
  ),
  Shape(
    "a named company around its departments",
    #"{"company":{"name":"Acme","departments":[{"name":"Ops","teams":[{"name":"Night","members":[{"name":"Ana"}]}]}]}}"#,
    "Acme > Ops > Night > Ana"),
  Shape(
    "a named envelope is no root",
    #"{"name":"Export","users":[{"id":1,"name":"Ana"},{"id":2,"name":"Bo","manager":1}]}"#, "Ana", "Ana > Bo"),
  Shape(
    "a tree with a type",
    #"[{"id":"d","type":"dept","label":"Ops","children":[{"id":"u","type":"user","label":"Ana"}]}]"#, "Ops > Ana"),
  Shape(
    "one run of ids",
    #"[{"id":1,"type":"department","name":"Ops"},{"id":2,"pid":1,"type":"person","name":"Ana"},{"id":3,"pid":2,"type":"person","name":"Bo"}]"#,
    "Ops > Ana", "Ops > Bo"),
  Shape(
    "a department as an object",
    #"[{"id":1,"name":"Ana","department":{"id":4,"name":"Ops"}},{"id":2,"name":"Bo","department":{"id":4,"name":"Ops"}}]"#,
    "Ops > Ana", "Ops > Bo"),
  Shape(
    "records keyed by id", #"{"a":{"name":"Ana","title":"Head"},"b":{"name":"Bo","title":"Clerk","manager":"a"}}"#,
    "Ana", "Ana > Bo"),
  Shape(
    "rows as lists", #"{"range":"A1:C3","values":[["ID","Name","Manager"],[1,"Ana"],[2,"Bo",1]]}"#, "Ana", "Ana > Bo"),
  Shape(
    "members by id", #"{"departments":[{"id":1,"name":"Ops","members":["a"]}],"users":[{"id":"a","name":"Ana"}]}"#,
    "Ops > Ana"),
  Shape(
    "members by name alone",
    #"{"departments":[{"name":"Ops","employees":["Ana","Bo"]},{"name":"HR","employees":["Cy"]}]}"#, "Ops > Ana",
    "Ops > Bo", "HR > Cy"),
  Shape(
    "members as bare elements",
    "<company><department name='Ops'><employee>Ana</employee><employee>Bo</employee></department></company>",
    "Ops > Ana", "Ops > Bo"),
  Shape(
    "a head described only in place",
    #"{"departments":[{"name":"Ops","manager":{"name":"Ana","title":"Head"},"employees":[{"name":"Bo"}]}]}"#,
    "Ops > Ana", "Ops > Bo"
  ),
  Shape(
    "managers nested as elements",
    "<org><manager name='Ana'><manager name='Bo'><employee name='Cy'/></manager></manager></org>", "Ana", "Ana > Bo",
    "Ana > Bo > Cy"),
  Shape(
    "one record under a wrapper", "<rows><row><id>1</id><firstName>Ana</firstName><lastName>Li</lastName></row></rows>",
    "Ana Li"),
  Shape(
    "typed elements",
    "<users type='array'><user><id type='integer'>1</id><name>Ana</name><manager-id nil='true'/></user><user><id type='integer'>2</id><name>Bo</name><manager-id type='integer'>1</manager-id></user></users>",
    "Ana", "Ana > Bo"),
  Shape(
    "JSON:API",
    #"{"data":[{"id":"1","type":"people","attributes":{"name":"Ana"}},{"id":"2","type":"people","attributes":{"name":"Bo"},"relationships":{"manager":{"data":{"id":"1","type":"people"}}}}]}"#,
    "Ana", "Ana > Bo"),
  Shape(
    "a small table among large ones",
    "<db><Orders><OrderID>1</OrderID><EmployeeID>1</EmployeeID></Orders><Orders><OrderID>2</OrderID></Orders><Products name='a'/><Products name='b'/><Employees EmployeeID='1' Name='Ana'/></db>",
    "Ana"),
  Shape(
    "Okta",
    #"[{"id":"00u1","status":"ACTIVE","type":{"id":"t"},"profile":{"firstName":"Ana","lastName":"Li","login":"a@x.example","employeeNumber":"7"},"credentials":{"provider":{"name":"OKTA"}}},{"id":"00u2","profile":{"firstName":"Bo","lastName":"Ek","managerId":"7","manager":"Ana Li"}}]"#,
    "Ana Li", "Ana Li > Bo Ek"),
  Shape(
    "Google Workspace",
    #"{"users":[{"id":"1","primaryEmail":"a@x.example","name":{"fullName":"Ana"},"orgUnitPath":"/"},{"id":"2","primaryEmail":"b@x.example","name":{"fullName":"Bo"},"orgUnitPath":"/","relations":[{"type":"manager","value":"a@x.example"}]}]}"#,
    "Ana", "Ana > Bo"),
  Shape(
    "Graph",
    #"{"value":[{"id":"b","displayName":"Bo","department":"Ops","manager":{"id":"a","displayName":"Ana","jobTitle":"Head"}},{"id":"a","displayName":"Ana","jobTitle":"Head"}]}"#,
    "Ana", "Ana > Bo"),
  Shape(
    "SCIM",
    #"{"Resources":[{"schemas":["urn:ietf:params:scim:schemas:core:2.0:User"],"id":"1","displayName":"Ana"},{"schemas":["urn:ietf:params:scim:schemas:core:2.0:User"],"id":"2","displayName":"Bo","urn:ietf:params:scim:schemas:extension:enterprise:2.0:User":{"employeeNumber":"9","manager":{"value":"1"}}},{"schemas":["urn:ietf:params:scim:schemas:core:2.0:Group"],"id":"3","displayName":"Admins"}]}"#,
    "Ana", "Ana > Bo"),
  Shape(
    "Keycloak",
    #"{"realm":"r","clients":[{"name":"x"},{"name":"y"}],"groups":[{"name":"a","path":"/a","subGroups":[{"name":"b","path":"/a/b"}]}],"users":[{"username":"ana","groups":["/a/b"]}]}"#,
    "a > b > ana"),
  Shape(
    "BambooHR",
    #"{"fields":[{"id":"displayName","type":"text","name":"Display name"},{"id":"jobTitle","type":"list","name":"Job title"}],"employees":[{"id":"1","displayName":"Ana Li"},{"id":"2","displayName":"Bo Ek","supervisor":"Li, Ana"}]}"#,
    "Ana Li", "Ana Li > Bo Ek"),
  Shape(
    "BambooHR XML",
    "<directory><fieldset><field id='displayName'>Display name</field></fieldset><employees><employee id='1'><field id='displayName'>Ana</field><field id='department'>Ops</field></employee></employees></directory>",
    "Ops > Ana"),
  Shape(
    "Workday",
    "<wd:Report_Data xmlns:wd='urn:x'><wd:Report_Entry><wd:Employee_ID>1</wd:Employee_ID><wd:Worker wd:Descriptor='Ana'><wd:ID wd:type='WID'>aa</wd:ID><wd:ID wd:type='Employee_ID'>1</wd:ID></wd:Worker></wd:Report_Entry><wd:Report_Entry><wd:Employee_ID>2</wd:Employee_ID><wd:Worker wd:Descriptor='Bo'/><wd:Manager wd:Descriptor='Ana'><wd:ID wd:type='WID'>aa</wd:ID><wd:ID wd:type='Employee_ID'>1</wd:ID></wd:Manager></wd:Report_Entry></wd:Report_Data>",
    "Ana", "Ana > Bo"),
  Shape(
    "WeCom",
    #"{"errcode":0,"department":[{"id":1,"name":"总部","parentid":0,"department_leader":["a"]}],"userlist":[{"userid":"a","name":"张伟","department":[1],"main_department":1,"is_leader_in_dept":[1]}]}"#,
    "总部 > 张伟"),
  Shape(
    "Feishu",
    #"{"departments":[{"open_department_id":"od-1","department_id":"D1","name":"研发","parent_department_id":"0"}],"users":[{"user_id":"a","open_id":"ou_a","name":"张伟","department_ids":["od-1"]}]}"#,
    "研发 > 张伟"),
]

private let tabular: [Shape] = [
  Shape(
    "titles, notes and totals",
    "Staff list\nExported:,1 May\n\nID,Name,Reports To\n1,Ana,\n,,\n2,Bo,1\nTotal,2,\n\nGenerated on 1 May 2026\n",
    "Ana", "Ana > Bo"),
  Shape(
    "a kind of its own for people",
    "Kind,ID,PID,Name,Depth,Path\ndepartment,1,,HQ,0,\nhuman,1,1,Ana,1,HQ\nhuman,2,1,Bo,1,HQ\n", "HQ > Ana", "HQ > Bo"),
  Shape(
    "row numbers beside ids", "#,Name,Employee Number,Manager Number\n1,Ana,1,\n2,Bo,3,1\n3,Cy,2,3\n", "Ana",
    "Ana > Bo", "Ana > Bo > Cy"),
  Shape("subtotals", "Department,Name,Title,FTE\nOps,Ana,Rep,1\nOps Total,,,1\nGrand Total,,,1\n", "Ops > Ana"),
  Shape("footers", "ID,Name,Title\n1,Ana,x\n\nRun by:,HR\nDo not distribute\n", "Ana"),
  Shape(
    "a possessive, and stray spaces", "id,name,Worker's Manager\n1,Ana Li,\n2,Bo,Ana  Li\n", "Ana Li", "Ana Li > Bo"),
  Shape(
    "a type of workplace", "Employee ID,Name,Title,Type,Manager ID\n1,Ana,CEO,Branch,False\n2,Bo,Dev,Branch,1\n", "Ana",
    "Ana > Bo"),
  Shape("descriptions as names", "Name,Job Title Description,Home Department Description\nAna,Rep,Ops\n", "Ops > Ana"),
  Shape("sep=", "sep=|\nid|name|manager\n1|Li, Ana|\n2|Bo|1\n", "Li, Ana", "Li, Ana > Bo"),
  Shape(
    "quoted line breaks and lone CRs", "id,name,manager\r1,\"A\nB\",\r2,\"C \"\"D\"\"\",1\r", "A\nB", "A\nB > C \"D\""),
  Shape("blank and repeated headings", ",Name,Name,Manager\n0,Ana,x,\n1,Bo,y,Ana\n", "Ana", "Ana > Bo"),
  Shape("the headings again", "id,name,manager\n1,Ana,\nid,name,manager\n2,Bo,1\n", "Ana", "Ana > Bo"),
  Shape(
    "group titles over the headings", "Person,,Line,\nID,Name,Manager ID,Site\n1,Ana,,x\n2,Bo,1,y\n", "Ana", "Ana > Bo"),
  Shape("a person called Total", "name,title,manager\nAna,Head,\nTotal,Clerk,Ana\n", "Ana", "Ana > Total"),
  Shape("bracketed headings", "[Employee ID],[Name],[Manager ID]\n1,Ana,\n2,Bo,1\n", "Ana", "Ana > Bo"),
  Shape("an edge list", "employee,manager\nAna,\nBo,Ana\n", "Ana", "Ana > Bo"),
  Shape("managers by login", "Name,sAMAccountName,Manager\nAna,ali,\nBo,bek,ali\n", "Ana", "Ana > Bo"),
  Shape(
    "managers by two name columns",
    "First Name,Last Name,Manager First Name,Manager Last Name\nAna,Li,,\nBo,Ek,Ana,Li\n", "Ana Li", "Ana Li > Bo Ek"),
  Shape("managers as name and id", "Employee ID,Worker,Manager\n7,Ana Li,\n8,Bo,Ana Li (7)\n", "Ana Li", "Ana Li > Bo"),
  Shape(
    "managers by post", "Position ID,Employee ID,Name,Reports To Position ID\nP1,7,Ana,\nP2,8,Bo,P1\n", "Ana",
    "Ana > Bo"),
  Shape("a flag called manager", "id,name,manager,supervisor id\n1,Ana,yes,\n2,Bo,no,1\n", "Ana", "Ana > Bo"),
  Shape("paths", "Name,Org Unit\nAna,Eng > Platform\nBo,Eng\n", "Eng > Platform > Ana", "Eng > Bo"),
  Shape(
    "numbered levels", "Level 1,Level 2,Name\nEast,Sales,Ana\nWest,Sales,Bo\n", "East > Sales > Ana",
    "West > Sales > Bo"),
  Shape("Chinese levels", "姓名,一级部门,二级部门\n张伟,研发,平台\n", "研发 > 平台 > 张伟"),
  Shape("a slash in a name", "Name,Department\nAna,UI/UX\nBo,Sales\n", "UI/UX > Ana", "Sales > Bo"),
  Shape("two departments in a cell", "Name,Department\nAna,Sales;Ops\n", "Sales > Ana", "Ops > Ana"),
  Shape(
    "DNs", "DistinguishedName,Name,Title\n\"CN=Li\\, Ana,OU=Ops,OU=HQ,DC=example,DC=com\",Ana,Head\n", "HQ > Ops > Ana"),
  Shape("German", "Personalnummer;Vorname;Name;Vorgesetzter\n1;Ana;Li;\n2;Bo;Ek;1\n", "Ana Li", "Ana Li > Bo Ek"),
  Shape("French", "Matricule;Prénom;Nom;Matricule du responsable\n1;Ana;Li;\n2;Bo;Ek;1\n", "Ana Li", "Ana Li > Bo Ek"),
  Shape("Spanish", "Nombre,Apellidos,Puesto,Departamento\nAna,Li,Jefa,Ventas\n", "Ventas > Ana Li"),
  Shape("Russian", "Таб. №;ФИО;Таб. № руководителя\n1;Аня;\n2;Боря;1\n", "Аня", "Аня > Боря"),
  Shape(
    "LDIF",
    "version: 1\n\ndn: cn=Ana,ou=O\n ps,dc=x\nobjectClass: person\ncn:: QW7DoQ==\nou: Night\n\ndn: cn=PC,ou=Ops,dc=x\nobjectClass: user\nobjectClass: computer\n\n# search result\nsearch: 2\nresult: 0 Success\n",
    "Ops > Night > Aná"),
  Shape(
    "ldifde", "\r\ndn: CN=Ana,OU=Ops,DC=x\r\nchangetype: add\r\nobjectGUID:: AAECAw==\r\ntitle: Head\r\n\r\n",
    "Ops > Ana"),
]

@Test(arguments: structured + tabular)
func anExportOpensAsItIs(_ shape: Shape) throws {
  let organization = try read(shape.text)
  let people = Selection(conditions: [.field("kind", equals: "person")])
  #expect(try organization.paths(people) == shape.people, "\(organization.interpretation)")
  #expect(organization.problemCount(.error) == 0)
}

@Test(arguments: structured + tabular)
func whatInspectPrintsGivesTheSameDirectory(_ shape: Shape) throws {
  let detected = try read(shape.text)
  let mapping = try Mapping(reading: .bytes(detected.interpretation.utf8, name: "map"))
  let mapped = try Organization(reading: [.bytes(shape.text.utf8, name: "a")], mapping: mapping)
  for hierarchy in [Hierarchy.department, .manager] {
    #expect(
      try mapped.text(.jsonLines, Selection(hierarchy: hierarchy))
        == detected.text(.jsonLines, Selection(hierarchy: hierarchy)))
  }
}

@Test func departmentsAloneTakeTheirShapeFromAnyColumn() throws {
  let tree = ["HQ", "HQ > Ops"]
  #expect(try read("dept_id,dept_name,parent_dept_id,manager_id\n1,HQ,,7\n2,Ops,1,8\n").paths() == tree)
  #expect(try read("Department,Parent Department\nHQ,\nOps,HQ\n").paths() == tree)
  #expect(try read("name,path\nOps,/HQ/Ops\nHQ,/HQ\n").paths() == tree)
  #expect(try read(#"[{"id":1,"title":"HQ"},{"id":2,"pid":1,"title":"Ops"}]"#).paths() == tree)
  #expect(
    try read(#"{"name":"HQ","children":[{"name":"Ops","value":3},{"name":"HR","value":4}]}"#).paths() == tree + [
      "HQ > HR"
    ])
  #expect(try read("CategoryID,CategoryName,ParentCategoryID\n1,HQ,\n2,Ops,1\n").paths() == tree)
}

@Test func filesWithDifferentHeadingsAreOneDirectory() throws {
  let organization = try read(files: [
    "senior.csv": "Post Unique Reference,Name,Job Title,Unit,Reports to Senior Post\n1,Ana,Director,Board,XX\n",
    "junior.csv": "Unit,Reporting Senior Post,Generic Job Title,Number of Posts in FTE\nBoard,1,Analyst,2\n",
  ])
  #expect(try organization.paths() == ["Ana", "Ana > Analyst"])
  #expect(try Statistics(of: organization).unnamedCount == 1)
}

@Test func dingTalkRepliesAreOneDirectory() throws {
  let organization = try read(files: [
    "1.json": #"{"errcode":0,"result":[{"dept_id":1,"name":"总部"},{"dept_id":2,"name":"研发","parent_id":1}]}"#,
    "2.json": #"{"errcode":0,"result":{"list":[{"userid":"a","name":"张伟","dept_id_list":[2],"leader":true}]}}"#,
  ])
  #expect(try organization.paths() == ["总部", "总部 > 研发", "总部 > 研发 > 张伟"])
}

@Test func aDepartmentsHeadIsNotItsParent() throws {
  let organization = try read(files: [
    "d.csv": "DEPARTMENT_ID,DEPARTMENT_NAME,MANAGER_ID\n1,HQ,2\n2,Ops,1\n",
    "e.csv": "EMPLOYEE_ID,NAME,DEPARTMENT_ID\n1,Ana,2\n2,Bo,1\n",
  ])
  #expect(try organization.paths() == ["HQ", "HQ > Bo", "Ops", "Ops > Ana"])
  #expect(organization.departments.map { $0.head?.name } == ["Bo", "Ana"])
}

@Test func onePageOfSeveralSaysSo() throws {
  #expect(try read(#"{"totalResults":40,"Resources":[{"userName":"ana"}]}"#).faults == ["1: partial-export"])
  #expect(try read(#"{"@odata.nextLink":"x","value":[{"displayName":"Ana"}]}"#).faults == ["1: partial-export"])
}

@Test func aGuessIsNeverSilent() throws {
  #expect(try read("id,name,manager,supervisor\n1,Ana,,\n2,Bo,1,3\n3,Cy,2,1\n").faults == ["2: uncertain-mapping"])
  #expect(try read("id,name,manager\n1,Ana,p\n2,Bo,q\n").faults.contains("2: uncertain-mapping"))
  let guessed = try read("id,name,title,gaffer\ne1,Ana,x,\ne2,Bo,y,e1\ne3,Cy,y,e1\n")
  #expect(try guessed.paths() == ["Ana", "Ana > Bo", "Ana > Cy"] && guessed.faults == ["2: uncertain-mapping"])
}

@Test func aMappingOverridesDetectionAndExplainsItsMistakes() throws {
  let text = "1,,Ana,Li\n2,1,Bo,Ek\n"
  #expect(try failure { try read(text) }.remedy.contains("header=none"))
  #expect(try read(text, map: ["header=none"]).paths() == ["Ana Li", "Ana Li > Bo Ek"])
  let map = ["header=none", "people.id=1", "people.manager=2", "people.name=3+4"]
  #expect(try read(text, map: map).paths() == ["Ana Li", "Ana Li > Bo Ek"])
  #expect(try read("a+b,c\nAna,x\n", map: ["people.name=\"a+b\""]).paths() == ["Ana"])
  #expect(
    try failure { try read("id,name\n1,A\n", map: ["people.nmae=name"]) }.remedy.hasPrefix("Did you mean people.name?"))
  #expect(try failure { try read("id,name\n1,A\n", map: ["people.name=x"]) }.remedy == "The columns are: id, name")
  #expect(try failure { try read("<r><u a='1'/></r>", map: ["people=staff"]) }.remedy == "The tables are: u")
  #expect(try failure { try Mapping(reading: .bytes("# note\nfoo=1".utf8, name: "m")) }.line == 2)
}

@Test func secretsAndPhotosAreDroppedAndListed() throws {
  let photo = String(repeating: "QUJD1", count: 60)
  let organization = try read(
    "id,name,title,Password [Required],Password Hint,photo\n1,Ana,Head,hunter2,pet,\(photo)\n")
  #expect(organization.people.first?.fields.map(\.name) == ["Password Hint"])
  #expect(organization.interpretation.contains("Dropped as secret or binary: Password [Required], photo"))
}

import Testing

/// A few small files, a command, and what it must print.
private struct Case: CustomTestStringConvertible {
  let testDescription: String
  let files: [String: String]
  let command: String
  let output: String

  init(_ claim: String, files: [String: String], run command: String, prints output: String) {
    testDescription = claim
    self.files = files
    self.command = command
    self.output = output
  }
}

private let staff = """
  id,name,manager,site
  1,Ana Li,,X
  2,Bo Ek,1,X

  """
private let payments = """
  employee id,pay date,year,bonus
  1,2024-03-01,2024,100
  1,2025-03-01,2025,20
  1,2026-03-01,2026,3
  2,2024-04-01,2024,4000

  """
private let twoPosts = """
  id,name,title,department,grade,salary
  1,Ana Li,Teacher,Science,3,30000
  1,Ana Li,Coach,Sport,5,5000
  2,Bo Ek,Head,Science,6,60000

  """

private let filesAsTheyCome = [
  Case(
    "a total in brackets is a total",
    files: [
      "a.csv": """
      Name,Title,Department,Salary
      Ann Lee,CFO,Finance,100
      Total (Finance),,,100
      Cy Fox,Rep,Sales,70

      """
    ],
    run: "orgdir export a.csv --where kind=person --format csv --fields name",
    prints: "name\nAnn Lee\nCy Fox\n"),
  Case(
    "a labelled link that names a person is still a link",
    files: [
      "a.json": """
      {"employees":[{"id":1,"name":"Ann Lee"},
      {"id":2,"name":"Bob Ray","links":[{"type":"manager","value":"1","name":"Ann Lee","email":"a@x.com"}]}]}

      """
    ],
    run: "orgdir export a.json --format csv --fields id,manager",
    prints: "id,manager\n1,\n2,Ann Lee\n"),
  Case(
    "answers under a heading that ends as a secret does are kept",
    files: [
      "a.csv": "Name,Is PWD\nAna Li,No\nBo Ek,Unknown\n"
    ],
    run: "orgdir convert a.csv | grep -c Unknown",
    prints: "1\n"),
  Case(
    "a hire who was deleted before the first day never starts",
    files: [
      "a.csv": "name,hire date,status\nAnn Lee,2020-01-01,Active\nEd Poe,2090-03-01,Deleted\n"
    ],
    run: "orgdir export a.csv --as-of 2091 --format csv --fields name",
    prints: "name\nAnn Lee\n"),
  Case(
    "the hours of two posts are added",
    files: [
      "a.csv": "id,name,title,weekly hours\n1,Ana Li,Teacher,25\n1,Ana Li,Coach,15\n"
    ],
    run: "orgdir pivot a.csv --rows kind --values 'h=mean([weekly hours])' --format csv",
    prints: "kind,h\nperson,40\n"),
  Case(
    "a plan may change the commonest spelling of a department",
    files: [
      "a.csv": "id,name,department\n1,Ann Lee,sales\n2,Bob Ray,Sales\n3,Cy Fox,Sales\n"
    ],
    run: "orgdir apply <(echo remove 2) a.csv | cut -d , -f 1",
    prints: "id\n1\n3\n"),
  Case(
    "a leaver is not their namesake, whatever shortens the heading of the ids",
    files: [
      "staff.csv": "Pers.-Nr.,Name,Eintritt\n001,Ana Li,2015-01-20\n003,Raj Baker,2019-05-22\n",
      "leavers.csv": "Pers.-Nr.,Name,Austritt\n007,Raj Baker,2020-11-20\n",
    ],
    run: "orgdir export staff.csv leavers.csv --everyone --format csv --fields id,employment",
    prints: "id,employment\n001,working\n003,working\n007,left\n"),
  Case(
    "a rehire keeps the earlier spell though the new date has two readings",
    files: [
      "staff.csv": "Employee ID,Name,Hire Date\n1,Ana Li,25/06/2010\n3,Cy Young,03/12/2022\n",
      "leavers.csv": "Employee ID,Name,Hire Date,Leaving Date\n3,Cy Young,2015-03-22,2020-10-05\n",
    ],
    run: "orgdir export staff.csv leavers.csv --as-of 2018-01-01 --format csv --fields name",
    prints: "name\nAna Li\nCy Young\n"),
  Case(
    "a record that is not active before its first day is a starter",
    files: ["a.csv": "Employee ID,Worker,Active Status,Hire Date\n1,Ana Li,Yes,2015-01-20\n2,Cy Young,,2090-02-15\n"],
    run: "orgdir export a.csv --everyone --format csv --fields employment",
    prints: "employment\nworking\nstarting\n"),
  Case(
    "a column of names headed Worker does not hide the kind of worker",
    files: ["a.csv": "Employee ID,Worker,Worker Type\n1,Ana Li,Employee\n2,Bo Ek,Contingent Worker\n"],
    run: "orgdir export a.csv --where worker=contingent --format csv --fields name",
    prints: "name\nBo Ek\n"),
  Case(
    "a post named offen is vacant",
    files: ["a.csv": "Name,Position\nAna Li,Leiterin\noffen,Einkäufer\n"],
    run: "orgdir export a.csv --format csv --fields vacant",
    prints: "vacant\nfalse\ntrue\n"),
  Case(
    "the id 0 is one person's if all its rows have one name",
    files: [
      "a.csv": """
      id,name,title,effective date
      0,Ana Li,VP,2020-01-01
      0,Ana Li,CEO,2022-01-01
      1,Bo Ek,Dev,2020-01-01
      1,Bo Ek,Lead,2023-01-01

      """
    ],
    run: "orgdir export a.csv --format csv --fields title",
    prints: "title\nCEO\nLead\n"),
  Case(
    "a row of nothing but a no-break space is blank",
    files: ["a.csv": "Name,Home Email,Title\nAna Li,ana@home.example,Buyer\n\u{A0},,\nBo Ek,bo@home.example,Clerk\n"],
    run: "orgdir export a.csv --format csv --fields name,email",
    prints: "name,email\nAna Li,\nBo Ek,\n"),
  Case(
    "an empty list among rows is a blank row",
    files: ["a.json": "{\"values\":[[\"Name\",\"Title\"],[\"Ana Li\",\"Buyer\"],[],[\"Bo Ek\",\"Clerk\"]]}"],
    run: "orgdir export a.json --format csv --fields name",
    prints: "name\nAna Li\nBo Ek\n"),
  Case(
    "an empty list inside a record has no headings",
    files: ["a.json": "[{\"name\":\"Ana Li\",\"shifts\":[[],[9,17]]}]"],
    run: "orgdir export a.json --reading 1 --format csv --fields name",
    prints: "name\nAna Li\n"),
  Case(
    "lists under two levels of keys are read once",
    files: [
      "a.json": """
      {"Sales":{"Team A":[{"name":"Ana Li"}]},"Finance":{"Team B":[{"name":"Bo Ek"}]}}
      """
    ],
    run: "orgdir export a.json --where kind=person --format csv --fields name",
    prints: "name\nAna Li\nBo Ek\n"),
  Case(
    "people with a type and a value are no list of labelled values",
    files: [
      "a.json": """
      {"data":[{"id":1,"name":"Ana Li","type":"staff","value":3},
      {"id":2,"name":"Bo Ek","type":"staff","value":1}]}
      """
    ],
    run: "orgdir export a.json --format csv --fields name",
    prints: "name\nAna Li\nBo Ek\n"),
  Case(
    "a bracket in a name opens no list",
    files: ["a.json": "[\"Ana Li\",\"Bo Ek [HR]\"]"],
    run: "orgdir export a.json --format csv --fields name",
    prints: "name\nAna Li\nBo Ek [HR]\n"),
  Case(
    "a line break in markup parts words",
    files: ["a.xml": "<staff><person><name>Ana Li</name><title>Head of<br/>Sales</title></person></staff>"],
    run: "orgdir export a.xml --format csv --fields title",
    prints: "title\nHead of Sales\n"),
  Case(
    "Total Rewards is a department",
    files: ["a.csv": "Department,Cost Center,Head\nFinance,4000,Ana Li\nTotal Rewards,4100,\nSales,4200,Bo Ek\n"],
    run: "orgdir export a.csv --where kind=department --format csv --fields name",
    prints: "name\nFinance\nTotal Rewards\nSales\n"),
  Case(
    "one short password does not keep the others",
    files: ["a.csv": "Name,Temp Password\nAna Li,Welcome123\nBo Ek,Bo123\n"],
    run: "orgdir convert a.csv | grep -c Welcome",
    prints: "0\n"),
  Case(
    "a date that SQL would move is not taken as written",
    files: [
      "a.sql": """
      CREATE TABLE staff (id int, name text, termination_date text);
      INSERT INTO staff VALUES (1, 'Bo Ek', date('2020-01-01', '+90 years'));

      """
    ],
    run: "orgdir export a.sql --format csv --fields name",
    prints: "name\nBo Ek\n"),
  Case(
    "another sort of file does not stand for a missing page",
    files: [
      "users.json": "{\"totalPages\":2,\"users\":[{\"id\":1,\"name\":\"Ana Li\"}]}",
      "units.json": "{\"departments\":[{\"id\":1,\"name\":\"Sales\"}]}",
    ],
    run: "orgdir check users.json units.json | grep -c partial-export",
    prints: "1\n"),
  Case(
    "a listed department with nobody in it stays when someone else leaves",
    files: ["a.csv": "Department,Name,Phone,Status\nArchive,,,\nSales,Ana Li,1,Active\nSales,Bo Ek,2,Terminated\n"],
    run: "orgdir export a.csv --where kind=department --sort name --format csv --fields name",
    prints: "name\nArchive\nSales\n"),
  Case(
    "a fault in a department that has closed cuts nobody off",
    files: [
      "departments.csv": """
      department id,department name,parent id,valid from,valid to
      1,HQ,,2010-01-01,2015-01-01
      2,Ops,9,2010-01-01,2015-01-01

      """
    ],
    run: "orgdir check departments.csv | grep -c 'matches no record \\['",
    prints: "1\n"),
  Case(
    "a loose match of levels quotes them all",
    files: [
      "a.csv": """
      Name,Division,Department
      Ana Li,Sales,Channel
      Bo Ek,SALES,Channel
      Cy Oz,Sales,Direct
      Di Wu,Ops,Plant

      """
    ],
    run: "orgdir check a.csv | grep -o 'written \"[^\"]*\"'",
    prints: "written \"SALES / Channel\"\n"),
]

private let questions = [
  Case(
    "a group has its commonest spelling", files: ["a.csv": "Name,Site\nAna Li,lyon\nBo Ek,Lyon\nCy Oz,Lyon\n"],
    run: "orgdir pivot a.csv --rows site --format csv", prints: "site,people\nLyon,3\n"),
  Case(
    "a department has its commonest spelling, and only the others are reported",
    files: ["a.csv": "Name,Division,Department\nAna Li,sales,North\nBo Ek,Sales,North\nCy Oz,Sales,South\n"],
    run: "orgdir export a.csv --level 0 --format csv --fields name; orgdir check a.csv | grep -o '^a.csv:[0-9]*'",
    prints: "name\nSales\na.csv:2\n"),
  Case(
    "a sheet with no rows yet joins nobody",
    files: ["a.csv": staff, "b.csv": "employee id,bonus\n"],
    run: "orgdir export a.csv --join b.csv --format csv --fields name,bonus",
    prints: "name,bonus\nAna Li,\nBo Ek,\n"),
  Case(
    "an empty key is refused",
    files: ["a.csv": staff, "b.csv": payments],
    run: "orgdir show a.csv --join b.csv --map join.key=; echo $?",
    prints: "2\n"),
  Case(
    "the grades of two posts are not added",
    files: ["a.csv": twoPosts],
    run: "orgdir pivot a.csv --rows kind --values max:grade,max:salary --format csv",
    prints: "kind,max:grade,max:salary\nperson,6,60000\n"),
  Case(
    "the latest of someone's payments counts for max",
    files: ["a.csv": staff, "b.csv": payments],
    run: "orgdir pivot a.csv --join b.csv --rows site --values 'max:pay date,max:year' --format csv",
    prints: "site,max:pay date,max:year\nX,2026-03-01,2026\n"),
  Case(
    "two expressions on payments must both hold",
    files: ["a.csv": staff, "b.csv": payments],
    run: """
      orgdir pivot a.csv --join b.csv --rows site --values sum:bonus --where '[year]>=2025' \
      --where '[year]<=2025' \
      --format csv
      """,
    prints: "site,sum:bonus\nX,20\n"),
  Case(
    "each post keeps its amount through round and a sum",
    files: ["a.csv": twoPosts],
    run: """
      orgdir pivot a.csv --rows department --values 'a=sum(round(salary)),b=sum(salary+1)' \
      --format csv
      """,
    prints: "department,a,b\nScience,90000,90002\nSport,5000,5000\n"),
  Case(
    "a number too large to hold is unreadable",
    files: ["a.csv": "name,pay\nAna Li,1E+999\nBo Ek,5\n"],
    run: "orgdir pivot a.csv --rows kind --values sum:pay --format csv",
    prints: "kind,sum:pay\nperson,5\n"),
  Case(
    "losing one of two equal posts is a change",
    files: [
      "a.csv": "id,name,title,fte\n1,Ana Li,Teacher,0.5\n1,Ana Li,Coach,0.5\n",
      "b.csv": "id,name,title,fte\n1,Ana Li,Teacher,0.5\n",
    ],
    run: "orgdir diff a.csv b.csv --fields fte --format csv | grep -c ^changed",
    prints: "1\n"),
  Case(
    "a group's span is of those who pass the conditions",
    files: [
      "a.csv": "id,name,manager,site,pay\n1,Ana,,X,1\n2,Bo,1,X,1\n3,Cy,2,X,1\n4,Di,2,Y,1\n",
      "p.plan": "add person Fi to 2 site=X\n",
    ],
    run: "orgdir diff a.csv --plan p.plan --where site=X | grep -c '^\\(Ana\\|Total\\) .* 1 → 1.5'",
    prints: "2\n"),
  Case(
    "convert settles the amount of every post",
    files: ["a.csv": "id;name;title;salary\n1;Ana Li;Teacher;30.000\n1;Ana Li;Coach;5.000\n"],
    run: """
      orgdir convert a.csv --map decimal=comma -o a.json; orgdir pivot a.json --rows kind --values sum:salary \
      --format csv
      """,
    prints: "kind,sum:salary\nperson,35000\n"),
  Case(
    "a plan applies to the last snapshot that is asked about",
    files: ["a-2026-01.csv": staff, "a-2026-02.csv": staff, "a-2026-03.csv": staff, "p.plan": "remove 2\n"],
    run: "orgdir trend a-*.csv --to 2026-02 --plan p.plan --format csv | cut -d , -f 8",
    prints: "closing\n1\n"),
  Case(
    "a listed name keeps its quotes",
    files: ["a.csv": "name\n\"Robert \"\"Bob\"\" Ray\"\nBo Ek\n", "only.txt": "Robert \"Bob\" Ray\n"],
    run: "orgdir export a.csv --only only.txt --format text",
    prints: "Robert \"Bob\" Ray\n"),
  Case(
    "a pack never replaces its template",
    files: ["a.csv": staff],
    run: """
      orgdir report a.csv -o X.pptx; orgdir report a.csv --template X.pptx --each site -o '{name}.pptx'; echo $?
      """,
    prints: "2\n"),
  Case(
    "apply takes no reading by its rank",
    files: ["a.csv": staff, "p.plan": "remove 2\n"],
    run: "orgdir apply p.plan a.csv --reading 1; echo $?",
    prints: "2\n"),
  Case(
    "apply leaves a rehire's earlier spell as it is",
    files: [
      "a.csv": "id,name,title,hired,left\n1,Ana Li,Clerk,2010-01-01,2012-01-01\n1,Ana Li,Buyer,2020-01-01,\n",
      "p.plan": "set 1 title=Lead\n",
    ],
    run: "orgdir apply p.plan a.csv | cut -d , -f 3",
    prints: "title\nClerk\nLead\n"),
  Case(
    "a country in a longer heading gives the page on sites",
    files: ["a.csv": "Name,Location Address - Country\nAna Li,Germany\nBo Ek,India\n"],
    run: "orgdir report a.csv | grep -c India",
    prints: "1\n"),
]

@Test(arguments: filesAsTheyCome + questions)
private func anAwkwardFileGivesTheRightAnswer(example: Case) throws {
  let result = try Sandbox(example.files).run(example.command)
  #expect(result.out == example.output, "\(result.err)")
}

import Testing

private let files = [
  "HR's list.csv": "id,name,boss,hired\n1,Ana Li,,2020-01-01\n2,Bo Ek,9,2190-01-01\n",
  "staff-2026-01.csv": "id,name\n1,Ana Li\n2,Bo Ek\n", "staff-2026-02.csv": "id,name\n1,Ana Li\n",
  "dated.csv": "id,name,title,Effective Date\n1,Ana Li,Clerk,2020-01-01\n1,Ana Li,Lead,2021-01-01\n",
  "p.plan": "set 1 title=Head\n",
]

@Test(arguments: [
  ("stats staff-2026-0?.csv", "dated from 2026-01-31 to 2026-02-28, and are merged"),
  ("stats HR*.csv --active", "1 who is yet to start"),
  ("check org.csv --require site --where site=Lion", "nobody in org.csv is selected"),
  ("convert dated.csv --plan p.plan --format json", "and no history"),
  ("diff org.csv org.xml --sum fte --format svg", "a chart has no sums"),
  ("apply p.plan staff-2026-01.csv -o new.xlsx", "writes no .xlsx file"),
  ("apply staff-2026-01.csv p.plan", "the plan comes before the file"),
])
func whatWouldSurpriseIsSaid(command: String, mention: String) throws {
  #expect(try Sandbox(files).run("orgdir " + command).err.contains(mention))
}

@Test func theSuggestedCheckCanBePasted() throws {
  let sandbox = try Sandbox(files)
  let note = try sandbox.run("orgdir show HR*.csv --map people.manager=boss").err
  let command = try #require(note.split(separator: "`").dropFirst().first)
  #expect(try sandbox.run(String(command)).out.contains("[missing-parent]"))
}

@Test func aPeriodCountsInWhole() throws {
  let sandbox = try Sandbox()
  let days = try sandbox.run("orgdir diff hr/staff.csv --from 2025-03-31 --to 2025-09-30").out
  #expect(days.contains("Tom Ashby"))
  #expect(try sandbox.run("orgdir diff hr/staff.csv --from 2025-Q2 --to 2025-Q3").out == days)
}

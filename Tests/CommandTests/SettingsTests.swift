import Testing

private let staff = "id,name,email,manager,site,pay\n1,Ana Li,a@x,,Lyon,7000\n2,Bo Ek,A@x,1,,50\n3,Cy Oz,c@x,9,Leeds,\n"

@Test func rulesAreErrorsThatShowNoValue() throws {
  let result = try Sandbox(["a.csv": staff]).run(
    "orgdir check a.csv --require site --unique email --forbid 'pay>100' --format csv")
  #expect(result.status == 1)
  #expect(
    result.out.split(separator: "\n").dropFirst().map { $0.split(separator: ",").prefix(4).joined(separator: " ") } == [
      "error forbidden-value a.csv 2", "error required-field a.csv 3", "error duplicate-value a.csv 3",
      "error missing-parent a.csv 4",
    ])
  #expect(!result.out.contains("7000"))
}

@Test func aBaselineLetsOnlyNewProblemsFail() throws {
  let sandbox = try Sandbox(["a.csv": staff, "none.jsonl": ""])
  _ = try sandbox.run(
    "orgdir check a.csv --require site --format jsonl > known.jsonl; sed -i '2i 4,Di Wu,d@x,1,York,1' a.csv")
  #expect(try sandbox.run("orgdir check a.csv --require site --baseline known.jsonl").status == 0)
  #expect(try sandbox.run("orgdir check a.csv --baseline none.jsonl").status == 1)
  #expect(try sandbox.run("orgdir check a.csv --baseline a.csv").status == 2)
  let result = try sandbox.run("orgdir check a.csv --require site --require pay --baseline known.jsonl")
  #expect(result.out.hasPrefix("a.csv:5: error: Cy Oz (3) has no pay [required-field]\n\n1 error,"))
}

@Test func settingsInTheFolderNeedNoFlags() throws {
  let settings = "# Daily\r\nfiles=a.csv\r\njoins=b.csv\r\nalias.salary=pay\r\nrequire=site|desk\r\n"
  let sandbox = try Sandbox(["a.csv": staff, "b.csv": "id,desk\n1,4.12\n2,4.14\n", "orgdir.conf": settings])
  #expect(try sandbox.run("orgdir export --where 'salary<100' --fields desk --format csv").out == "desk\n4.14\n")
  #expect(try sandbox.run("orgdir check | grep -c required-field").out == "2\n")
  #expect(try sandbox.run("orgdir show --level 0 org.xml").status == 0)
  #expect(try sandbox.run("orgdir export -o orgdir.conf").err.contains("never overwritten"))
  #expect(try sandbox.run("echo output=x >> orgdir.conf; orgdir show").err.hasPrefix("orgdir.conf:6: "))
}

@Test func aMappingForAFileThatIsNotReadIsAMistake() throws {
  #expect(try Sandbox().run("orgdir show org.csv --map orgs.csv:people.id=id").err.contains("not among the inputs"))
}

@Test(arguments: [("forbid=site=Lyon # closed", "a comment cannot follow"), ("join=b.csv", "Write joins=FILE")])
func aSettingThatWouldDoNothingIsRefused(line: String, mention: String) throws {
  let result = try Sandbox(["a.csv": staff, "orgdir.conf": "files=a.csv\n\(line)\n"]).run("orgdir check")
  #expect(result.err.hasPrefix("orgdir.conf:2: "))
  #expect(result.err.contains(mention))
}

@Test func aPlanIsComparedWithTheConfiguredFiles() throws {
  let sandbox = try Sandbox(["a.csv": staff, "orgdir.conf": "files=a.csv\n", "p": "move 3 to 2\n"])
  #expect(try sandbox.run("orgdir diff --plan p").out.contains("1 moved"))
}

@Test func theSettingsHoldForTheNamedFilesThatTheyMatch() throws {
  let settings = "files=hr/may*.csv\npeople.name=title\n"
  let people = "id,name,title\n1,Ana Li,Chief\n"
  let sandbox = try Sandbox(["hr/may.csv": people, "may.csv": people, "orgdir.conf": settings])
  for path in ["hr/may.csv", "./hr/may.csv", "$PWD/hr/may.csv"] {
    #expect(try sandbox.run("orgdir export --fields name --format csv \(path)").out == "name\nChief\n")
  }
  #expect(try sandbox.run("orgdir export --fields name --format csv may.csv").out == "name\nAna Li\n")
  #expect(
    try sandbox.run("orgdir diff hr/may.csv may.csv --format jsonl").out.contains(#""from":"Chief","to":"Ana Li""#))
}

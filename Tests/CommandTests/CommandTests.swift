import Testing

@Test(arguments: [
  ("orgdir show --levle 1", "Did you mean --level?"), ("orgdir shwo", "Did you mean show?"),
  ("orgdir show --format jsnol", "Did you mean jsonl?"),
  ("orgdir find alice smith", "needs quotes: orgdir find 'alice smith'"), ("orgdir show --level", "needs a value"),
  ("orgdir show --level=-1", "whole number"),
  ("orgdir show --fuzzy", "It belongs to find"), ("orgdir diff org.xml", "needs OLD and NEW"), ("orgdir", "Commands:"),
  ("orgdir show nowhere.xml", "nowhere.xml: cannot be read"),
  ("rm org.*; orgdir show", "ORGDIR_FILE"), ("orgdir export -o org.xml", "never overwritten"),
  ("ln -s org.csv a.csv; orgdir export . -o a.csv", "never overwritten"),
  ("orgdir export -o a.ppt", "writes no .ppt"), ("orgdir export --photos source -o a.csv", "does nothing in csv"),
  ("orgdir export --each manager -o a.csv", "{id} or {name}"),
  ("orgdir export --photos https://example.com -o a.svg", "no folder"),
  ("orgdir export --fields sight --format csv", "site"),
  ("orgdir show >/dev/full", "no space"),
  ("head -c 900 org.json | orgdir show -", "cut off"), ("gzip <org.xml | head -c 500 | orgdir show -", "cut off"),
])
func aMistakeGetsItsRemedyAndNoOutput(script: String, mention: String) throws {
  let result = try Sandbox().run(script)
  #expect(result.status == 2, "\(result.err)")
  #expect(result.out.isEmpty, "\(result.err)")
  #expect(result.err.contains(mention), "\(result.err)")
}

@Test func flagsGoAnywhereAndInputComesFromAnywhere() throws {
  let sandbox = try Sandbox()
  let expected = "▸ Larkspur Instruments  59 people  Sensors for weather and water\n"
  let scripts = [
    "orgdir show --level 0", "orgdir --level=0 show org.json", "orgdir show org.csv --level 0",
    "gzip <org.csv | orgdir show --level 0 -",
    "mkdir d; cp org.json d; touch d/notes.md; orgdir show --level 0 d", "ORGDIR_FILE=org.csv orgdir show --level 0 --",
  ]
  for script in scripts { #expect(try sandbox.run(script + " 2>&1").out == expected, "\(script)") }
}

@Test func theExitStatusIsTheAnswer() throws {
  let sandbox = try Sandbox([
    "error.csv": "id,name,manager\n1,A,\n2,B,9\n", "warning.csv": "id,name,manager\n1,A,\n2,B,1\n3,C,\n",
  ])
  let statuses: KeyValuePairs<String, Int32> = [
    "find alice": 0, "find nobody": 1, "check": 0, "check error.csv": 1, "check warning.csv": 0,
    "check --strict warning.csv": 1, "show error.csv": 0,
    "show --strict error.csv": 2, "show --strict warning.csv": 0, "diff org.xml org.csv": 0,
    "diff error.csv warning.csv": 1, "--version": 0, "find --help": 0,
  ]
  for (line, status) in statuses { #expect(try sandbox.run("orgdir \(line)").status == status, "\(line)") }
  #expect(
    try sandbox.run("orgdir show error.csv").err
      == "orgdir: the data has 1 error; for the list, run `orgdir check error.csv`\n")
}

@Test func colourAndUnicodeAreOptional() throws {
  let sandbox = try Sandbox()
  #expect(try !sandbox.run("orgdir find okafor").out.contains("\u{1B}"))
  #expect(try sandbox.run("orgdir find okaf --color always").out.contains("Alice \u{1B}[1;4;36mOkaf\u{1B}[0mor"))
  #expect(try sandbox.run("orgdir show --ascii --root Sales --level 1").out.contains("|- + Europe  4 people\n"))
}

@Test func aTerminalGetsColourButNoControlCharacterFromTheData() throws {
  let sandbox = try Sandbox(["a.csv": "name,title\nAna\u{1B}[2J,Head\n"])
  func onTerminal(_ line: String) throws -> String { try sandbox.run("script -qec '\(line)' /dev/null").out }
  #expect(try onTerminal("orgdir show a.csv").contains("\u{1B}[2mHead"))
  #expect(try onTerminal("NO_COLOR=1 orgdir show a.csv") == "Ana\u{FFFD}[2J  Head\r\n")
  #expect(try onTerminal("orgdir export --format csv --fields name a.csv") == "name\r\nAna\u{FFFD}[2J\r\n")
}

@Test func aClosedPipeEndsQuietly() throws {
  let result = try Sandbox().run(
    "(echo id,name; seq 40000 | sed 's/$/,Ida Voss/') >big.csv; orgdir show big.csv | head -1")
  #expect(result.status == 0)
  #expect(result.out == "Ida Voss\n")
  #expect(result.err.isEmpty)
}

@Test func aFailedWriteLeavesTheOldFileWhole() throws {
  let sandbox = try Sandbox(["old.csv": "precious"])
  let result = try sandbox.run("(ulimit -f 1; orgdir export -o old.csv); echo $?; ls -A | grep -c tmp")
  #expect(result.out == "2\n0\n")
  #expect(try sandbox.contents(of: "old.csv") == "precious")
  #expect(
    try sandbox.run("chmod 640 old.csv; orgdir export -o old.csv; stat -c %a old.csv; head -c 7 old.csv").out
      == "640\nkind,id")
}

@Test func checkGroupsByCauseAndReconciles() throws {
  let sandbox = try Sandbox(["a.csv": "id,name,manager\n1,Ana,\n2,Bo,9\n3,Cy,9\n4,Di,1\n4,Di,1\n"])
  #expect(
    try sandbox.run("orgdir check a.csv").out == """
      a.csv:3: error: the manager of Bo (2), "9", matches no record [missing-parent]
        The same goes for 1 more, with 2 cut off in all:
        a.csv:4: Cy
      a.csv:6: notice: Di (4) repeats the record at line 5, and was merged with it [repeated-record]

      2 errors, 0 warnings, 1 notice.
      5 records read = 4 placed + 1 merged. Placed: 4 people, 0 departments.

      """)
  #expect(
    try sandbox.run("orgdir check a.csv --format jsonl").out.hasPrefix(
      #"{"severity":"error","code":"missing-parent","file":"a.csv","line":3,"kind":"person","id":"2","affected":1,"#))
}

@Test func diffDrawsChangesInPlace() throws {
  let sandbox = try Sandbox([
    "a.csv": "id,name,department,title\n1,Ana,Ops,x\n2,Bo,Ops,x\n3,Cy,HR,x\n",
    "b.csv": "id,name,department,title\n1,Ana,Ops,y\n3,Cy,Ops,x\n4,Di,HR,x\n",
  ])
  #expect(
    try sandbox.run("orgdir diff a.csv b.csv").out == """
      Ops
      ├─ ~ Ana  title: x → y
      ├─ → Cy  department: HR → Ops
      └─ - Bo  x
      HR
      └─ + Di  x

      People: 3 before + 1 joined − 1 left = 3 after; 1 moved, 1 changed.

      """)
  #expect(
    try sandbox.run("orgdir diff a.csv b.csv --format jsonl").out.contains(
      #"{"change":"moved","kind":"person","id":"3","name":"Cy","link":"department","from":["HR"],"to":["Ops"],"fromId":"HR","toId":"Ops"}"#
    ))
}

@Test func whoFallsBackToASearchAndSaysSo() throws {
  let result = try Sandbox().run("orgdir who moreau --format json")
  #expect(result.out.hasPrefix(#"{"kind":"person","id":"1009","name":"Alice Moreau""#))
  #expect(result.err.contains("one match"))
}

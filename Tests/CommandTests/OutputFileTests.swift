import Testing

private let files = [
  "a.csv": "id,name,department,pay\n1,Ana Li,Sales,90000\n2,Bo Ek,Ops,50000\n", "more.csv": "id,bonus\n1,5\n2,6\n",
  "p.plan": "set 2 pay=1\n", "a.map": "people.name=name\n",
]

@Test(arguments: [
  ("true", "export a.csv -o new.csv", "644"), ("chmod 600 a.csv", "convert a.csv -o new.json", "600"),
  ("chmod 640 a.csv", "export a.csv -o new.xlsx", "640"), ("chmod 444 a.csv", "export a.csv -o new.csv", "644"),
  ("chmod 600 more.csv", "stats a.csv --join more.csv -o new.csv", "600"),
  ("chmod 600 p.plan", "apply p.plan a.csv -o new.csv", "600"),
  ("cp a.csv b.csv; chmod 600 b.csv", "diff a.csv b.csv -o new.csv", "600"),
  ("chmod 600 a.csv", "export - -o new.csv < a.csv", "600"),
  ("mkdir -m 700 in; cp a.csv in", "export in -o new.csv", "600"),
  ("chmod 600 a.csv", "export a.csv --each department -o 'new.{name}.csv'", "600"),
])
func aNewFileIsNoMoreReadableThanItsInputs(setUp: String, command: String, mode: String) throws {
  let script = "umask 022; chmod 644 *.*; \(setUp); orgdir \(command); stat -c %a new.* | sort -u"
  #expect(try Sandbox(files).run(script).out == mode + "\n")
}

@Test(arguments: [
  ("true", "export Sales.csv --each department -o 'out/../{name}.csv'"),
  ("true", "export Sales.csv --each department -o 'out/./in//../../{name}.csv'"),
  ("ln -s . here", "export Sales.csv --each department -o 'out/../here/{name}.csv'"),
  ("ln -s Sales/../Sales.csv link.csv", "export Sales.csv --each department -o '{name}/../link.csv'"),
  ("ln Sales.csv same.json", "convert Sales.csv -o same.json"),
  ("true", "inspect Sales.csv --mapping a.map -o a.map"),
])
func noOutputReplacesAnInput(setUp: String, command: String) throws {
  let sandbox = try Sandbox(files)
  #expect(try sandbox.run("cp a.csv Sales.csv; \(setUp); orgdir \(command)").err.contains("is an input"))
  #expect(try sandbox.contents(of: "Sales.csv") == files["a.csv"])
}

@Test(arguments: ["xml", "json"])
func onlyAConversionHoldsPay(format: String) throws {
  let sandbox = try Sandbox(files)
  #expect(try sandbox.run("orgdir convert a.csv --format \(format)").out.contains("90000"))
  #expect(try !sandbox.run("orgdir export a.csv --format \(format)").out.contains("90000"))
}

@Test(arguments: [0xFFFF, 0xFDD0, 0x1FFFE])
func aNoncharacterInANameDoesNotStopABook(value: Int) throws {
  let character = try #require(Unicode.Scalar(value))
  let sandbox = try Sandbox(["a.csv": "id,name,manager\n1,Bo\(character) Ek,\n2,Ana Li,1\n"])
  let result = try sandbox.run("orgdir export a.csv -o a.pdf && " + Sandbox.printing("a.pdf", as: "pdf"))
  #expect(result.status == 0)
  #expect(result.out.contains("Ana Li"))
  #expect(result.out.contains("Bo\u{FFFD} Ek"))
}

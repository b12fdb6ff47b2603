import Testing

@testable import orgdir

private let staff = """
  id,name,department,manager,site
  1,Ana Li,Board,,Lyon
  2,Bo Ek,Sales,1,Leeds
  3,Cy Oz,Sales,2,Lyon
  4,Di Wu,Ops,3,Leeds
  """

@Test(arguments: [
  ("--each manager", "Bo Ek", ["Bo Ek", "Cy Oz", "Di Wu"]), ("--each department", "Sales", ["Bo Ek", "Cy Oz"]),
  ("--each site --by manager", "Leeds", ["Bo Ek", "Di Wu"]),
  ("--each manager --where site=Leeds", "Ana Li", ["Bo Ek", "Di Wu"]),
])
func aPackHoldsNobodyOutsideItsSelection(flags: String, file: String, people: [String]) throws {
  let sandbox = try Sandbox(["a.csv": staff])
  for ending in ["txt", "svg", "html", "vcf", "json"] {
    #expect(try sandbox.run("orgdir export a.csv \(flags) -o 'new/folder/{name}.\(ending)'").status == 0)
    let text = try sandbox.contents(of: "new/folder/\(file).\(ending)")
    #expect(["Ana Li", "Bo Ek", "Cy Oz", "Di Wu"].filter(text.contains) == people, "\(ending)")
  }
}

@Test func noPackIsWrittenIfOneWouldReplaceTheInput() throws {
  let sandbox = try Sandbox(["2.csv": staff])
  let result = try sandbox.run("orgdir export 2.csv --each manager -o '{id}.csv'; ls [0-9].csv")
  #expect(result.err.contains("2.csv is an input"))
  #expect(result.out == "2.csv\n")
}

@Test func namesOfFilesStayInTheirFolderAndApart() {
  var names = FileNames(template: "out/{name}.pdf")
  let paths = ["../a", "..", "Ana", "ANA", "Ana (2)", "con", "{id}"].map { names.next(id: "1", name: $0) }
  #expect(paths == [".._a", "._", "Ana", "ANA (2)", "Ana (2) (2)", "con_", "{id}"].map { "out/\($0).pdf" })
}

@Test func aPackHasNoFieldOfTheManagerAboveIt() throws {
  let sandbox = try Sandbox(["a.csv": staff])
  _ = try sandbox.run("orgdir export a.csv --each manager --fields name,manager,manager.site -o '{id}.csv'")
  #expect(try sandbox.contents(of: "3.csv") == "name,manager,manager.site\nCy Oz,Bo Ek,\nDi Wu,Cy Oz,Lyon\n")
}

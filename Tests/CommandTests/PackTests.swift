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

@Test func aPackIsNotColouredByAFieldOfTheManagerAboveIt() throws {
  let sandbox = try Sandbox(["a.csv": "id,name,manager,site\n1,Ana Li,,Paris\n2,Bo Ek,1,Leeds\n3,Cy Oz,2,Lyon\n"])
  _ = try sandbox.run("orgdir export a.csv --each manager --color-by manager.site -o '{id}.svg'")
  #expect(try sandbox.contents(of: "2.svg").contains("Leeds"))
  #expect(try !sandbox.contents(of: "2.svg").contains("Paris"))
}

@Test(arguments: ["manager.pay", "manager.hired"])
func aPackAsAWorkbookHasNoNumberOrDateOfTheManagerAboveIt(field: String) throws {
  let rest = "2,Bo Ek,1,800,2021-03-04\n3,Cy Oz,2,700,2022-05-06\n"
  let sheets = try ["900,2020-01-02", "950,2019-07-08"].map { top in
    let sandbox = try Sandbox(["a.csv": "id,name,manager,pay,hired\n1,Ana Li,,\(top)\n" + rest])
    _ = try sandbox.run("orgdir export a.csv --each manager --fields id,name,\(field)=above -o '{id}.xlsx'")
    return try sandbox.run("orgdir export 2.xlsx --fields name,above --format csv").out
  }
  #expect(sheets[0].contains("Bo Ek,\n"))
  #expect(sheets[0] == sheets[1])
}

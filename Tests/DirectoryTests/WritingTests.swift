import Testing

@testable import Directory
@testable import DirectoryWriting

private let small =
  "kind,id,pid,name,title,pay\ndepartment,1,,Acme,,\ndepartment,2,1,R&D,,\nperson,1,2,Ana,Engineer,91357\nperson,2,1,Bo,,5\nperson,3,9,Cy,,\n"

@Test func theTreeShowsMarkersCountsAndFaults() throws {
  #expect(
    try read(small).text(.tree, Selection(level: 1)) == """
      ▾ Acme  2 people
      ├─ ▸ R&D  1 person
      └─ Bo
      Cy  ! department "9" not found

      """)
  #expect(try read(small).text(.tree, Selection(query: "ana")) == "▾ Acme\n└─ ▾ R&D\n   └─ Ana  Engineer\n")
}

@Test func aDeepTreeTapersAndDetailsAreCutToTheWidth() throws {
  let chain = (1...30).map { "\($0),P,\($0 - 1),\(String(repeating: "宽", count: 40))\n" }.joined()
  var options = ExportOptions()
  options.style.width = 60
  let lines = String(
    decoding: try read("id,name,manager,title\n" + chain).listing().exported(as: .tree, options: options), as: UTF8.self
  ).split(separator: "\n")
  #expect(lines.count == 30)
  #expect(lines.allSatisfy { DisplayWidth.of(String($0)) <= 60 && $0.hasSuffix("…") })
}

@Test func outlinesSayWhatAClosedGroupHides() throws {
  let top = Selection(root: "Acme", level: 1)
  #expect(try read(small).text(.markdown, top) == "- **Acme**\n  - **R&D** (1 person)\n  - Bo\n")
  #expect(try read(small).text(.text, top) == "Acme\n  R&D (1 person)\n  Bo\n")
  #expect(try read(small).text(.opml, top).contains(#"<outline text="R&amp;D" _note="1 person"/>"#))
}

@Test func machineFormatsKeepTheirKeys() throws {
  let ana = Selection(query: "ana")
  #expect(
    try read(small).text(.jsonLines, ana, fields: "pay,depth")
      == #"{"kind":"person","id":"1","name":"Ana","title":"Engineer","depth":2,"path":["Acme","R&D"],"pathIds":["1","2"],"group":false,"expanded":false,"people":0,"fields":{"pay":"91357","depth":2}}"#
      + "\n")
  #expect(
    try read(small).text(.csv, ana) == "kind,id,pid,name,title,depth,path\nperson,1,2,Ana,Engineer,2,Acme / R&D\n")
  #expect(try read(small).text(.levels, ana, fields: "name=Who") == "Level 1,Level 2,Who\nAcme,R&D,Ana\n")
  #expect(try read(small).text(.paths, ana) == "Acme / R&D / Ana\n")
}

@Test(arguments: ExportFormat.all.map(\.name))
func noFormatLeaksAFieldOrAControlCharacter(name: String) throws {
  let format = try #require(ExportFormat.all.first { $0.name == name })
  #expect(try !read(small).text(format).contains("91357"))
  let text = try read(#"{"users":[{"name":"A\u001b[2J\u009bB"}]}"#).text(format)
  #expect(
    format.isBinary || [.csv, .tsv, .levels].contains(format)
      || !text.unicodeScalars.contains { $0 == "\u{1B}" || $0 == "\u{9B}" })
}

@Test func someoneInTwoDepartmentsHasTwoRowsOnlyIfAColumnDiffers() throws {
  let zoe = Selection(query: "zoe")
  #expect(
    try sample().text(.csv, zoe, fields: "name,manager_email")
      == "name,manager_email\nZoë Vermeulen,amara.nwosu@larkspur.example\n")
  #expect(try sample().text(.tsv, zoe, fields: "id,department") == "id\tdepartment\n1027\tCloud\n1027\tMarketing\n")
}

@Test func namesakeGroupsStayApartInLevels() throws {
  let text = try read("id,name,manager\n1,Sam,\n2,Sam,\n3,Bo,1\n4,Cy,2\n").text(.levels, fields: "name")
  #expect(text == "Level 1,name\n,Sam\nSam (1),Bo\n,Sam\nSam (2),Cy\n")
}

@Test(arguments: [
  ("=1+1", "'=1+1", "'=1+1"), ("@x", "'@x", "'@x"), ("-5", "-5", "-5"), ("+44 20", "+44 20", "'+44 20"),
  ("-1+A1", "'-1+A1", "'-1+A1"),
  ("'=x", "''=x", "''=x"), ("'t Hart", "'t Hart", "'t Hart"), ("'-5", "'-5", "'-5"),
  ("'+44 20", "''+44 20", "''+44 20"),
])
func aCellIsGuardedAndReadsBack(value: String, standard: String, excel: String) throws {
  let listing = try read(#"{"users":[{"id":1,"name":"\#(value)"}]}"#).listing()
  for (guarding, expected) in [
    (ExportOptions.Guarding.standard, "name\n\(standard)\n"), (.excel, "\u{FEFF}name\n\(excel)\n"),
    (.raw, "name\n\(value)\n"),
  ] {
    var options = ExportOptions(fields: try FieldList(parsing: "name"))
    options.guarding = guarding
    let bytes = try listing.exported(as: .csv, options: options)
    #expect(bytes == Array(expected.utf8))
    if guarding != .raw { #expect(try read(bytes: bytes).paths() == [value]) }
  }
}

@Test(arguments: ["csv", "tsv", "xlsx"], [Hierarchy.department, .manager])
func tablesReadBack(name: String, hierarchy: Hierarchy) throws {
  let selection = Selection(hierarchy: hierarchy)
  let bytes = try sample().listing(selection).exported(as: #require(ExportFormat.all.first { $0.name == name }))
  #expect(try read(bytes: bytes).paths().sorted() == sample().paths(selection).sorted())
  #expect(try read(bytes: bytes).people.count == 60)
}

@Test func aWorkbookSaysWhatExcelCannotHold() throws {
  let chain = (1...10).map { "\($0),\($0 == 1 ? String(repeating: "x ", count: 20_000) : "P"),\($0 - 1)\n" }.joined()
  #expect(try read("id,name,manager\n" + chain).listing().write(as: .xlsx) { _ in }.count == 2)
}

@Test func aSelectionInTheNativeFormatHoldsNobodyElse() throws {
  let text = try sample().text(.json, Selection(root: "People"))
  #expect(try read(text).paths().count == 4)
  #expect(try read(text).problemCount(.error) == 0)
  #expect(!text.contains("1005"))
  #expect(!text.contains("@"))
}

/// All that a directory holds, through the public interface.
private func contents(of organization: Organization) throws -> [String] {
  let nodes = (Array(organization.people) + organization.departments).map { node in
    let links = [node.departments, node.dottedLines, [node.manager, node.head].compactMap { $0 }].map { $0.map(\.id) }
    return
      "\([node.id, node.name, node.title, node.email, node.summary]) \(links) \([node.isVacant, node.isInactive]) \(node.fields.map { "\($0)" }.sorted())"
  }
  let trees = try [Hierarchy.department, .manager].map { try organization.text(.jsonLines, Selection(hierarchy: $0)) }
  return nodes + trees + organization.problems().filter { $0.node != nil }.map(\.code.rawValue).sorted()
}

@Test(arguments: 0..<60)
func nativeExportAndImportIsTheIdentity(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  func text() -> JSONValue {
    .text(
      (0...2).map { _ in
        random.pick(["a", "<&>", "\"'", "x\ny", "\u{1}", "_x0041_", "_x0041", "张", "\\", "=", "a.b", "]]>"])
      }.joined())
  }
  func references(_ prefix: String) -> JSONValue {
    .list((0..<random.number(below: 3)).map { _ in .text("\(prefix)\(random.number(below: 9))") })
  }
  let departments = (0..<7).map {
    JSONValue.object([
      ("id", .text("d\($0)")), ("name", text()), ("parent", references("d")),
      ("head", .text("u\(random.number(below: 9))")), ("description", text()),
    ])
  }
  let users = (0..<8).map { number in
    JSONValue.object([
      ("userId", .text("u\(number)")), ("displayName", random.chance(0.2) ? nil : text()), ("jobTitle", text()),
      ("departments", references("d")), ("manager", references("u")),
      ("vacant", .flag(random.chance(0.2))), ("status", .text(random.pick(["Active", "Left"]))),
      ("tags", .list([text(), text()])), ("pid note", text()), ("a.b <c>", text()),
    ])
  }
  let source = ByteBuffer()
  JSONValue.object([("departments", .list(departments)), ("users", .list(users))]).append(to: source)
  var organization = try read(source.bytes.string)
  let expected = try contents(of: organization)
  for format in [ExportFormat.xml, .json, .xml] {
    organization = try read(bytes: organization.converted(to: format))
    #expect(try contents(of: organization) == expected)
  }
}

@Test func aConversionThatWouldChangeALinkStops() throws {
  let text =
    "id,name,email,Manager Email\n1,Ana,a@x.example,\n1,Bo,b@x.example,a@x.example\n2,Cy,c@x.example,b@x.example\n"
  #expect(try failure { try read(text, map: ["people.id=id"]).converted(to: .json) }.line == 3)
}

@Test func nativeRecordsThatAreAlikeStayTwo() throws {
  #expect(try read(#"{"version":1,"users":[{"id":"2","name":"Bo"},{"id":"2","name":"Bo"}]}"#).people.count == 2)
}

@Test(arguments: ["directory.xml", "directory.json", "staff.csv"])
func filesWithTheKeysOfOnePointOneStillOpenWhole(name: String) throws {
  func fixture(_ name: String) -> Input {
    .file(projectFolder.appending(path: "Tests/Fixtures/Release1.1/\(name)").path)
  }
  let organization = try Organization(
    reading: [fixture(name)], mapping: name == "staff.csv" ? Mapping(reading: fixture("staff.map")) : Mapping())
  func titles(in directory: Organization) throws -> Set<String?> { Set(try directory.listing().map(\.node.title)) }
  #expect(try titles(in: organization.asOf(#require(Day("2021-01-01")))) == ["Head", "Clerk", "Buyer"])
  #expect(try titles(in: organization.active()) == ["Head", "Aide"])
  #expect(organization.people.map { organization.store.status($0.index).contains(.assistant) } == [false, true, false])
}

@Test func versionOneFilesStillOpenWhole() throws {
  func fixture(_ name: String) -> Input { .file(projectFolder.appending(path: "Tests/Fixtures/Version1/\(name)").path) }
  let mapped = try Organization(reading: [fixture("staff.csv")], mapping: Mapping(reading: fixture("staff.map")))
  for organization in [
    mapped, try Organization(reading: [fixture("directory.xml")]),
    try Organization(reading: [fixture("directory.json")]),
  ] {
    #expect(
      try organization.everyone().text(
        .csv, fields: "id,name,title,email,department,manager.id,dotted,vacant,inactive,Lohn")
          == """
          id,name,title,email,department,manager.id,dotted,vacant,inactive,Lohn
          HQ,HQ,,,,,,,,
          HQ/Ops,Ops,,,,,,,,
          007,Ana Li,Head,ana@example.com,Ops,,,false,false,"0,8"
          2,Bo <&> Ek,Clerk,,Ops,007,Cy Ng,false,true,
          HQ/Sales,Sales,,,,,,,,
          2,Bo <&> Ek,Clerk,,Sales,007,Cy Ng,false,true,
          3,Cy Ng,Buyer,,Sales,99,,true,false,1

          """)
  }
}

import Testing

@testable import Directory

extension Reconciliation {
  var summary: [String] {
    findings.map {
      [$0.kind.description, ($0.node ?? $0.otherNode)?.name, $0.field].compactMap { $0 }.joined(separator: " ")
    }
  }
}

private func reconcile(_ source: String, _ other: String, comparing: String? = nil) throws -> Reconciliation {
  try Reconciliation(
    of: try read(source, named: "hr"), against: try read(other, named: "ad"),
    comparing: try comparing.map(FieldList.init(parsing:)))
}

@Test func namesakesAreNeverPairedOnAGuess() throws {
  let result = try reconcile("id,name\n1,Ana Li\n2,Ana Li\n3,Bo Ek\n4,Cy Oz\n", "id,name\nx,Ana Li\ny,Bo Ek\nz,Cy Oz\n")
  #expect(result.summary == ["ambiguous Ana Li", "ambiguous Ana Li", "ambiguous Ana Li"])
  #expect(result.findings[2].candidates.map(\.id) == ["1", "2"])
}

@Test func anAddressThatTwoNumbersClaimIsAmbiguous() throws {
  let source = "id,name,email\n1,Ana Li,a@x\n2,Bo Ek,b@x\n3,Cy Oz,c@x\n"
  let other = "objectGUID,name,mail,employeeID\nx,Ana Li,a@x,1\ny,Bo Ek,b@x,2\nz,Cy Oz,c@x,9\n"
  let result = try reconcile(source, other)
  #expect(result.summary == ["ambiguous Cy Oz", "ambiguous Cy Oz"])
  #expect(result.matchCounts.map(\.key) == ["id"])
}

@Test func twoDirectoriesWithNobodyInCommonAreRefused() throws {
  #expect(
    try failure { try reconcile("id,name\n1,Ana Li\n", "id,name\nx,Bo Ek\n") }.remedy.contains(
      "the mapping ad:people.id=COLUMN"))
}

@Test func aBlankColumnIsReportedAndNotCompared() throws {
  let result = try reconcile("id,name,title\n1,Ana Li,Lead\n2,Bo Ek,Rep\n", "id,name,title\n1,Ana Li,\n2,Bo Ek,\n")
  #expect(result.findings.isEmpty)
  #expect(result.notes == ["title is blank throughout ad, so it is not compared"])
}

@Test(arguments: [
  ("\"1,000.00\"", "1000", true), ("03/14/2015", "2015-03-14", true), ("TRUE", "yes", true), ("NULL", "", true),
  ("New  York", "new york", true), ("+44 20 7946 0001", "020-7946-0001", true), ("$5", "€5", false),
  ("2015-03-14 09:00", "2015-03-14 10:00", false), ("12345678901234567", "12345678901234568", false), ("0", "", false),
])
func twoSpellingsOfOneValueAreEqual(one: String, other: String, areEqual: Bool) throws {
  let sides = [one, other].map { "id,name,phone\n1,Ana Li,\($0)\n2,Bo Ek,7\n" }
  #expect(try reconcile(sides[0], sides[1], comparing: "phone").findings.isEmpty == areEqual)
  #expect(try Comparison(from: try read(sides[0]), to: try read(sides[1])).changes.isEmpty == areEqual)
}

@Test func aSwappedDayAndMonthIsADifference() throws {
  let source = "id,name,seen\n1,Ana Li,01/02/2020\n2,Bo Ek,12/31/2020\n"
  #expect(
    try reconcile(source, "id,name,seen\n1,Ana Li,2020-02-01\n2,Bo Ek,2020-12-31\n", comparing: "seen").summary == [
      "differs Ana Li seen"
    ])
}

@Test func changesAsLDIFKeepValuesAsValuesAndDeleteNothing() throws {
  let source = "name,email,title,manager\nAna Li,a@x,\"Chief\nchangetype: delete\",\nBo Ek,b@x,,a@x\nCy Oz,c@x,Rep,\n"
  let other = "dn: uid=a,dc=x\ncn: Ana Li\nmail: a@x\ntitle: Boss\n\ndn: uid=b,dc=x\ncn: Bo Ek\nmail: b@x\ntitle: Rep\n"
  #expect(
    try written(LDIFChanges(try reconcile(source, other, comparing: "title")).write) == """
      version: 1

      dn: uid=a,dc=x
      changetype: modify
      replace: title
      title:: Q2hpZWYKY2hhbmdldHlwZTogZGVsZXRl
      -

      # The title of Bo Ek is left as it is: the source has none, and nothing is deleted

      """)
}

@Test(arguments: [
  ("Country", "FR", "GB", "replace: c\nc: FR\n"), ("Fax", "01", "02", "replace: facsimileTelephoneNumber\n"),
  ("Country", "France", "GB", "c cannot hold"), ("LastLogonDate", "1", "2", "no attribute that can safely"),
  ("Office", "NULL", "B4", "the source has none"), ("Fax", "01", "02;03", "has several values"),
])
func changesNameAttributesAndNotPowerShellsProperties(column: String, new: String, old: String, line: String) throws {
  let source = "name,email,\(column)\nAna Li,a@x,\(new)\nBo Ek,b@x,ok\n"
  let other = "DistinguishedName,Name,EmailAddress,\(column)\n\"CN=Ana Li,DC=x\",Ana Li,a@x,\(old)\n"
  #expect(try written(LDIFChanges(try reconcile(source, other, comparing: column)).write).contains(line))
}

@Test func aMovedManagerCarriesHerPeople() throws {
  let old = "id,name,manager,site\n1,Ana,,a\n2,Bo,1,a\n3,Cy,1,a\n4,Di,3,a\n5,Ed,4,a\n6,Fay,1,b\n"
  let comparison = try Comparison(
    from: try read(old), to: try read(old.replacing("3,Cy,1", with: "3,Cy,2").replacing("6,Fay,1,b\n", with: "")),
    fields: try FieldList(parsing: "site"))
  #expect(try ChangeReport(comparison).report.text().contains("→ Cy  manager: Ana → Bo; carries 2 people"))
  #expect(comparison.changes[0].fields.map(\.values) == [["b"]])
}

@Test func diffSeesWhoHasGoneInAnotherSystemsWords() throws {
  let comparison = try Comparison(
    from: try read("id,name,status\n1,Ana Li,Active\n2,Bo Ek,Active\n"),
    to: try read("id,name,enabled\n1,Ana Li,true\n2,Bo Ek,false\n"))
  #expect(comparison.changes.map { "\($0.kind) \($0.node.id)" } == ["removed 2"])
}

@Test func aLeaversSecondAccountIsStillActive() throws {
  let result = try reconcile(
    "id,name,email,status\n1,Ana Li,a@x,Active\n2,Bo Ek,b@x,Terminated\n",
    "id,name,email,enabled\n1,Ana Li,a@x,true\n2,Bo Ek,b@x,false\n2,Bo Ek (Admin),,true\n")
  #expect(result.summary == ["still-active Bo Ek"])
  #expect(result.otherCount == 2)
}

@Test func theAccountOfSomeoneYetToStartIsExtra() throws {
  let source = try read("id,name,hired\n1,Ana Li,2020-01-01\n2,Bo Ek,2022-01-01\n").asOf(#require(Day("2021-01-01")))
  #expect(try Reconciliation(of: source, against: read("id,name\n1,Ana Li\n2,Bo Ek\n")).summary == ["extra Bo Ek"])
}

@Test func aRootNodeNarrowsTheSource() throws {
  let source = try read("id,name,manager\n1,Ana Li,\n2,Bo Ek,1\n3,Cy O'Neil,2\n4,Di Wu,1\n")
  var selection = Selection()
  selection.rootNode = source.person(id: "2")
  let other = try read("id,name\n3,Cy O’Neil\n9,Ed Ng\n")
  #expect(try Reconciliation(of: source, against: other, selection: selection).summary == ["missing Bo Ek"])
}

@Test func aColumnOfDepartmentsIsComparedThoughTeamsLieBelowIt() throws {
  let source =
    "id,name,department,team\n1,Ana Li,Sales,North\n2,Bo Ek,Sales,South\n3,Cy Oz,Ops,Yard\n4,Di Wu,Ops,Yard\n"
  let other = "id,name,department\n1,Ana Li,Sales\n2,Bo Ek,Ops\n3,Cy Oz,Ops\n4,Di Wu,Ops\n"
  #expect(try reconcile(source, other).summary == ["differs Bo Ek department"])
}

import Testing

@testable import Directory

/// What the formats' own documents say.
@Suite struct StandardsTests {
  private func page(_ rows: String) throws -> Organization {
    try read("<html><table>\(rows)</table></html>", named: "a.html")
  }

  @Test(arguments: [
    #"<span style="display: none"><b>voss</b> ida</span>Ida Voss"#, "Ida Voss<span hidden>Edit<br></span>",
    "<ruby>Ida<rp>(</rp><rt>eye-da</rt><rp>)</rp></ruby> Voss",
  ])
  func whatACellHidesIsNoPartOfIt(cell: String) throws {
    #expect(try page("<tr><th>ID<th>Name<tr><td>1<td>\(cell)</td></tr>").names == ["Ida Voss"])
  }

  @Test func aHiddenRowIsStillAPerson() throws {
    #expect(try page("<tr><th>ID<th>Name<tr hidden><td>1<td>Ida Voss</td></tr>").names == ["Ida Voss"])
  }

  @Test func textAfterABlockIsAnotherWord() throws {
    let staff = try page("<tr><th>Name<th>Title<tr><td>Ida Voss<td><div>Head</div>Kiln</td></tr>")
    #expect(staff.people.first?.title?.split(whereSeparator: \.isWhitespace) == ["Head", "Kiln"])
  }

  @Test(arguments: [0, 5])
  func aSpanOfRowsEndsWithItsGroup(span: Int) throws {
    let staff = try page(
      """
      <thead><tr><th>Department<th>Name</tr></thead><tbody><tr><td rowspan="\(span)">Sales<td>Ida Voss<tr><td>Raf Dunn</tr></tbody>
      <tbody><tr><td>Legal<td>Eli Moss</tr></tbody>
      """)
    #expect(try staff.tree() == ["Legal", "Legal > Eli Moss", "Sales", "Sales > Ida Voss", "Sales > Raf Dunn"])
  }

  @Test func aPageMayCallKoreanByItsOldLabel() throws {
    let start = #"<html><meta charset="ks_c_5601-1987"><table><tr><th>ID<th>Name<tr><td>1<td>"#
    let name: [UInt8] = [0xB1, 0xE8, 0xB9, 0xCE]
    #expect(try read(bytes: Array(start.utf8) + name + Array("</table></html>".utf8)).names == ["김민"])
  }

  @Test func doubledSpacesInADistinguishedNameDoNotMatter() throws {
    let staff = try read(
      "dn,name,manager\n\"cn=I,ou=Big Kiln\",Ida Voss,\n\"cn=R,ou=Big Kiln\",Raf Dunn,\"cn=I,ou=Big   Kiln\"\n")
    #expect(try staff.tree(.manager) == ["Ida Voss", "Ida Voss > Raf Dunn"])
  }

  @Test func aConditionTakesACurlyApostropheForAStraightOne() throws {
    let staff = try read("id,name\n1,Ida O’Voss\n2,Raf Dunn\n")
    #expect(try staff.paths(Selection(conditions: [Condition(parsing: "name~O'Voss")])) == ["Ida O’Voss"])
  }

  @Test func anEntryIsFoundByItsNameInAnotherLanguage() throws {
    let entries = try read("dn: uid=m,dc=firm\nobjectClass: person\ndisplayName: Mio Kato\ndisplayName;lang-ja: 加藤 澪\n")
    #expect(try entries.paths(Selection(query: "加藤")).last?.hasSuffix("Mio Kato") == true)
  }

  @Test(arguments: [
    ("First Name,Last Name\nAnne Sofie,van der Holt\n", "N:van der Holt;Anne Sofie;;;"), ("姓,名\n山田,太郎\n", "N:山田;太郎;;;"),
    ("id,name\n1,\"Ida Voss, PhD\"\n", "N:Voss;Ida;;;PhD"), ("id,name\n1,\"Voss, Ida\"\n", "N:Voss;Ida;;;"),
    ("name,department\nIda Voss,Sales\n", "ORG:;Sales"),
    ("name,department\nIda Voss,/Oakhill/Sales\n", "ORG:Oakhill;Sales"),
  ])
  func aContactCardHasEachPartInItsPlace(source: String, line: String) throws {
    #expect(try read(source).text(.vCard).split(whereSeparator: \.isNewline).contains { $0 == line })
  }

  @Test func aLabelledWorkNumberIsAPhoneAndASpousesIsNot() throws {
    let staff = try read("Name,\"Phone (office, desk)\",Phone (spouse)\nIda Voss,+441134960011,+441134960099\n")
    #expect(staff.setting("people.phone")?.contains("desk") == true)
    #expect(staff.setting("people.phone")?.contains("spouse") == false)
  }
}

@Test func aPagesReferencesAreThoseOfHTML5() throws {
  let source = try SourceTables("<table><tr><td>O&#146;Neil<tr><td>&Lstrok;ucja Dvo&rcaron;&aacute;k</table>")
  #expect(source.rows() == ["O’Neil", "Łucja Dvořák"])
}

@Test(arguments: [
  "3,Cy Oz,cy@x.example,,bo@x.example\n4,Di Wu,di@x.example,1,",
  "3,Cy Oz,cy@x.example,,BO@x.example\n4,Di Wu,di@x.example,,ana@x.example",
])
func aManagerMayBeGivenByIDOrByAddress(rows: String) throws {
  let staff = try read(
    "id,name,email,manager id,manager email\n1,Ana Li,ana@x.example,,\n2,Bo Ek,bo@x.example,1,\n" + rows)
  #expect(try staff.paths() == ["Ana Li", "Ana Li > Bo Ek", "Ana Li > Bo Ek > Cy Oz", "Ana Li > Di Wu"])
}

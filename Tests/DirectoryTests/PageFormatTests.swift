import Foundation
import Testing

@testable import Directory
@testable import DirectoryWriting

private let company = """
  <directory version="1">
    <departments>
      <department id="a" name="Acme"/>
      <department id="s" pid="a" name="Sales" head="boss-id"/>
      <department id="l" pid="a" name="Litigation"/>
    </departments>
    <users>
      <user id="boss-id" pid="l" name="Outsider 赵" email="outsider@acme.example"/>
      <user id="2" pid="s" name="Ann 王" email="ann@acme.example" manager="boss-id"><field name="pay">98765</field></user>
      <user id="3" pid="s" name="Bob" manager="2"><member of="l"/><dotted to="boss-id"/></user>
    </users>
  </directory>
  """

/// Each tree of a page, as names after a dot for each level.
private func trees(_ selection: Selection) throws -> [[String]] {
  let listing = try read(company).listing(selection)
  return try PageContents(listing).trees.map { tree in
    zip(tree.forest.items, tree.forest.depths).map {
      String(repeating: ".", count: Int($1)) + listing.store.name(Int($0)).string
    }
  }
}

@Test func aPageHoldsTheSelectedPeopleInBothHierarchies() throws {
  #expect(try trees(Selection(root: "Sales")) == [["Sales", ".Ann 王", ".Bob"], ["Ann 王", ".Bob"]])
  #expect(
    try trees(Selection(root: "person:2")) == [
      ["Ann 王", ".Bob"], ["Acme", ".Sales", "..Ann 王", "..Bob", ".Litigation", "..Bob"],
    ])
  #expect(try trees(Selection(query: "ann")) == [["Acme", ".Sales", "..Ann 王"]])
}

@Test(arguments: [
  Selection(root: "Sales"), Selection(root: "person:2"), Selection(query: "bob"),
  Selection(conditions: [try Condition(parsing: "name=Bob")]),
])
func aPageHoldsNothingOfAnyoneOutsideTheSelection(selection: Selection) throws {
  let page = try read(company).text(.html, selection, fields: "manager,manager.id,manager.email,dotted,head")
  #expect(page.contains("\"Bob\""))
  for trace in ["Outsider", "outsider@", "boss-id", "赵", "zhao"] { #expect(!page.contains(trace)) }
}

@Test func aPageHasAddressesButOtherFieldsOnlyOnRequest() throws {
  let page = try read(company).text(.html)
  #expect(page.contains("ann@acme.example"))
  #expect(page.contains("王wang"))
  #expect(!page.contains("98765"))
  #expect(try read(company).text(.html, fields: "pay").contains("\"98765\""))
}

@Test func aLevelCutsBothHierarchies() throws {
  #expect(
    try trees(Selection(hierarchy: .manager, level: 1)) == [
      ["Outsider 赵", ".Ann 王"], ["Acme", ".Sales", "..Ann 王", ".Litigation", "..Outsider 赵"],
    ])
  #expect(try trees(Selection(level: 1)) == [["Acme", ".Sales", ".Litigation"]])
}

@Test func aPageThatStartsClosedHoldsEveryone() throws {
  let tree = try PageContents(read(company).listing(Selection(hierarchy: .manager)), openLevel: 1).trees[0]
  #expect(tree.isOpen == [true, false, false])
}

@Test func aNameCannotEndAnElementOrFillASlot() throws {
  let page = try read("id,name,manager\n1,</title></script><!--{{script}},\n2,B,1\n").text(.html)
  #expect(page.ranges(of: "</script>").count == 2)
  #expect(page.ranges(of: "</title>").count == 1)
  #expect(!page.contains("<!--"))
  #expect(page.contains(#""\u003C/title>\u003C/script>\u003C!--{{script}}""#))
}

@Test func everyFileOfThePageIsInIt() throws {
  let folder = projectFolder.appending(path: "Sources/Directory/Writing/Web/Page")
  let editor = try EditorPage(of: read(company), hierarchy: nil, measures: [], options: ExportOptions())
  let page = String(decoding: editor.document, as: UTF8.self)
  #expect(try !read(company).text(.html).contains("fetch("))
  for name in try FileManager.default.contentsOfDirectory(atPath: folder.path) where name != "page.html" {
    #expect(page.contains(try String(contentsOf: folder.appending(path: name), encoding: .utf8)), "\(name)")
  }
}

@Test(arguments: [
  (0, "47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU="),
  (55, "n0OQ+NMMLdkuyfCVtl4rmumwqSWlJY4kHJ8ekQ9zQxg="),
  (56, "s1Q5pKxvCUi21vnjxq8PX1kM4g8b3nCQ73lwaG7Gc4o="),
  (64, "/+BU/nrgy23GXDr5th1SCfQ5hR20PQulmXM33xVGaOs="),
  (1000, "Qe3s5C1j6Nm/UVqbppMuHCDLyfWl0TRkWttdsblzfqM="),
])
func theDigestIsRightOnEitherSideOfABlock(length: Int, digest: String) {
  #expect(SHA256.base64(of: Array(repeating: UInt8(ascii: "a"), count: length)) == digest)
}

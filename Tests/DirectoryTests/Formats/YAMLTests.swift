import Testing

@testable import Directory

@Suite struct YAMLTests {
  private func yaml(_ text: String) throws -> SourceTables {
    var source = SourceTables()
    try source.read([.bytes(text.utf8, name: "a.yml")], progress: { _ in }, options: { _ in SourceTables.Options() })
    return source
  }

  @Test(arguments: [
    #"{"a": [{"b": 1, "c": [2, 3]}, {"b": null, "d": {"e": "x"}}]}"#, #"[["id", "name"], [1, "Ana"]]"#,
    #"[[{"a": 1}], [{"a": 2}]]"#, #"["Ana", "Bo"]"#, #"{"n": 1, "k": [{"n": 2, "k": [{"n": 3, "k": [{"n": 4}]}]}]}"#,
  ])
  func itGivesTheTablesThatJSONDoes(text: String) throws {
    func described(_ source: SourceTables) -> [String] {
      source.tables.enumerated().map {
        "\($1.name) \($1.isList) \($1.isGrid) \($1.columns.map(\.name)) \(source.rows(of: $0))"
      }
    }
    #expect(described(try yaml(text)) == described(try SourceTables(text)))
  }

  @Test func aScalarStaysAsItIsWritten() throws {
    #expect(
      try yaml("- {a: 007, b: NO, c: 1e3, d: 'null', e: ~, f: null, g: 1:30}").rows() == ["007|NO|1e3|null|||1:30"])
  }

  @Test func ownKeysComeBeforeMergedOnes() throws {
    let source = try yaml("- &a {site: Oslo, title: Clerk}\n- &b {<<: *a, title: Head}\n- {<<: [{site: Rome}, *b]}")
    #expect(source.rows() == ["Oslo|Clerk", "Oslo|Head", "Rome|Head"])
  }

  @Test func anAliasOfTheRecordAroundItGivesItsPlainValues() throws {
    let company = try read("- &top\n  name: Ana Li\n  reports:\n  - name: Bo Ek\n    manager: *top\n")
    #expect(try company.paths() == ["Ana Li", "Ana Li > Bo Ek"])
  }

  @Test func eachRecordHasItsLine() throws {
    #expect(try read("# Staff\n- name: Ana Li\n\n- name: Bo Ek\n").people.map(\.location.line) == [2, 4])
  }

  @Test(arguments: [
    ("- name: Ana\n- name: 'Bo", "cut off"), ("- name: Ana\n- {name: Bo,", "cut off"),
    ("- name: Ana\n- name: *bo", "anchor"),
    ("- name: Ana\n- name: a: b\n- name: Cy", "not valid YAML"), ("- name: Ana\n  name: Bo", "twice"),
    ("- name: Ana\n- !include bo.yml", "included"), ("- name: Ana\n- name: {{ bo }}\n", "template"),
  ])
  func aFaultIsRefusedWithItsLine(text: String, mention: String) throws {
    let error = try failure { try yaml(text) }
    #expect(error.line == 2)
    #expect(error.description.contains(mention))
  }

  @Test func backstageHasGroupsAndUsersAmongOtherEntities() throws {
    let entities = [
      ("Group", "glaze", "children: []"), ("User", "ana", "memberOf: [glaze]"), ("API", "shop", "owner: ana"),
    ]
    let text = entities.map { "---\napiVersion: v1\nkind: \($0)\nmetadata:\n  name: \($1)\nspec:\n  \($2)\n" }.joined()
    #expect(try read(text).paths() == ["glaze", "glaze > ana"])
  }
}

import Testing

@testable import Directory

private func names(_ selection: Selection) throws -> [String] {
  try sample().listing(selection).filter(\.isMatch).map(\.node.name)
}

@Test(arguments: [
  ("ALICE", ["Alice Moreau", "Alice Chen", "Alice Okafor"]), ("lice", []), ("nunez, jose", ["José Núñez"]),
  ("ｌｕｋａｓｚ", ["Łukasz Wiśniewski"]),
  ("obrien", ["Seán O'Brien"]), ("brien", ["Seán O'Brien"]), ("o’brien", ["Seán O'Brien"]),
  ("mueller", ["Jürgen Müller"]), ("soerensen", ["Ingrid Sørensen"]),
  ("小明", ["曾小明"]), ("name:zhangwei", ["张伟"]), ("zxm", ["曾小明"]), ("name:zengx", ["曾小明"]), ("ЮЛИЯ", ["Юлия Щербакова"]),
  ("name:iuliia", ["Юлия Щербакова"]), ("name:julia name:scherbakova", ["Юлия Щербакова"]),
  ("name:dmitry", ["Дмитрий Соколов"]), ("ελενη", ["Ελένη Παππά"]),
  ("1009", ["Alice Moreau"]), ("100", []), ("alice.chen@larkspur.example", ["Alice Chen"]),
  ("alice site:lyon", ["Alice Moreau"]),
  ("manager:tanabe title:\"materials sci\"", ["Farah Haddad"]), ("counsel", ["Legal"]),
  ("sales & marketing", ["Sales & Marketing"]),
])
func searchFindsWhatPeopleType(query: String, found: [String]) throws {
  #expect(try names(Selection(query: query)) == found)
}

@Test func spellingsDoNotStartWordsOrSkipLetters() throws {
  let organization = try read("name,title\nАлександр,x\nЯна,x\nHans Mueller,x\n张 明,x\n")
  let found = try ["alexander", "ana", "müller", "张明"].map { try organization.paths(Selection(query: $0)) }
  #expect(found == [["Александр"], [], ["Hans Mueller"], ["张 明"]])
}

@Test func theManagerViewSearchesDepartments() throws {
  #expect(try names(Selection(hierarchy: .manager, query: "alice europe")) == ["Alice Okafor"])
  #expect(try names(Selection(hierarchy: .department, query: "alice europe")) == [])
}

@Test func typosAreSuggestedAndMatchOnRequest() throws {
  var selection = Selection(query: "whitfeild")
  #expect(try names(selection) == [])
  #expect(try sample().suggestions(for: selection) == ["Dana Whitfield"])
  selection.isFuzzy = true
  #expect(try names(selection) == ["Dana Whitfield"])
  #expect(try failure { try names(Selection(query: "sight:lyon")) }.remedy.contains("site"))
}

@Test func aMatchedGroupOpensOnlyOnRequest() throws {
  var selection = Selection(query: "name:europe")
  #expect(try sample().listing(selection).last?.isExpanded == false)
  selection.expandsMatches = true
  #expect(try names(selection).count == 5)
}

@Test func conditionsNarrowRowsAndHeadcounts() throws {
  func count(_ conditions: String...) throws -> Int {
    try sample().listing(Selection(conditions: conditions.map(Condition.init(parsing:))))[0].headcount
  }
  #expect(try count("site=SINGAPORE") == 10)
  #expect(try count("site=singapore", "site=lyon") == count("site!=leeds"))
  #expect(try count("site=singapore", "title~engineer") == 4)
  #expect(try names(Selection(conditions: [.field("vacant", equals: "true")])) == ["Vacant"])
  #expect(try !names(Selection(conditions: [.field("site", differsFrom: "x")])).contains("Legal"))
}

@Test func someoneInTwoDepartmentsCountsOnceAboveBoth() throws {
  let rows = try sample().listing(Selection(level: 1))
  #expect(rows[0].headcount == 59)
  #expect(rows.dropFirst().reduce(0) { $0 + $1.headcount } == 58)
}

@Test func aRootIsNamedExactly() throws {
  #expect(try sample().paths(Selection(root: "Ruth Abernathy")).count == 3)
  #expect(try sample().paths(Selection(root: "department:19", level: 0)) == ["People"])
  #expect(try failure { try sample().node(named: "alice") }.remedy.contains("person:1018  Alice Chen"))
  #expect(
    try failure { try read("kind,id,name\nperson,1,A\ndepartment,1,B\n").node(named: "1") }.cause.contains("2 records"))
}

@Test func siblingsSortByNameOrSize() throws {
  let organization = try read("name,department\nZed,Team 10\nÉva,Team 10\nAl,team 9\n")
  var selection = Selection()
  selection.order = .name
  #expect(try organization.text(.text, selection) == "team 9\n  Al\nTeam 10\n  Éva\n  Zed\n")
  selection.order = .size
  #expect(try organization.text(.text, selection) == "Team 10\n  Zed\n  Éva\nteam 9\n  Al\n")
}

@Test func aCardHasEveryDirection() throws {
  let card = Card(try sample().node(named: "Zoë Vermeulen"))
  #expect(card.departmentPaths.map { $0.last?.name } == ["Cloud", "Marketing"])
  #expect(card.chain.map(\.id) == ["1001", "1002", "1007", "1022"])
  #expect(card.peers.count == 4)
  #expect(Card(card.node.dottedLines[0]).dottedReports == [card.node])
  let department = Card(try sample().node(named: "Software"))
  #expect(department.subdepartments.map(\.name) == ["Firmware", "Cloud"])
  #expect(department.members.map(\.name) == ["José Núñez"])
}

@Test func statisticsCountManagersOnly() throws {
  let text =
    "id,name,manager,status,fte\n1,A,,,1\n2,B,1,,\"0,8\"\n3,Vacant,1,,1\n4,D,3,Left,x\n5,E,1,,\n6,F,2,,\"0,250\"\n"
  let statistics = try Statistics(of: read(text).everyone(), summing: "fte")
  #expect(
    [statistics.peopleCount, statistics.vacancyCount, statistics.managerCount, statistics.inactiveCount] == [
      5, 1, 2, 1,
    ])
  #expect(statistics.peoplePerLayer == [1, 2, 2])
  #expect(statistics.span?.median == 1.5)
  #expect(statistics.span?.widest.map(\.name) == ["A"])
  let sum = try #require(statistics.sum)
  #expect(sum.total.plainText == "2.05")
  #expect(sum.vacantTotal == 1)
  #expect(sum.missing.map(\.id) == ["5"])
  #expect(sum.unreadable.map(\.id) == ["4"])
  #expect(
    statistics.groups.map { [$0.directCount, $0.row.headcount, $0.vacancyCount] } == [
      [2, 4, 1], [1, 1, 0], [1, 1, 0],
    ])
}

@Test(
  arguments: [
    (["1,200.50", "1,000"], 2200.5), (["1.200,50 €", "1.000"], 2200.5),
    (["80%", "(1)", "1 000"], 999.8),
  ] as [([String], Double)])
func numbersAddUpAsTheyAreTyped(cells: [String], total: Double) throws {
  let sum = try Statistics(of: read("name;title;pay\n" + cells.map { "A;x;\($0)\n" }.joined()), summing: "pay").sum
  #expect(sum?.total.plainText == total.plainText)
}

import Testing

@testable import Directory

private func staff(_ rows: String) throws -> Organization { try read("id,name,manager,status\n" + rows + "\n") }

@Test(arguments: [
  ("1,A,\n2,B,9\n3,C,2", ["3: missing-parent"]), ("1,A,\n2,B,3\n3,C,2", ["3: cycle"]),
  ("1,A,\n2,B,1\n2,C,1", ["4: duplicate-id"]),
  ("1,A,\n2,B,2\n3,C,1", ["3: self-parent"]),
  (
    "007,A,\n1002,B,7\n3,C,1002.0\n4,D,３\nx,E,3\n5,F,X",
    ["3: loose-match", "4: loose-match", "5: loose-match", "7: loose-match"]
  ),
  ("007,A,\n7,B,007\n1.1,C,7\n1.10,D,1.1", []), ("007,A,\n7,B,007\n8,C,07", ["4: missing-parent"]),
  ("0,A,NULL\n1,B,0", []),
  ("1,A,\n2,B,\n3,C,2", ["2: no-manager"]),
  ("1,A,,Active\n2,B,1,Left\n3,C,2,Active\n4,D,2,Left", ["4: inactive-manager"]),
  ("1,A,\n2,B,1;9", ["3: missing-link"]), ("1,A,\n2,B,1\n2,B,1", ["4: repeated-record"]),
])
func eachFaultIsFoundAtItsLine(rows: String, faults: [String]) throws { #expect(try staff(rows).faults == faults) }

@Test func theTopOfTheDataIsNoError() throws {
  #expect(try staff("1,A,1\n2,B,1").problems().map(\.severity) == [.notice])
  #expect(try staff("5,A,1\n6,B,1\n7,C,5").faults == ["2: outside-root", "3: outside-root"])
  #expect(try staff("5,A,1\n6,B,2\n7,C,5").problemCount(.error) == 2)
}

@Test func messagesSayWhoIsAffectedAndWhatWasMeant() throws {
  let problems = try staff("1001,Ana,\n1020,Bo,1010\n3,Cy,1020\n4,Di,5\n5,Ed,4\n1020,Flo,1001\n7,Gus,0101").problems()
  #expect(
    problems.map(\.message) == [
      #"the manager of Bo (1020), "1010", matches no record; this cuts off 1 more below"#,
      "a loop of managers: Di (4) → Ed (5) → Di (4); this cuts off 1 more below",
      "Flo (1020) has the same id as Bo at line 3; both are kept, and the references in doubt (line 4) go to the first",
      #"the manager of Gus (7), "0101", matches no record; did you mean "1001" at line 2?"#,
    ])
  #expect(problems.map(\.affectedCount) == [2, 2, 0, 1])
}

@Test func aNameThatTwoPeopleHaveIsNotGuessed() throws {
  let organization = try read("name,title,manager\nAna,x,\nSam,a,Ana\nSam,b,Ana\nDi,c,Sam\n")
  #expect(
    organization.problems().map(\.message) == [#"the manager of Di, "Sam", could be Sam at line 3, Sam at line 4"#])
  #expect(try organization.listing().last?.problem == .ambiguousParent)
}

@Test func repeatedRecordsMergeOnlyWithAnID() throws {
  let merged = try read("id,name,department\n7,Ana,Sales\n7,Ana,Ops\n8,Bo,\n")
  #expect(merged.people.map { $0.departments.map(\.name) } == [["Sales", "Ops"], []])
  #expect(merged.faults == ["3: repeated-record", "4: no-department"])
  #expect(try read("name,department\nAna,Ops\nAna,Ops\n").people.count == 2)
}

@Test func furtherManagersAreDottedLines() throws {
  let node = try staff("1,A,\n2,B,1\n3,C,2;1").node(named: "3")
  #expect(node.manager?.name == "B" && node.dottedLines.map(\.name) == ["A"])
}

@Test func vacanciesHoldReportsAndAreNotCounted() throws {
  let organization = try staff(
    "1,Ana,\n2,VACANT (since May),1\n3,N/D,2\n4,T.B.D.,1\n5,Eliminated,1\n6,空缺,1\n7,Vacanti,1\n8,TBD TBD,1\n9,,1,Open\n10,Вакансия,1\n11,(vacant),1"
  )
  #expect(organization.people.filter(\.isVacant).map(\.id) == ["2", "4", "6", "8", "9", "10", "11"])
  #expect(try organization.listing()[0].headcount == 2)
}

@Test func madeIDsSurviveReorderingAndNeverChange() throws {
  let before = try read("name,department\nAna,Sales\nSam,Ops\nSam,HR\n").people.map(\.id)
  let after = try read("name,department\nZed,HR\nSam,HR\nSam,Ops\nAna,Sales\n").people.map(\.id)
  #expect(before == after.dropFirst().reversed() && Set(before).count == 3)
  #expect(before[0] == "~cf50ca22ca35")
}

/// The design's rules, applied in the plainest way there is.
private struct NaiveForest {
  var parents: [Int?]
  var isMarked: [Bool]

  init(ids: [Int], references: [Int?]) {
    parents = references.map { $0.flatMap(ids.firstIndex) }
    isMarked = zip(references, parents).map { $0 != nil && $1 == nil }
    let (hasTop, selves) = (references.contains(nil), parents.indices.filter { parents[$0] == $0 })
    if !hasTop, selves.isEmpty, Set(ids.indices.filter { isMarked[$0] }.map { references[$0] }).count == 1 {
      isMarked = ids.map { _ in false }
    }
    for node in ids.indices
    where sequence(first: node, next: { [parents] in parents[$0] }).prefix(ids.count + 1).dropFirst().contains(node) {
      (parents[node], isMarked[node]) = (nil, hasTop || selves != [node])
    }
  }

  func ancestors(_ node: Int) -> [Int] { parents[node].map { ancestors($0) + [$0] } ?? [] }

  func rows(under parent: Int? = nil) -> [Int] {
    let children = parents.indices.filter { parents[$0] == parent }
    return (children.filter { !isMarked[$0] } + children.filter { isMarked[$0] }).flatMap { [$0] + rows(under: $0) }
  }
}

@Test(arguments: 0..<150)
func linkingLevelsAndSearchAgreeWithANaiveModel(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  let (count, damage) = (1 + random.number(below: 30), seed % 2 == 0 ? 0 : 0.2)
  let records = (1...count).map { id -> (id: Int, parent: Int?) in
    let parent =
      random.chance(damage)
      ? 1 + random.number(below: count + 3) : id == 1 || random.chance(0.1) ? nil : 1 + random.number(below: id - 1)
    return (random.chance(damage / 2) ? 1 + random.number(below: count) : id, parent)
  }.shuffled(using: &random)
  let names = records.indices.map { "\(random.pick(["Ana", "Anton", "Bo", "Diana"])) n\($0)" }
  let text = zip(records, names).map {
    #"{"id":\#($0.id),"name":"\#($1)","manager":\#($0.parent.map(String.init) ?? "null")}"#
  }
  let organization = try read(#"{"users":[\#(text.joined(separator: ","))]}"#)
  let model = NaiveForest(ids: records.map(\.id), references: records.map(\.parent))

  let all = try organization.listing(Selection(hierarchy: .manager))
  #expect(all.map(\.node.name) == model.rows().map { names[$0] })
  #expect(all.map { $0.problem != nil } == model.rows().map { model.isMarked[$0] })
  #expect(all.map(\.headcount) == model.rows().map { model.rows(under: $0).count })
  let level = random.number(below: 4)
  let top = try organization.listing(Selection(hierarchy: .manager, level: level))
  #expect(top.map(\.node.name) == model.rows().filter { model.ancestors($0).count <= level }.map { names[$0] })
  let kept = Set(names.indices.filter { names[$0].hasPrefix("An") }.flatMap { [$0] + model.ancestors($0) })
  let found = try organization.listing(Selection(hierarchy: .manager, level: level, query: "an"))
  #expect(found.map(\.node.name) == model.rows().filter(kept.contains).map { names[$0] })
}

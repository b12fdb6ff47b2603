import Testing
import TreeOutline

private func changes(_ old: String, _ new: String) -> ListChanges<Int> { ListChanges(from: old, to: new) { $0 } }
private func moves(_ old: String, _ new: String) -> [[Int]] {
  changes(old, new).moved.map { [$0.source, $0.destination] }
}

@Test func rowsThatOnlyMakeWayDoNotMove() {
  let found = changes("abcd", "xbdy")
  #expect(found.deleted == [0, 2])
  #expect(found.inserted == [0, 3])
  #expect(found.moved == [])
  #expect(found.updated == [])
}

@Test func onlyTheShorterRunMoves() {
  #expect(moves("abcde", "bcdea") == [[0, 4]])
  #expect(moves("abcde", "eabcd") == [[4, 0]])
  #expect(moves("abcdefg", "adefbcg") == [[1, 4], [2, 5]])
}

@Test func repeatedKeysArePairedByTheirNeighbours() {
  #expect(changes("aabab", "aabab").isEmpty)
  #expect(changes("x-y-z-", "y-z-").deleted == [0, 1])
  #expect(moves("x-y-z-", "y-z-") == [])
}

@Test(arguments: 0..<20)
func changesTurnAnyListIntoAnyOther(seed: Int) throws {
  var random = SeededRandom(seed: seed)
  for _ in 0..<50 {
    let ids = 1 + random.below(40)
    func list() -> [Entry] { (0..<random.below(25)).map { _ in Entry(id: random.below(ids), value: random.below(2)) } }
    let (old, new) = (list(), list())
    let found = ListChanges(from: old, to: new, id: \.id)
    #expect(try apply(found, to: old, source: new) == new)
    #expect(Set(found.deleted.map { old[$0].id }).isDisjoint(with: found.inserted.map { new[$0].id }))
    let arranged = try applyBatch(found, to: old, source: new)
    #expect(found.updated == new.indices.filter { arranged[$0] != new[$0] })
    #expect(ListChanges(from: old, to: old, id: \.id).isEmpty)
  }
}

@Test func aRowMovesBetweenSectionsAfterTheSectionsHaveChanged() throws {
  let old = [ListSection(header: Entry(id: 1), items: [Entry(id: 7), Entry(id: 8)])]
  let new = [
    ListSection(header: Entry(id: 2), items: [Entry(id: 8, value: 1)]),
    ListSection(header: Entry(id: 1, value: 1), items: [Entry(id: 7)]),
  ]
  let stages = ListStage.stages(from: old, to: new)
  try #require(stages.count == 4)
  #expect(stages[0].sectionChanges.inserted == [0])
  #expect(stages[1].sectionChanges.updated == [1])
  #expect(stages[2].rowChanges.moved.map(\.source) == [ListPosition(section: 1, row: 1)])
  #expect(stages[2].rowChanges.moved.map(\.destination) == [ListPosition(section: 0, row: 0)])
  #expect(stages[3].rowChanges.updated == [ListPosition(section: 0, row: 0)])
}

@Test(arguments: 0..<20)
func everyStageIsAValidBatchUpdate(seed: Int) throws {
  var random = SeededRandom(seed: seed)
  for _ in 0..<50 {
    let ids = 1 + random.below(30)
    func entry(_ ids: Int) -> Entry { Entry(id: random.below(ids), value: random.below(4) / 3) }
    func list() -> [ListSection<Entry, Entry>] {
      (0..<random.below(6)).map { _ in
        ListSection(header: entry(6), items: (0..<random.below(7)).map { _ in entry(ids) })
      }
    }
    let (old, new) = (list(), list())
    let stages = ListStage.stages(from: old, to: new)
    var shown = old
    for stage in stages {
      shown = try apply(stage, to: shown)
      try #require(shown == stage.sections)
    }
    #expect(shown == new)
    #expect(stages.drop { $0.rowChanges.isEmpty }.allSatisfy { $0.sectionChanges.isEmpty })
    #expect(ListStage.stages(from: old, to: old) == [])
  }
}

import Testing

@testable import DirectoryDetection

@Suite struct BeamTests {
  private func candidates(_ scores: [Double]) -> [Candidate<Int>] {
    scores.enumerated().map { Candidate($0, Evidence(Weight("made up for a test", $1))) }
  }

  private func outcomes(_ steps: [[Double]], limit: Int = 100, margin: Double = 100) throws -> [Candidate<[Int]>] {
    try Beam(limit: limit, margin: margin).outcomes { chooser in steps.map { chooser.choose(candidates($0)) } }
  }

  @Test func everyWayIsTriedOnceAndTheBestComeFirst() throws {
    let found = try outcomes([[0, 1], [5, 3, 0], [0.25, 0]])
    #expect(Set(found.map(\.choice)).count == 12)
    #expect(found.count == 12)
    #expect(found.map(\.evidence.score) == found.map(\.evidence.score).sorted(by: >))
  }

  @Test func theMarginAndTheLimitEndTheSearch() throws {
    #expect(try outcomes([[0, 1], [5, 3, 0]], margin: 2.5).map(\.choice) == [[1, 0], [0, 0], [1, 1]])
    #expect(try outcomes([[0, 1], [5, 3, 0]], limit: 2).map(\.choice) == [[1, 0], [0, 0]])
  }

  @Test func aWorseFirstChoiceMayLeadToTheBestOutcome() throws {
    let found = try Beam(limit: 10, margin: 10).outcomes { chooser in
      let first = chooser.choose(candidates([2, 1]))
      return [first, chooser.choose(candidates(first == 0 ? [0] : [4]))]
    }
    #expect(found.max { $0.evidence.score < $1.evidence.score }?.choice == [1, 0])
  }

  @Test func aSettledChoiceCountsOnlyWhatItGivesUp() throws {
    let found = try Beam(limit: 10, margin: 10).outcomes { $0.settle(candidates([7, 4])) }
    #expect(found.map(\.evidence.score) == [0, -3])
  }
}

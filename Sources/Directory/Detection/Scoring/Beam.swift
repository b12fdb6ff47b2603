/// Something that might be so, with what speaks for and against it.
struct Candidate<Choice> {
  var choice: Choice
  var evidence: Evidence

  init(_ choice: Choice, _ evidence: Evidence = Evidence()) {
    self.choice = choice
    self.evidence = evidence
  }
}

/// Makes the choices in one run of a procedure: the first ones as it is told, and the rest by their evidence.
final class Chooser {
  fileprivate var picks: [Int]
  /// The candidates that were passed over, and by how much.
  fileprivate var detours: [(position: Int, pick: Int, loss: Double)] = []
  fileprivate var evidence = Evidence()
  private var position = 0

  init(following picks: [Int] = []) { self.picks = picks }

  /// Of equals, the first is taken. There must be at least one.
  func choose<Choice>(_ candidates: [Candidate<Choice>]) -> Choice {
    candidates[pick(among: candidates.map(\.evidence))].choice
  }

  /// The same, but only what is given up counts in the score. Otherwise the reading with the most tables would win.
  func settle<Choice>(_ candidates: [Candidate<Choice>]) -> Choice {
    let options = candidates.map(\.evidence)
    let best = Self.best(of: options)
    let index = pick(among: options.indices.map { $0 == best ? Evidence() : options[$0] + -options[best] })
    return candidates[index].choice
  }

  /// Whether to follow an idea, or to do without it.
  func accepts(_ evidence: Evidence) -> Bool { settle([Candidate(false), Candidate(true, evidence)]) }

  private static func best(of options: [Evidence]) -> Int {
    options.indices.max { options[$0].score < options[$1].score } ?? 0
  }

  @inline(never)
  private func pick(among options: [Evidence]) -> Int {
    if position == picks.count {
      let best = Self.best(of: options)
      picks.append(best)
      for other in options.indices where other != best {
        detours.append((position, other, options[best].score - options[other].score))
      }
    }
    defer { position += 1 }
    evidence += options[picks[position]]
    return picks[position]
  }
}

/// Runs a procedure again and again, each time with the closest choices that have not been tried.
package struct Beam: Sendable {
  /// The most runs, and the most evidence that a run may give up along its way.
  let limit: Int
  let margin: Double

  package init(limit: Int, margin: Double) {
    self.limit = limit
    self.margin = margin
  }

  /// The first outcome is that of the best choice at each step, and only its errors are thrown.
  func outcomes<Outcome>(of procedure: (Chooser) throws -> Outcome) throws -> [Candidate<Outcome>] {
    var outcomes: [Candidate<Outcome>] = []
    var waiting: [(picks: [Int], loss: Double)] = [([], 0)]
    for run in 0..<limit {
      guard let (picks, loss) = waiting.popLast() else { break }
      let chooser = Chooser(following: picks)
      guard let outcome = run == 0 ? try procedure(chooser) : try? procedure(chooser) else { continue }
      outcomes.append(Candidate(outcome, chooser.evidence))
      let close = chooser.detours.filter { loss + $0.loss < margin }.ranked(by: \.loss).prefix(limit)
      waiting += close.reversed().map { (chooser.picks[..<$0.position] + [$0.pick], loss + $0.loss) }
      waiting = waiting.ranked { -$0.loss }
    }
    return outcomes
  }
}

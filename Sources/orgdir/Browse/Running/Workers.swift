import Dispatch
import Platform
import Synchronization

/// Runs jobs in the background, and rings a bell when there are outcomes to take.
final class Workers: Sendable {
  private let bell: Bell
  private let queues = Dictionary(uniqueKeysWithValues: Job.Lane.allCases.map { ($0, DispatchQueue(label: "\($0)")) })
  private let waiting = Mutex<[Job.Lane: Job]>([:])
  private let outcomes = Mutex<[Job.Outcome]>([])

  init(bell: Bell) { self.bell = bell }

  func start(_ jobs: [Job]) {
    waiting.withLock { for job in jobs { $0[job.lane] = job } }
    for lane in Set(jobs.map(\.lane)) {
      queues[lane]?.async { [self] in
        if let job = waiting.withLock({ $0.removeValue(forKey: lane) }) { post(job.run()) }
      }
    }
  }

  func post(_ outcome: @escaping Job.Outcome) {
    outcomes.withLock { $0.append(outcome) }
    bell.ring()
  }

  func takeOutcomes() -> [Job.Outcome] { outcomes.withLock { exchange(&$0, with: []) } }
}

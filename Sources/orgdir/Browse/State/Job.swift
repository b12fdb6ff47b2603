/// Work that is too slow for the thread that reads keys.
struct Job: Sendable {
  /// Jobs in one lane run in turn, and one that has not started is replaced by the next.
  enum Lane: CaseIterable, Sendable { case data, search, suggestions, card }

  /// Takes a result into the state, or drops it if the state has moved on.
  typealias Outcome = @Sendable (inout Browser) -> Void

  let lane: Lane
  let run: @Sendable () -> Outcome
}

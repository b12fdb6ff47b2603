import Synchronization
import Testing
import TreeOutline

@Test func aSearchFiltersAsThePredicateWouldWithoutCallingItAgain() async throws {
  var outline = try Outline.sample(level: 0)
  let calls = Mutex(0)
  let matches = try await OutlineSearch().matches(in: outline) { word in
    calls.withLock { $0 += 1 }
    return word.id == "aab"
  }
  try outline.toggle("b")
  outline.applyFilter(matches)
  #expect(outline.drawing == "a- aa- aab")
  #expect(calls.withLock { $0 } == outline.itemCount)
}

@Test func matchesFoundBeforeAnEditAreBroughtUpToDate() async throws {
  var outline = try Outline.sample(level: 0)
  let matches = try await OutlineSearch().matches(in: outline) { $0.id.hasSuffix("b") }
  try outline.edit { batch in
    try batch.remove("a")
    try batch.append("cb", to: "c")
  }
  outline.applyFilter(matches)
  #expect(outline.drawing == "b+ c- cb")
}

/// A search field whose first query waits on its first item until it is cancelled.
@MainActor private final class SearchField {
  let search = OutlineSearch()
  var outline: Outline<Word>
  var first: Task<Void, any Error>?
  var second: Task<Void, any Error>?
  var interruptions = 0

  init() throws { outline = try Outline.sample(level: 0) }

  func start(interruptedBy cause: String) {
    first = Task {
      _ = try await search.matches(in: outline) { _ in
        // Only the main actor is needed to end this wait, which may be holding the last thread of the shared pool.
        Task { @MainActor in self.interrupt(by: cause) }
        let deadline = ContinuousClock.now + .seconds(20)
        while !Task.isCancelled && .now < deadline {}
        return true
      }
    }
  }

  private func interrupt(by cause: String) {
    interruptions += 1
    switch cause {
    case "cancel": search.cancel()
    case "caller": first?.cancel()
    default: second = Task { try await type("ba") }
    }
  }

  private func type(_ query: String) async throws {
    let matches = try await search.matches(in: outline) { $0.id == query }
    outline.applyFilter(matches)
  }
}

@MainActor @Test(arguments: ["next query", "cancel", "caller"])
func aQueryStopsAtOnceWhenCancelled(by cause: String) async throws {
  let field = try SearchField()
  field.start(interruptedBy: cause)
  await #expect(throws: CancellationError.self) { try await field.first?.value }
  try await field.second?.value
  #expect(field.interruptions == 1)
  #expect(field.outline.drawing == (cause == "next query" ? "b- ba" : "a+ b+ c"))
}

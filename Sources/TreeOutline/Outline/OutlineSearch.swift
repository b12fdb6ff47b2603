/// Runs filters in the background as someone types, each query cancelling the one before.
///
///     let matches = try await search.matches(in: outline) { $0.name.contains(query) }
///     let changes = outline.applyFilter(matches)
///
/// Keep one for each search field, on the actor that owns the outline. A query that has been overtaken never returns
/// a result, so results cannot arrive out of order.
public final class OutlineSearch {
  private var cancelWork: (() -> Void)?
  private var queryNumber = 0

  /// Creates a search with no query under way.
  public init() {}

  /// Cancels the query under way, and tries the predicate on every item, off the caller's actor.
  ///
  /// - Throws: `CancellationError` if a later query begins, ``cancel()`` is called or the calling task is cancelled.
  /// - Complexity: O(*n*) in the background, and O(1) on the caller's actor.
  public func matches<Item: Sendable>(
    in outline: Outline<Item>, isolation: isolated (any Actor)? = #isolation,
    where predicate: @escaping @Sendable (Item) -> Bool
  ) async throws -> Outline<Item>.Matches {
    // A caller that was cancelled before it started must not cancel the query that replaced it.
    try Task.checkCancellation()
    cancel()
    let number = queryNumber
    let work = Task.detached(priority: Task.currentPriority) {
      try outline.matches(where: predicate) { try Task.checkCancellation() }
    }
    cancelWork = work.cancel
    let result = await withTaskCancellationHandler {
      await work.result
    } onCancel: {
      work.cancel()
    }
    // The work may have finished just before it was cancelled.
    guard number == queryNumber else { throw CancellationError() }
    cancelWork = nil
    try Task.checkCancellation()
    return try result.get()
  }

  /// Cancels the query under way, if any, in O(1). Call it when the search field is emptied.
  public func cancel() {
    queryNumber &+= 1
    cancelWork?()
    cancelWork = nil
  }
}

import Synchronization

/// The number of rows from which more threads pay for themselves.
private let leastParallelRows = 50_000
/// With more parts than processors, one that is slowed by other work takes fewer.
private let parallelParts = 16

/// The calling thread works too, so everything gets done even if no other can start.
private func share(_ count: Int, _ work: @Sendable (Int) -> Void) {
  let next = Atomic(0)
  @Sendable func takeTurns() {
    while case let index = next.wrappingAdd(1, ordering: .relaxed).oldValue, index < count { work(index) }
  }
  withoutActuallyEscaping(takeTurns) { takeTurns in
    let workers = (1..<min(count, Worker.processorCount)).compactMap { _ in Worker(running: takeTurns) }
    takeTurns()
    for worker in workers { worker.join() }
  }
}

/// Runs `work` for `0..<count`, on as many threads as help, and returns the results in order.
package func inParallel<Result: Sendable>(_ count: Int, _ work: @Sendable (Int) -> Result) -> [Result] {
  guard count > 1 else { return (0..<count).map(work) }
  let results = Mutex([Result?](repeating: nil, count: count))
  share(count) { index in
    let result = work(index)
    results.withLock { $0[index] = result }
  }
  return results.withLock { $0.compactMap { $0 } }
}

/// Splits `0..<count` between the processors if there is more than `threshold` to do, and returns the results in order.
package func inParallel<Result: Sendable>(
  over count: Int, threshold: Int? = nil, _ work: @Sendable (Range<Int>) -> Result
) -> [Result] {
  let parts = count > (threshold ?? leastParallelRows) ? parallelParts : 1
  return inParallel(parts) { work(count * $0 / parts..<count * ($0 + 1) / parts) }
}

/// `transform` of each of `0..<count`, computed on all processors.
@inlinable
package func mapInParallel<Value: Sendable>(_ count: Int, _ transform: @Sendable (Int) -> Value) -> [Value] {
  [Value](unsafeUninitializedCapacity: count) { buffer, made in
    buffer.prepare(toFill: count)
    nonisolated(unsafe) let values = buffer
    _ = inRanges(count) { range in for index in range { values.initializeElement(at: index, to: transform(index)) } }
    made = count
  }
}

/// One thread's share of an array that several fill. It has the indices of the whole, and lasts only for their work.
@usableFromInline package struct ArrayPart<Value: BitwiseCopyable> {
  @usableFromInline package let indices: Range<Int>
  @usableFromInline let whole: UnsafeMutableBufferPointer<Value>

  @inlinable init(indices: Range<Int>, whole: UnsafeMutableBufferPointer<Value>) {
    self.indices = indices
    self.whole = whole
  }

  @inlinable @inline(__always)
  package subscript(index: Int) -> Value {
    get {
      precondition(indices.contains(index), "index out of range")
      return whole[index]
    }
    nonmutating set {
      precondition(indices.contains(index), "index out of range")
      whole[index] = newValue
    }
  }
}

/// Like `mapInParallel`, for work that keeps some state. It changes a part of `count` copies of a value, and may return
/// more about that part.
@inlinable
package func fillInParallel<Value: BitwiseCopyable & Sendable, Result: Sendable>(
  _ count: Int, with value: Value, _ work: @Sendable (ArrayPart<Value>) -> Result
) -> (values: [Value], results: [Result]) {
  var results: [Result] = []
  let values = [Value](unsafeUninitializedCapacity: count) { buffer, made in
    buffer.prepare(toFill: count)
    nonisolated(unsafe) let whole = buffer
    results = inRanges(count) { range in
      whole[range].initialize(repeating: value)
      return work(ArrayPart(indices: range, whole: whole))
    }
    made = count
  }
  return (values, results)
}

@usableFromInline
func inRanges<Result: Sendable>(_ count: Int, _ work: @Sendable (Range<Int>) -> Result) -> [Result] {
  inParallel(over: count, work)
}

extension Array where Element: Sendable {
  /// Changes each element, on all processors if `workload`, the number of rows that each stands for, makes that pay.
  package mutating func updateInParallel(workload: Int, _ update: @Sendable (Int, inout Element) -> Void) {
    withUnsafeMutableBufferPointer { buffer in
      nonisolated(unsafe) let elements = buffer
      _ = inParallel(over: elements.count, threshold: workload > leastParallelRows ? 1 : .max) { range in
        for index in range { update(index, &elements[index]) }
      }
    }
  }
}

/// Runs two pieces of work at the same time. They must change nothing that the other reads. If the first fails, its
/// error is thrown once both have ended.
package func together(_ first: () throws -> Void, _ second: () -> Void) throws {
  var outcome = Result<Void, any Error>.success(())
  withoutActuallyEscaping(first) { first in
    withoutActuallyEscaping(second) { second in
      nonisolated(unsafe) let jobs = ({ outcome = Result(catching: first) }, second)
      share(2) { $0 == 0 ? jobs.0() : jobs.1() }
    }
  }
  try outcome.get()
}

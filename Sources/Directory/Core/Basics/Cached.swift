import Synchronization

/// A value that is made on first use, by whichever thread asks first.
final class Cached<Value: Sendable>: Sendable {
  private let known = Mutex<Value?>(nil)

  /// The value, if it has been made.
  var ifMade: Value? { known.withLock { $0 } }

  func value(making make: () -> Value) -> Value {
    known.withLock { known in
      let value = known ?? make()
      known = value
      return value
    }
  }
}

import Libc

/// A system call that failed.
package struct SystemFailure: Error, CustomStringConvertible {
  package let code: Int32

  /// The failure of the call just made.
  static var last: SystemFailure { SystemFailure(code: errno) }

  /// Whether the reader at the other end of a pipe has gone.
  package var isClosedPipe: Bool { code == EPIPE }
  /// Whether there is no file at the path.
  package var isMissingFile: Bool { code == ENOENT }

  package var description: String {
    let text = String(cString: strerror(code))
    return text.prefix(1).lowercased() + text.dropFirst()
  }
}

/// Repeats a call that a signal interrupted, and throws any other failure.
@discardableResult
func checked<Result: SignedInteger>(_ call: () -> Result) throws(SystemFailure) -> Result {
  while true {
    let result = call()
    if result >= 0 { return result }
    if errno != EINTR { throw .last }
  }
}

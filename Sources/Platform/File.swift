import Libc

/// An open file, pipe or terminal.
package struct File: Sendable {
  let descriptor: Int32

  package static let standardInput = File(descriptor: 0)
  package static let standardOutput = File(descriptor: 1)
  package static let standardError = File(descriptor: 2)

  /// macOS refuses a read of 2 GiB.
  private static let largestRead = 1 << 30
  private static let leastParallelRead = 4 << 20

  /// Opens a file for reading. The caller closes it.
  package static func opening(_ path: String) throws(SystemFailure) -> File {
    File(descriptor: try checked { open(FileName.bytes(of: path), O_RDONLY | O_CLOEXEC) })
  }

  package var isTerminal: Bool { isatty(descriptor) == 1 }

  /// The size and identity of what is open.
  package var status: FileStatus? {
    var info = stat()
    return fstat(descriptor, &info) == 0 ? FileStatus(info) : nil
  }

  /// Reads up to `count` bytes and returns how many came: 0 at the end.
  package func read(into target: UnsafeMutableRawPointer, count: Int) throws(SystemFailure) -> Int {
    try checked { systemRead(descriptor, target, min(count, Self.largestRead)) }
  }

  /// Fills `target` from the start of a regular file, on all processors. Returns false if the file turns out shorter.
  package func readWhole(into target: UnsafeMutableRawPointer, count: Int) -> Bool {
    guard count > 0 else { return true }
    nonisolated(unsafe) let target = target
    let parts = inParallel(over: count, threshold: Self.leastParallelRead) { range in
      var done = range.lowerBound
      while done < range.upperBound {
        let added = try? checked {
          pread(descriptor, target + done, min(range.upperBound - done, Self.largestRead), off_t(done))
        }
        guard let added, added > 0 else { return false }
        done += added
      }
      return true
    }
    return !parts.contains(false) && lseek(descriptor, off_t(count), SEEK_SET) >= 0
  }

  /// Writes all of the bytes.
  package func write(_ bytes: UnsafeRawBufferPointer) throws(SystemFailure) {
    guard let base = bytes.baseAddress else { return }
    var done = 0
    while done < bytes.count {
      done += try checked { systemWrite(descriptor, base + done, bytes.count - done) }
    }
  }

  /// Writes all of the text.
  package func write(_ text: String) throws {
    try Array(text.utf8).withUnsafeBytes { try write($0) }
  }

  package func close() { _ = systemClose(descriptor) }
}

// Inside `File`, its methods hide the C functions of the same names.
private let systemRead: @Sendable (Int32, UnsafeMutableRawPointer, Int) -> Int = { read($0, $1, $2) }
private let systemWrite: @Sendable (Int32, UnsafeRawPointer, Int) -> Int = { write($0, $1, $2) }
private let systemClose: @Sendable (Int32) -> Int32 = { close($0) }

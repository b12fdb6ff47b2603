import Libc

/// The system's iconv, from a named encoding to UTF-8 or another.
package final class Transcoder {
  private let handle: iconv_t

  /// Returns nil if iconv does not know the name.
  package init?(from encoding: String, to target: String = "UTF-8") {
    guard !encoding.isEmpty, let handle = iconv_open(target, encoding), Int(bitPattern: handle) != -1 else {
      return nil
    }
    self.handle = handle
  }

  deinit { iconv_close(handle) }

  /// Converts in pieces. Returns nil, or the offset of the first byte that is not valid in the encoding.
  package func convert(_ input: UnsafeRawBufferPointer, emit: (UnsafeRawBufferPointer) throws -> Void) rethrows -> Int?
  {
    let piece = UnsafeMutableBufferPointer<CChar>.allocate(capacity: 1 << 16)
    defer { piece.deallocate() }
    var source = UnsafeMutablePointer(mutating: input.baseAddress?.assumingMemoryBound(to: CChar.self))
    var left = input.count
    while true {
      var target = piece.baseAddress
      var room = piece.count
      // The last call, with no input, releases a letter that was held back in case an accent followed.
      let isLast = left == 0
      let result = isLast ? iconv(handle, nil, nil, &target, &room) : iconv(handle, &source, &left, &target, &room)
      let failed = result == -1 && errno != E2BIG
      try emit(UnsafeRawBufferPointer(start: piece.baseAddress, count: piece.count - room))
      if failed { return input.count - left }
      if isLast { return nil }
    }
  }
}

/// A constant map from characters to short texts, searched where it lies in the binary, so that it costs nothing to
/// load.
///
/// Entries are a character followed by its text, in ascending order, with one space or line break between them.
@usableFromInline package struct ScalarTable: Sendable {
  private let entries: StaticString

  package init(_ entries: StaticString) { self.entries = entries }

  @usableFromInline package subscript(scalar: UInt32) -> Bytes? {
    let bytes = Bytes(entries)
    var low = 0
    var high = bytes.count
    while low < high {
      var start = (low + high) / 2
      while start > low, !bytes[start - 1].isSpace { start -= 1 }
      let end = bytes.skip(from: start, to: .space, .lineFeed, .space, .space)
      let (key, length) = bytes.scalar(at: start)
      if key == scalar { return bytes.slice(start + length, end) }
      if key < scalar { low = end + 1 } else { high = start - 1 }
    }
    return nil
  }
}

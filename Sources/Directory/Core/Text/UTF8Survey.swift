import Platform

/// What one pass over some bytes finds out about them as UTF-8.
package struct UTF8Survey: Equatable {
  /// How many characters past ASCII are well formed.
  private(set) var valid = 0
  /// How many bytes are not UTF-8.
  package private(set) var invalid = 0
  private(set) var firstInvalid: Int?
  /// Whether any character might compose with its neighbour, or be a space that only Unicode knows.
  package private(set) var needsTidying = false

  package init(_ bytes: Bytes) {
    var position = bytes.skipASCII()
    while position < bytes.count {
      if let (value, length) = bytes.validScalar(at: position) {
        valid &+= 1
        if !Self.isTidy(value) { needsTidying = true }
        position &+= length
      } else {
        invalid &+= 1
        firstInvalid = firstInvalid ?? position
        position &+= 1
      }
      position = bytes.skipASCII(from: position)
    }
  }

  /// Surveys a whole file, on all processors. Each part starts where a character does.
  package init(large bytes: Bytes, threshold: Int = 1 << 22) {
    let parts = inParallel(over: bytes.count, threshold: threshold) { range in
      func boundary(_ position: Int) -> Int {
        let continuationBytes = bytes.slice(position).prefix { $0 & 0xC0 == 0x80 }
        return position == 0 ? 0 : position + continuationBytes.count
      }
      let start = boundary(range.lowerBound)
      return (start: start, survey: UTF8Survey(bytes.slice(start, boundary(range.upperBound))))
    }
    for (start, part) in parts {
      valid += part.valid
      invalid += part.invalid
      needsTidying = needsTidying || part.needsTidying
      firstInvalid = firstInvalid ?? part.firstInvalid.map { $0 + start }
    }
  }

  /// The common characters that composing and trimming are known to leave alone.
  @inline(__always)
  private static func isTidy(_ value: UInt32) -> Bool {
    switch value {
    case 0xA1...0x2FF, 0x4E00...0x9FFF, 0x388...0x482, 0x48A...0x52F, 0x1E00...0x1EFF, 0x2010...0x2027,
      0x3001...0x3029, 0x3041...0x3096, 0x30A0...0x30FF, 0xAC00...0xD7A3, 0xFF01...0xFFEF:
      true
    default: false
    }
  }
}

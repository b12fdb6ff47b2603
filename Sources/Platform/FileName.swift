import Libc

/// A file's name is any bytes, and a `String` is Unicode. Each byte that is not UTF-8 stands as a private-use
/// character.
package enum FileName {
  private static let standIns: ClosedRange<UInt32> = 0x10_FE80...0x10_FEFF

  package static func text(of name: UnsafePointer<CChar>) -> String {
    if let text = String(validatingCString: name) { return text }
    let bytes = sequence(first: name) { $0 + 1 }.prefix { $0.pointee != 0 }.map { UInt8(bitPattern: $0.pointee) }
    let scalars = bytes.compactMap { Unicode.Scalar($0 < 0x80 ? UInt32($0) : standIns.lowerBound + UInt32($0 - 0x80)) }
    return String(String.UnicodeScalarView(scalars))
  }

  /// As the system takes it, with a zero at its end.
  static func bytes(of path: String) -> [CChar] {
    let bytes = path.unicodeScalars.flatMap { scalar in
      standIns.contains(scalar.value) ? [UInt8(truncatingIfNeeded: scalar.value)] : Array(String(scalar).utf8)
    }
    return bytes.map(CChar.init(bitPattern:)) + [0]
  }
}

/// Whether a name fits a shell's pattern, such as `ad-*.csv`.
package func matches(_ name: String, pattern: String) -> Bool { fnmatch(pattern, name, 0) == 0 }

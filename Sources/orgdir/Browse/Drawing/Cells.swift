import Directory

/// Measures and fits lines that hold a style's codes. Text from the data has had its own control characters replaced.
enum Cells {
  static func width(of line: String) -> Int { pieces(of: line).reduce(0) { $0 + DisplayWidth.of($1.text) } }

  /// The line in exactly `width` cells: padded, or cut with an ellipsis. `isInverted` makes it a bar, for a coloured
  /// style.
  static func fit(_ line: String, to width: Int, ellipsis: String, isInverted: Bool = false) -> String {
    let isCut = Self.width(of: line) > width
    let ending = isCut && width > ellipsis.count ? ellipsis : ""
    var result = isInverted ? "\u{1B}[7m" : ""
    var room = max(0, width - ending.count)
    var hasCodes = isInverted
    for (code, text) in pieces(of: line) {
      // Faint text would make a patch in the bar.
      if let code, !isInverted || code != "2" {
        result += "\u{1B}[\(code)\(isInverted ? ";7" : "")m"
        hasCodes = true
      }
      let (length, used) = text.withBytes { DisplayWidth.fit($0, in: room) }
      result += String(decoding: text.utf8.prefix(length), as: UTF8.self)
      room -= used
      if length < text.utf8.count { break }
    }
    return result + ending + String(repeating: " ", count: room) + (hasCodes ? "\u{1B}[0m" : "")
  }

  /// `left` and `right` at the two ends of a line. `right` is left out unless that leaves `least` cells for `left`.
  static func spread(_ left: String, _ right: String, width: Int, least: Int, ellipsis: String) -> String {
    let room = width - Self.width(of: right) - 1
    guard !right.isEmpty, room >= least else { return fit(left, to: width, ellipsis: ellipsis) }
    return fit(left, to: room, ellipsis: ellipsis) + " " + right
  }

  /// Plain text, broken at spaces into lines that fit where its words do.
  static func wrap(_ text: String, to width: Int) -> [String] {
    text.split(separator: " ").reduce(into: []) { lines, word in
      guard let last = lines.last, DisplayWidth.of("\(last) \(word)") <= width else {
        return lines.append(String(word))
      }
      lines[lines.count - 1] += " \(word)"
    }
  }

  /// Each run of text, with the parameters of the code before it. It goes by bytes, as an accent would join the `m`.
  private static func pieces(of line: String) -> [(code: String?, text: String)] {
    Array(line.utf8).split(separator: 0x1B, omittingEmptySubsequences: false).enumerated().map { index, bytes in
      guard index > 0, let end = bytes.firstIndex(of: UInt8(ascii: "m")) else {
        return (nil, String(decoding: bytes, as: UTF8.self))
      }
      return (
        String(decoding: bytes[..<end].dropFirst(), as: UTF8.self), String(decoding: bytes[(end + 1)...], as: UTF8.self)
      )
    }
  }
}

/// Text broken into lines of a width, with no font at hand.
///
/// Widths are in ems. They are those of Helvetica and Arial rounded up, and generous guesses for other scripts.
struct WrappedText {
  private static let boldFactor = 1.1
  private static let ellipsisWidth = 1.1
  private static let emojiWidth = 1.3
  /// This keeps a run of characters with no width from making a line of any length.
  private static let mostScalarsInLine = 120

  private(set) var lines: [String] = []
  /// Whether the last line ends in an ellipsis, in place of more text.
  private(set) var isCut = false

  /// Lines break at spaces, after hyphens and between the letters of unspaced scripts, or failing that anywhere.
  init(_ text: String, width: Double, isBold: Bool, mostLines: Int) {
    let start = String(text.unicodeScalars.prefix(Self.mostScalarsInLine * mostLines))
    let characters = Array(start.printable.split(separator: " ").joined(separator: " "))
    let widths = characters.map { Self.width(of: $0) * (isBold ? Self.boldFactor : 1) }
    var first = 0
    while first < characters.count, lines.count < mostLines {
      var end = first + 1
      var used = widths[first]
      while end < characters.count, used + widths[end] <= width {
        used += widths[end]
        end += 1
      }
      if end < characters.count, lines.count == mostLines - 1 {
        while end > first + 1, used + Self.ellipsisWidth > width {
          end -= 1
          used -= widths[end]
        }
      } else if end < characters.count {
        end = (first + 1...end).last { Self.mayBreak(between: characters[$0 - 1], and: characters[$0]) } ?? end
      }
      lines.append(String(characters[first..<end]))
      first = end < characters.count && characters[end] == " " ? end + 1 : end
    }
    isCut = first < characters.count || start.utf8.count < text.utf8.count
    if isCut, let last = lines.popLast() { lines.append(last + "…") }
  }

  /// Of a text on one line.
  static func width(of text: String, isBold: Bool) -> Double {
    text.printable.reduce(0) { $0 + width(of: $1) } * (isBold ? boldFactor : 1)
  }

  private static func mayBreak(between left: Character, and right: Character) -> Bool {
    func isUnspaced(_ character: Character) -> Bool {
      character.unicodeScalars.contains { Folding.classify($0.value) == .unspacedLetter }
    }
    guard left != " ", !"、。，．：；！？）」』】ー".contains(right), !"（「『【(".contains(left) else { return false }
    return right == " " || right == "@" || "-/".contains(left) || isUnspaced(left) || isUnspaced(right)
  }

  private static func width(of character: Character) -> Double {
    let scalars = character.unicodeScalars
    if scalars.contains(where: { $0.value == 0xFE0F || $0.value > 0x2000 && $0.properties.isEmojiPresentation }) {
      return emojiWidth
    }
    return scalars.reduce(0) { $0 + width(of: $1) }
  }

  private static func width(of scalar: Unicode.Scalar) -> Double {
    switch scalar {
    case " ", "i", "j", "l", "I", ".", ",", ":", ";", "'", "!", "|", "/", "\\", "f", "t", "[", "]": 0.3
    case "r", "-", "(", ")", "\"", "`", "{", "}", "*": 0.37
    case "m", "M", "%": 0.89
    case "W", "@", "Æ", "æ", "Œ", "œ", "Ж", "Ш", "Щ", "Ю", "Ы", "Љ", "Њ": 1.03
    case "w", "&", "C", "D", "G", "H", "N", "O", "Q", "R", "U": 0.78
    case "ж", "ш", "щ", "ю", "ы", "ф", "м", "љ", "њ": 0.85
    case "A"..."Z": 0.68
    case "\0"..."\u{7F}": 0.57
    case "\u{80}"..."\u{2FF}", "\u{370}"..."\u{6FF}", "\u{1E00}"..."\u{1FFF}":
      scalar.properties.isUppercase ? 0.8 : 0.62
    default: DisplayWidth.of(scalar: scalar.value) == 0 ? 0 : 1.02
    }
  }
}

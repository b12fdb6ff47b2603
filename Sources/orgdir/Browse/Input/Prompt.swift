/// A line of text that is being edited.
struct Prompt: Equatable, Sendable {
  private static let mostBytes = 1000

  /// The text on each side of the caret.
  private(set) var before = ""
  private(set) var after = ""

  var text: String { before + after }

  /// Applies a key, and returns whether it was one for editing.
  mutating func edit(_ key: Keystroke) -> Bool {
    switch key {
    case .text(let scalar), .pasted(let scalar):
      if before.utf8.count + after.utf8.count < Self.mostBytes { before.unicodeScalars.append(scalar) }
    case .backspace: _ = before.popLast()
    case .delete: after = String(after.dropFirst())
    case .left: if let moved = before.popLast() { after = String(moved) + after }
    case .right:
      before += after.prefix(1)
      after = String(after.dropFirst())
    case .home, .control("a"):
      after = text
      before = ""
    case .end, .control("e"):
      before = text
      after = ""
    case .control("u"): before = ""
    case .control("k"): after = ""
    case .control("w"):
      while before.last == " " { before.removeLast() }
      while let last = before.last, last != " " { before.removeLast() }
    default: return false
    }
    return true
  }
}

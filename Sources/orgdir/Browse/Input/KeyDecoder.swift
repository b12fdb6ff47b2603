/// Turns a terminal's bytes into keys, however they are split between reads. Unknown sequences are dropped whole.
struct KeyDecoder {
  private static let escape: UInt8 = 0x1B
  /// The numbers of the sequences around pasted text.
  private static let pasteStart = [200]
  private static let pasteEnd = [201]

  private var pending: [UInt8] = []
  private var isPasting = false

  /// Whether the bytes so far end inside a sequence, or with an Esc that may be the start of one.
  var isWaiting: Bool { !pending.isEmpty }
  /// How long the rest may take to come. Esc has to feel immediate, but a sequence that has begun can be given time.
  var patience: Duration { .milliseconds(pending == [Self.escape] ? 25 : 500) }

  mutating func keys(from bytes: [UInt8]) -> [Keystroke] {
    var rest = (pending + bytes)[...]
    var keys: [Keystroke] = []
    while let (key, length) = next(in: Array(rest.prefix(Self.longest))) {
      if let key { keys.append(key) }
      rest = rest.dropFirst(length)
    }
    pending = Array(rest)
    return keys
  }

  /// Stops waiting for the rest of a sequence.
  mutating func flush() -> [Keystroke] {
    defer { pending = [] }
    return pending == [Self.escape] ? [.escape] : []
  }

  private static let longest = 48

  /// The first key and its length in bytes, or nil if it is not all there.
  private mutating func next(in bytes: [UInt8]) -> (Keystroke?, Int)? {
    guard let first = bytes.first else { return nil }
    switch first {
    case Self.escape: return sequence(in: bytes)
    case 9 where isPasting, 10 where isPasting, 13 where isPasting: return (.pasted(" "), 1)
    case 9: return (.tab, 1)
    case 10, 13: return (.enter, 1)
    case 8, 0x7F: return (.backspace, 1)
    case ..<0x20: return (.control(Unicode.Scalar(first + 0x60)), 1)
    default:
      let length = (0xC2...0xF4).contains(first) ? (~first).leadingZeroBitCount : 1
      guard bytes.prefix(length).dropFirst().allSatisfy(UTF8.isContinuation) else { return (nil, 1) }
      guard bytes.count >= length else { return nil }
      let scalar = String(validating: bytes[..<length], as: UTF8.self)?.unicodeScalars.first
      return (scalar.map(isPasting ? Keystroke.pasted : Keystroke.text), length)
    }
  }

  private mutating func sequence(in bytes: [UInt8]) -> (Keystroke?, Int)? {
    guard bytes.count > 1 else { return nil }
    guard bytes[1] == UInt8(ascii: "[") || bytes[1] == UInt8(ascii: "O") else { return (.escape, 1) }
    guard let last = bytes[2...].firstIndex(where: { !(0x20..<0x40).contains($0) }) else {
      return bytes.count < Self.longest ? nil : (nil, bytes.count)
    }
    guard (0x40..<0x7F).contains(bytes[last]) else { return (nil, last) }
    let final = Unicode.Scalar(bytes[last])
    if final == "M", last == 2 {
      // A terminal without SGR mouse reports sends three raw bytes.
      return bytes.count < 6 ? nil : (Self.mouse([Int(bytes[3]) - 32, Int(bytes[4]) - 32, Int(bytes[5]) - 32]), 6)
    }
    let numbers = String(decoding: bytes[2..<last], as: UTF8.self).split { $0 == ";" || $0 == "<" }.compactMap {
      UInt16($0).map(Int.init)
    }
    let length = last + 1
    if final == "M" { return (Self.mouse(numbers), length) }
    guard final == "~" else { return (Self.lettered[final], length) }
    if numbers == Self.pasteStart { isPasting = true }
    if numbers == Self.pasteEnd { isPasting = false }
    return (numbers.first.flatMap { Self.numbered[$0] }, length)
  }

  private static func mouse(_ numbers: [Int]) -> Keystroke? {
    guard numbers.count == 3 else { return nil }
    let column = numbers[1] - 1
    let line = numbers[2] - 1
    // The bits masked out are Shift, Alt and Ctrl.
    return switch numbers[0] & ~0b11100 {
    case 0: .click(column: column, line: line)
    case 64: .wheel(-1, column: column, line: line)
    case 65: .wheel(1, column: column, line: line)
    default: nil
    }
  }

  private static let lettered: [Unicode.Scalar: Keystroke] = [
    "A": .up, "B": .down, "C": .right, "D": .left, "H": .home, "F": .end, "Z": .tab,
  ]
  private static let numbered: [Int: Keystroke] = [
    1: .home, 3: .delete, 4: .end, 5: .pageUp, 6: .pageDown, 7: .home, 8: .end,
  ]
}

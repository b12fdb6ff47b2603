/// One word of a query, matched against text in a single pass with no folded copy (the shift-and method).
///
/// Bit `i` of the state says that the word's first `i` letters end here. Only its first 63 letters count.
struct Pattern {
  /// What a character past ASCII does to the state, in one of its spellings.
  private struct Move {
    /// The states from which the whole spelling fits, and how far it moves them.
    var mask: UInt64 = 0
    var shift: UInt64 = 0
    /// The states from which the rest of the word is the start of the spelling.
    var finishing: UInt64 = 0
    var isForNames = false
  }

  private struct Entry {
    var start: UInt32 = 0
    var count: UInt8 = 0
    var kind: Folding.Class?
  }

  /// The word's folded letters.
  let letters: [UInt32]
  /// The states at which the word had punctuation, which a space in the text may stand for.
  private var bridges: UInt64 = 0
  private var asciiMasks = [UInt64](repeating: 0, count: 128)
  /// For each byte, the states that it moves on, those that it leaves alone, and whether a word starts after it.
  private var steps: [(moving: UInt64, staying: UInt64, seed: UInt64)] = []
  /// What is known of the characters met so far, in pages of 256.
  private var pages = [[Entry]](repeating: [], count: 0x1100)
  private var moves: [Move] = []
  /// The word's least common ASCII letter or digit, which most text lacks.
  private var rarest: UInt8 = 0
  /// The higher, the fewer texts have every letter of the word.
  private(set) var rarity = 0

  /// With `spellingOut`, ü is `ue` and so on, so that a query for Müller finds Mueller.
  init(_ word: String, spellingOut: Bool = false) {
    var letters: [UInt32] = []
    for scalar in word.unicodeScalars {
      switch Folding.classify(scalar.value) {
      case .letter where spellingOut && (0x80..<0x100).contains(scalar.value) && !Spellings.of(scalar.value).isEmpty:
        letters += Spellings.of(scalar.value)[0].unicodeScalars.map(\.value)
      case .letter, .unspacedLetter: Folding.fold(letter: scalar.value) { letters.append($0) }
      case .punctuation, .space: if !letters.isEmpty, letters.count < 63 { bridges |= 1 << letters.count }
      case .mark: break
      }
    }
    self.letters = Array(letters.prefix(63))
    for (position, letter) in self.letters.enumerated() where letter < 0x80 {
      asciiMasks[Int(letter)] |= 1 << position
      if UInt8(letter).isLetter { asciiMasks[Int(letter) - 32] |= 1 << position }
    }
    // In order of frequency in names, titles and e-mail addresses.
    let byFrequency = Array("eaoinrmlstc0123456789xpudhgbyfvwjkzq".utf8)
    let ranks = self.letters.compactMap { letter in byFrequency.firstIndex { $0 == letter } }
    rarity = ranks.max() ?? byFrequency.count

    rarest = ranks.max().map { byFrequency[$0] } ?? 0x7F
    steps = (0...255).map { [asciiMasks, bridges] (byte: UInt8) in
      byte.isLetter || byte.isDigit ? (asciiMasks[Int(byte)], 0, 0) : (0, byte <= .space ? bridges : .max, 1)
    }
  }

  /// Whether the text is ASCII and has no match at the start of a word, which is so for nearly all text.
  ///
  /// It is `firstMatch` without positions, and so without a branch to mispredict.
  @inline(__always)
  func rulesOut(_ text: Bytes) -> Bool {
    if text.isASCII(lacking: rarest) { return true }
    guard text.isASCII else { return false }
    var (state, seed, reached): (UInt64, UInt64, UInt64) = (0, 1, 0)
    steps.withUnsafeBufferPointer { steps in
      for byte in text {
        let step = steps[Int(byte)]
        state = ((state | seed) & step.moving) &<< 1 | state & step.staying
        (seed, reached) = (step.seed, reached | state)
      }
    }
    return reached &>> UInt64(letters.count) == 0
  }

  /// The first match at or after `start`, as a range of bytes.
  ///
  /// - Parameters:
  ///   - isName: Whether letters also match as they are typed in Latin ones.
  ///   - anywhere: Whether a match may start inside a word.
  @inline(__always)
  mutating func firstMatch(in text: Bytes, from start: Int = 0, isName: Bool, anywhere: Bool) -> Range<Int>? {
    let accepting: UInt64 = 1 &<< UInt64(letters.count)
    let always: UInt64 = anywhere ? 1 : 0
    var (state, seed, isAfterUnspaced) = (UInt64(0), start == 0 ? UInt64(1) : always, false)
    var (position, began) = (start, start)
    while position < text.count {
      let byte = text[position]
      if state == 0 { began = position }
      if byte < 0x80 {
        position &+= 1
        if byte.isLetter || byte.isDigit {
          state = ((state | seed) & asciiMasks[Int(byte)]) &<< 1
          (seed, isAfterUnspaced) = (always, false)
        } else {
          if byte <= .space, !isAfterUnspaced { state &= bridges }
          seed = 1
        }
      } else {
        var (value, length) = text.scalar(at: position)
        if isName, value | 0x20 == 0x43A, position + 3 < text.count,
          [0x421, 0x441].contains(text.scalar(at: position + 2).value)
        {
          (value, length) = (Spellings.ksi, 4)
        }
        position &+= length
        let entry = entry(for: value)
        switch entry.kind {
        case .letter, .unspacedLetter:
          isAfterUnspaced = entry.kind == .unspacedLetter
          state = advance(state | seed | (isAfterUnspaced ? 1 : 0), by: entry, isName: isName)
          seed = isAfterUnspaced ? 1 : always
        case .space:
          if !isAfterUnspaced { state &= bridges }
          seed = 1
        case .punctuation: seed = 1
        case .mark, nil: break
        }
      }
      if state & accepting != 0 { return began..<position }
    }
    return nil
  }

  private func advance(_ state: UInt64, by entry: Entry, isName: Bool) -> UInt64 {
    var next: UInt64 = 0
    for index in Int(entry.start)..<Int(entry.start) + Int(entry.count) where isName || !moves[index].isForNames {
      next |= (state & moves[index].mask) &<< moves[index].shift
      if state & moves[index].finishing != 0 { next |= 1 &<< UInt64(letters.count) }
    }
    return next
  }

  @inline(__always)
  private mutating func entry(for value: UInt32) -> Entry {
    let (page, slot) = (Int(value >> 8), Int(value & 255))
    if pages[page].isEmpty || pages[page][slot].kind == nil { learn(value) }
    return pages[page][slot]
  }

  private mutating func learn(_ value: UInt32) {
    var folded: [UInt32] = []
    Folding.fold(letter: value) { folded.append($0) }
    var found = [move(for: folded, mayStart: true)]
    for spelling in Spellings.of(value) {
      var move = move(
        for: spelling.unicodeScalars.map(\.value).filter { $0 != 0x2D }, mayStart: !spelling.hasPrefix("-"))
      move.isForNames = true
      found.append(move)
    }
    found.removeAll { $0.mask == 0 && $0.finishing == 0 }
    let page = Int(value >> 8)
    if pages[page].isEmpty { pages[page] = Array(repeating: Entry(), count: 256) }
    pages[page][Int(value & 255)] = Entry(
      start: UInt32(moves.count), count: UInt8(found.count), kind: Folding.classify(value))
    moves += found
  }

  private func move(for spelling: [UInt32], mayStart: Bool) -> Move {
    var move = Move(shift: UInt64(spelling.count))
    for position in letters.indices.dropFirst(mayStart ? 0 : 1) {
      if letters[position...].starts(with: spelling) {
        move.mask |= 1 << position
      } else if spelling.starts(with: letters[position...]) {
        move.finishing |= 1 << position
      }
    }
    return move
  }
}

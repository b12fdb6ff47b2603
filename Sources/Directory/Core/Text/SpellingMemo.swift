/// Remembers a number for the short texts that it was last asked about. A column of sites or grades has few, so each is
/// folded and looked up only once.
@usableFromInline package struct SpellingMemo {
  /// A text of up to two words, which are all of it.
  @usableFromInline struct Spelling: Equatable {
    @usableFromInline var length = 0
    @usableFromInline var firstWord: UInt64 = 0
    @usableFromInline var lastWord: UInt64 = 0

    @inlinable init(_ text: Bytes) {
      length = text.count
      firstWord = text.head(MemoryLayout<UInt64>.size).lastWord
      lastWord = text.lastWord
    }

    @inlinable static func == (left: Spelling, right: Spelling) -> Bool {
      left.length == right.length && left.firstWord == right.firstWord && left.lastWord == right.lastWord
    }
  }

  /// By hash. A text takes the place of any other there.
  @usableFromInline var entries = [(spelling: Spelling, number: Int32)?](repeating: nil, count: size)

  @inlinable static var size: Int { 1024 }
  @inlinable static var longestText: Int { 2 * MemoryLayout<UInt64>.size }

  package init() {}

  @inlinable @inline(__always)
  package mutating func number(of text: Bytes, workingOut: () -> Int32) -> Int32 {
    guard text.count <= Self.longestText else { return workingOut() }
    let spelling = Spelling(text)
    let place = Int(text.hash()) % Self.size
    if let entry = entries[place], entry.spelling == spelling { return entry.number }
    let number = workingOut()
    entries[place] = (spelling, number)
    return number
  }
}

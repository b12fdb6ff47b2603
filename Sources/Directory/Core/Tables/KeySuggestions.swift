/// Finds, for many broken references at once, the one key that each is a single slip away from.
///
/// Two texts are one slip apart only if they are equal once at most one byte is dropped from each. The references'
/// shortened forms are indexed and each key's are looked up, so the cost is linear in the two, never their product.
package struct KeySuggestions {
  private enum Verdict: Equatable {
    case none
    case row(Int)
    case several
  }

  private var references = TextSet()
  private var verdicts: [Verdict] = []

  /// A shorter text is one slip from too many others, and a longer one is no key that somebody typed.
  private static let lengths: ClosedRange<UInt32> = 3...80
  /// A form that more references share says little about any of them.
  private static let mostHolders = 16

  package init(for texts: [Extent], among keys: Column, arena: FrozenText) {
    for text in texts where Self.lengths.contains(text.length) { _ = references.insert(arena[text]) }
    verdicts = Array(repeating: .none, count: references.count)
    guard references.count > 0 else { return }
    let (index, holders) = indexOfShortenedForms()
    var measure = EditDistance()
    keys.forEachFirstValue { row, value in
      guard value.length <= Self.lengths.upperBound + 1 else { return }
      Self.forEachShortenedHash(of: arena[value]) { hash in
        guard let form = index.find(hash, where: { _ in true }) else { return }
        for number in holders[form] where verdicts[number] != .several && verdicts[number] != .row(row) {
          guard measure.between(Array(references[number]), and: Array(arena[value]), most: 1) <= 1 else { continue }
          verdicts[number] = verdicts[number] == .none ? .row(row) : .several
        }
      }
    }
  }

  package func row(for reference: Bytes) -> Int? {
    guard let number = references.find(reference), case .row(let row) = verdicts[number] else { return nil }
    return row
  }

  /// The number of each shortened form by its hash, and the references that have each form.
  private func indexOfShortenedForms() -> (index: HashIndex, holders: [[Int]]) {
    var index = HashIndex(capacity: references.count)
    var holders: [[Int]] = []
    for number in 0..<references.count {
      Self.forEachShortenedHash(of: references[number]) { hash in
        guard let form = index.insert(holders.count, hash: hash, where: { _ in true }) else {
          return holders.append([number])
        }
        if holders[form].count < Self.mostHolders, holders[form].last != number { holders[form].append(number) }
      }
    }
    return (index, holders)
  }

  /// Hashes the text, and the text without each byte in turn, in constant time each.
  private static func forEachShortenedHash(of text: Bytes, _ body: (UInt32) -> Void) {
    let base: UInt64 = 0x100_0000_01B3
    func emit(_ sum: UInt64) { body(UInt32(truncatingIfNeeded: ((sum ^ sum >> 29) &* 0x9E37_79B9_7F4A_7C15) >> 32)) }
    // The hash is the sum of byte × base^position, so dropping a byte moves the later ones down one power.
    var sum = text.dropFirst().reversed().reduce(UInt64(0)) { $0 &* base &+ UInt64($1) }
    guard let first = text.first else { return }
    emit(sum &* base &+ UInt64(first))
    var power: UInt64 = 1
    for position in text.indices {
      emit(sum)
      if position + 1 < text.count { sum &+= (UInt64(text[position]) &- UInt64(text[position + 1])) &* power }
      power &*= base
    }
  }
}

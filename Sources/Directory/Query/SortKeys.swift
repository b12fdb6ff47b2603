/// Texts in natural order: folded, with each number led by its length so that 9 comes before 10.
package struct SortKeys {
  /// A length is one byte, so numbers with more digits than this are ordered by their digits alone.
  private static let mostDigits = 99

  private let text = ByteBuffer()
  private let folded = ByteBuffer()
  private var bounds = [0]

  package init() {}

  var count: Int { bounds.count - 1 }

  package mutating func append(_ name: Bytes) {
    folded.truncate()
    Folding.fold(name, into: folded)
    let bytes = folded.bytes
    for position in bytes.indices {
      let startsNumber = bytes[position].isDigit && (position == 0 || !bytes[position - 1].isDigit)
      if startsNumber {
        let digits = bytes.slice(position).head(Self.mostDigits).prefix(while: \.isDigit)
        text.append(UInt8(ascii: "0"))
        text.append(UInt8(digits.count))
      }
      text.append(bytes[position])
    }
    bounds.append(text.count)
  }

  mutating func removeLast() {
    bounds.removeLast()
    text.truncate(to: bounds[count])
  }

  func isEmpty(_ index: Int) -> Bool { bounds[index] == bounds[index + 1] }

  /// Negative if the one comes first, positive if the other does, and 0 if they are alike.
  package func order(_ one: Int, _ other: Int) -> Int {
    let left = key(one)
    let right = key(other)
    for position in 0..<min(left.count, right.count) where left[position] != right[position] {
      return Int(left[position]) - Int(right[position])
    }
    return left.count - right.count
  }

  private func key(_ index: Int) -> Bytes { text.bytes.slice(bounds[index], bounds[index + 1]) }
}

/// Names in the form that they are sorted in: folded, with each number led by its length so that 9 comes before 10.
struct SortKeys {
  private let text = ByteBuffer()
  private var bounds = [0]

  init(count: Int, name: (Int) -> Bytes) {
    let folded = ByteBuffer()
    for row in 0..<count {
      folded.truncate()
      Folding.fold(name(row), into: folded)
      let bytes = folded.bytes
      for position in bytes.indices {
        if bytes[position].isDigit, position == 0 || !bytes[position - 1].isDigit {
          text.append(UInt8(ascii: "0"))
          text.append(UInt8(bytes.slice(position).head(99).prefix(while: \.isDigit).count))
        }
        text.append(bytes[position])
      }
      bounds.append(text.count)
    }
  }

  func precedes(_ one: Int, _ other: Int) -> Bool {
    text.bytes.slice(bounds[one], bounds[one + 1]).lexicographicallyPrecedes(
      text.bytes.slice(bounds[other], bounds[other + 1]))
  }
}

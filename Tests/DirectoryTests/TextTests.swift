import Testing

@testable import Directory
@testable import DirectoryCore

@Test func borrowedBytesOutliveLaterAdditions() throws {
  var text = FrozenText()
  var extents: [Extent] = []
  var borrowed: [Bytes] = []
  for number in 0..<100 {
    var builder = TextBuilder(after: text)
    let extent = try builder.add(" value \(number) ")
    text.append(builder)
    extents.append(extent)
    borrowed.append(text[extent])
  }
  let expected = (0..<100).map { "value \($0)" }
  #expect(borrowed.map(\.string) == expected)
  #expect(extents.map { text[$0].string } == expected)
  #expect(text[text.extent(of: borrowed[57].slice(6), in: extents[57])] == "57")
}

@Test func copiesOfATextGrowApart() throws {
  var left = FrozenText()
  var right = left
  var first = TextBuilder(after: left)
  var second = TextBuilder(after: right)
  let ana = try first.add("Ana")
  let bo = try second.add("Bo")
  left.append(first)
  right.append(second)
  #expect(left[ana] == "Ana")
  #expect(right[bo] == "Bo")
}

@Test func anEmptyBuilderAddsNoBlock() {
  var text = FrozenText()
  text.append(TextBuilder(after: text))
  #expect(text.blocks.isEmpty)
}

@Test func addingToACopyOfASetLeavesTheOriginalInPlace() {
  var original = TextSet()
  _ = original.insert(Bytes("Ana"))
  let before = original[0].base
  var copy = original
  String(repeating: "x", count: 1 << 20).withBytes { _ = copy.insert($0) }
  #expect(original[0].base == before)
  #expect(copy[0].base != before)
  #expect(copy[0] == "Ana")
}

@Test(arguments: [("a", 1), ("張", 2), ("Ａ", 2), ("ｱ", 1), ("한", 2), ("😀", 2), ("e\u{301}", 1)])
func textTakesTheCellsThatATerminalGivesIt(text: String, width: Int) {
  #expect(DisplayWidth.of(text) == width)
}

@Test func composingJoinsHangulAndReordersAccents() {
  #expect(Array("\u{1112}\u{1161}\u{11AB}".tidied.unicodeScalars) == ["\u{D55C}"])
  #expect(Array("e\u{302}\u{323}".tidied.unicodeScalars) == ["\u{1EC7}"])
}

@Test func shortKeysOfDifferentLengthsHaveDifferentHashes() {
  let hashes = (0..<200_000).map { "E\($0)".withBytes { $0.wideHash() } }
  #expect(Set(hashes).count == hashes.count)
}

@Test(arguments: ["", "a", "ab", "aab", "ba", "abababababac", "c", "cd"], [0, 1, 9, 14, 15, 16])
func findingAgreesWithTryingEveryPlace(needle: String, start: Int) {
  let text = Bytes("aabaabababababc")
  needle.withBytes { needle in
    let places = stride(from: start, through: text.count, by: 1)
    #expect(text.find(needle, from: start) == places.first { text.slice($0).starts(with: needle) })
  }
}

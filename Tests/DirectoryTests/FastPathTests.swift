import Testing

@testable import Directory
@testable import DirectoryCore
@testable import DirectoryQuery
@testable import DirectoryReading

/// The tables that JSON, XML or CSV gives, or its error, when read plainly or split near a byte.
private func tables(of document: String, splitNear middle: Int?) -> String {
  let buffer = ByteBuffer()
  buffer.append(document)
  do {
    var text = FrozenText()
    let isXML = document.hasPrefix("<")
    let block = try text.append(taking: isXML ? ByteBuffer() : buffer)
    let new = ValueCollector(TextBuilder(after: text))
    let builder = TableBuilder(source: 0, firstTable: 0)
    var unfinishedRow: (line: Int, cells: Int)?
    let tables: [Table]
    if isXML {
      let reader = XMLReader(builder: builder, new: new)
      try reader.read(consuming: buffer, splittingNear: middle)
      tables = reader.finish()
    } else if document.hasPrefix("{") {
      var reader = try JSONReader(block, builder: builder, new: new)
      tables = try middle.map { try reader.read(splittingNear: $0) } ?? reader.read()
    } else {
      var reader = CSVReader(block, separator: UInt8(ascii: ","), source: 0, new: new)
      tables = [try middle.map { try reader.read(splittingNear: $0) } ?? reader.read()]
      unfinishedRow = reader.unfinishedRow
    }
    text.append(new.finish())
    return tables.map { table in
      let cells = table.columns.map { column in
        "\(column.name): \((0..<table.count).map { column.values($0).map { text[$0].string } })"
      }
      return
        "\(table.name) \(table.parent ?? -1) \(table.isList) \(table.lines) \(table.containers.map { [$0.table, $0.row] }) \(cells)"
    }.joined(separator: "\n") + " \(String(describing: unfinishedRow))"
  } catch {
    return "\(error)"
  }
}

private func expectSameTables(of document: String, splitEvery step: Int) {
  let plain = tables(of: document, splitNear: nil)
  for middle in stride(from: 0, to: document.utf8.count, by: step) {
    #expect(tables(of: document, splitNear: middle) == plain, "split near \(middle)")
  }
}

@Test(arguments: 0..<16)
func threadedJSONMatchesThePlainReaderWhereverItIsSplit(seed: Int) {
  var random = SeededGenerator(seed: seed)
  let values = [
    #""},{\"id\":1},{\"x\":2}""#, #""张\u4f1f\n""#, "null", "7", #""x""#, #""y""#, #""},{""#, #"{"a":"\\"}"#,
    #"[{"b":1},{"b":"\t"}]"#, "[1,2]",
    #"'},{a:1},{a:2},{a:3}'"#,
  ]
  let nested = seed % 4 == 1 ? [#"[{"users":[{"users":[{"k0":1}]}]}]"#] : []
  let records = (0..<24).map { _ in
    "{"
      + (0..<random.number(below: 4)).map { _ in
        "\(random.pick(["k0", "\"k1\"", "\"k2\"", seed % 4 == 1 ? "users" : "k3"])):\(random.pick(values + nested))"
      }.joined(separator: ",") + "}"
  }
  var json =
    seed % 4 == 0
    ? records.joined(separator: "\n")
    : "{\"users\":[\n" + records.joined(separator: ",\n") + ",5],\"after\":[{\"k0\":1}]}"
  if seed % 8 == 3 { json = String(json.dropLast(40)) }
  expectSameTables(of: json, splitEvery: 7)
}

@Test(arguments: 0..<16)
func plainJSONMembersReadAsAnyOthersDo(seed: Int) {
  var random = SeededGenerator(seed: seed)
  let texts = [#""a""#, #""""#, #"" 张 伟 ""#, #""a\"b""#, #""\u0061""#, #""a\":\"b\",""#, "'b'", "7"]
  let isList = seed % 3 > 0
  let members = (0..<16).map { _ in
    random.pick(seed < 8 ? texts : [#""a""#, #""b""#]) + "§" + random.pick([":", ": ", ":  "]) + random.pick(texts)
      + random.pick(
        [",", ",", ", ", " ,", ",\n"] + (isList ? ["},{", "},\n{", "}, {", "},\r\n{", "},{},{"] : ["}\n{", ",}{"])
          + (seed % 4 == 0 ? ["", ",,", "]"] : []))
  }
  // A space before the colon keeps a member off the fast path. Every length is tried, as of a file cut off there.
  let json = isList ? "{k:[{" + members.joined() + "}]}" : "{" + members.joined() + "}"
  for cut in (1...json.count).map({ json.prefix($0) }) {
    #expect(
      tables(of: String(cut.filter { $0 != "§" }), splitNear: nil)
        == tables(of: String(cut.map { $0 == "§" ? " " : $0 }), splitNear: nil))
  }
}

@Test(arguments: 0..<16)
func longListsOfLikeJSONObjectsReadAsAnyOthersDo(seed: Int) {
  var random = SeededGenerator(seed: seed)
  let keys = [["a"], ["a", "b", "c"], ["a", "b", "a"], ["a", "k"]][seed % 4]
  let texts = seed < 8 ? [#""x""#, #"" 张 伟 ""#, #""},{""#, #""""#] : [#""""#, #""""#, #""""#, #""y""#]
  let oddValues = [#""a\"b""#, "7", #""x","d"§:"y""#, #"{"a"§:"x"}"#, #"[{"a"§:"1"},{"a"§:"2"},{"a"§:"3"}]"#]
  let oddness = seed % 8 < 4 ? 0.003 : 0.03
  let objects = (0..<400).map { _ in
    let members = (random.chance(oddness) ? keys.dropLast() : keys[...]).map { key in
      "\"\(key)\"§:" + random.pick(random.chance(oddness) ? oddValues : texts)
    }
    return "{" + members.joined(separator: random.pick([",", ", "])) + "}" + random.pick([",", ",\n", ", "])
  }
  // A space before the colon keeps a member off the fast paths.
  let json = "{k:[" + objects.joined() + "]}"
  for cut in [json[...], json.dropLast(1 + random.number(below: 40))] {
    let tight = String(cut.filter { $0 != "§" })
    let expected = tables(of: String(cut.map { $0 == "§" ? " " : $0 }), splitNear: nil)
    #expect(tables(of: tight, splitNear: nil) == expected)
    #expect(tables(of: tight, splitNear: tight.utf8.count / 2) == expected)
  }
}

@Test(arguments: 0..<16)
func threadedXMLMatchesThePlainReaderWhereverItIsSplit(seed: Int) {
  var random = SeededGenerator(seed: seed)
  let inner = [
    "<n>张&amp;</n>", "<n><![CDATA[<u a='1'/><u a='2'/>]]></n>", "<!-- <u a='3'/><u a='4'/> -->", "<o:m k='>?'/>", "\n",
    "<field name='x'>_x0041_</field>",
  ]
  let odd = [
    ["<u b='1'><u b='2'/></u>"], ["text", "<u>leaf</u>", "<v a='1'/>", "<?pi <u a='5'/> ?>"], ["<u a='&'/>"], [],
  ][seed % 4]
  let records = (0..<24).map { number in
    random.chance(0.1) && !odd.isEmpty
      ? random.pick(odd)
      : "<u id='\(number)'>\((0..<random.number(below: 3)).map { _ in random.pick(inner) }.joined())</u>\n"
  }
  let xml =
    "<?xml version='1.0'?><directory \(seed < 8 ? "version='1' " : "")xmlns:o='urn:x'><us>\(records.joined())</us>\n<w a='1'/></directory>"
  expectSameTables(of: xml, splitEvery: 7)
}

@Test(arguments: 0..<16)
func threadedCSVMatchesThePlainReaderWhereverItIsSplit(seed: Int) {
  var random = SeededGenerator(seed: seed)
  let cells = [
    "", "", "a", "张伟", "\"x\n1,2\ny\"", "\"say \"\"é\"\"\"", "\"\n\"\"\n\"", "\"a\\\"b\"", "\"Bob\" Smith", "'=1",
  ]
  let rows = (0..<24).map { row in
    (0..<random.number(below: 3 + row / 6)).map { _ in random.pick(cells) }.joined(separator: ",")
      + random.pick(["\n", "\n", "\r\n", "\r"])
  }
  let csv = (seed % 2 == 0 ? "sep=,\n" : "") + rows.joined() + ["", "last,row", "\"never closed\n", "x"][seed / 4]
  expectSameTables(of: csv, splitEvery: 1)
}

@Test func threadedValidationMatchesThePlainOne() {
  let text = Array("aé张😀e\u{301}".utf8)
  for start in text.indices {
    for end in start...text.count {
      text[start..<end].withUnsafeBytes { #expect(UTF8Survey(large: Bytes($0), threshold: 0) == UTF8Survey(Bytes($0))) }
    }
  }
}

@Test func theQuickSearchRulesOutOnlyWhatDoesNotMatch() {
  var random = SeededGenerator(seed: 1)
  for _ in 0..<300 {
    var pattern = Pattern("a" + (0..<random.number(below: 4)).map { _ in random.pick(["a", "b", "-"]) }.joined())
    (0..<random.number(below: 20)).map { _ in random.pick(["a", "B", "b", " ", "'", "1"]) }.joined().withBytes { text in
      #expect(pattern.rulesOut(text) == (pattern.firstMatch(in: text, isName: true, anywhere: false) == nil))
    }
  }
}

@Test func threadedLinkingSearchAndWritingKeepEveryRowInOrder() throws {
  let count = 52_000
  let organization = try read(
    "id,name,manager\n" + (1...count).map { "\($0),\($0 % 1000 == 0 ? "Éva" : "P")\($0),\($0 == 1 ? 0 : 1)\n" }.joined()
  )
  #expect(
    try organization.text(.paths) == "P1\n" + (2...count).map { "P1 / \($0 % 1000 == 0 ? "Éva" : "P")\($0)\n" }.joined()
  )
  #expect(try organization.paths(Selection(query: "eva")) == (1...52).map { "P1 > Éva\($0)000" })
}

@Test func threadedCSVMakesRoomForItsRowsWhetherTheFirstAreShortOrLong() {
  let short = String(repeating: "1,b,\n", count: 60_000)
  let long = String(repeating: "2,\(String(repeating: "x", count: 200)),c\n", count: 3000)
  for document in [short + long, long + short] {
    #expect(tables(of: document, splitNear: 600_000) == tables(of: document, splitNear: nil))
  }
}

@Test(arguments: 0..<8)
func aGridKeepsEveryCellInItsPlaceHoweverWideOrSparse(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  let width = RowBlock.width + 6
  let rowsPerValue = (0..<width).map { _ in random.pick([1, 1, 2, 5, 40]) }
  var grid = GridBuilder(source: 0)
  var expected: [[[Extent]]] = []
  for line in 1...200 {
    let row = (0..<width).map { column in
      let isFilled = column == 0 || random.number(below: rowsPerValue[column]) == 0
      let copies = !isFilled ? 0 : random.number(below: 300) == 0 ? 3 : 1
      return (0..<copies).map { Extent(offset: UInt32(line * width + column), length: UInt32($0 + 1)) }
    }
    for (column, values) in row.enumerated() {
      for value in values { try grid.put(value, column: column, line: line) }
    }
    try grid.endRow(line: line)
    expected.append(row)
  }
  let table = grid.finish()
  for (index, column) in table.columns.enumerated() {
    #expect(expected.indices.map(column.values) == expected.map { $0[index] })
    #expect(column.filled == expected.count { !$0[index].isEmpty })
  }
  #expect(table.columns.count == width)
}

@Test(arguments: 0..<20)
func lowercasingByWordsAgreesWithLowercasingByBytes(length: Int) {
  for byte in UInt8.min...UInt8.max {
    let bytes = (0..<length).map { $0.isMultiple(of: 3) ? UInt8(ascii: "Q") : byte }
    let lowered = bytes.map(\.lowercased)
    let other = bytes.map { $0 == byte ? $0 ^ 0x20 : $0 }
    bytes.withUnsafeBytes { raw in
      let buffer = ByteBuffer()
      buffer.append(lowercasingASCII: Bytes(raw))
      #expect(Array(buffer.bytes) == lowered)
      let isSame = other.withUnsafeBytes { Bytes(raw).isSame(ignoringCase: Bytes($0)) }
      #expect(isSame == (other.map(\.lowercased) == lowered))
    }
  }
}

@Test func aMemoGivesEachTextItsOwnNumber() {
  // More than it has room for, of which many share their first or their last eight bytes.
  let texts = (0..<3000).map {
    String(repeating: "x", count: $0 % 11) + "\($0)" + String(repeating: "y", count: $0 % 9)
  }
  var memo = SpellingMemo()
  let numbers = (Array(texts.indices) + texts.indices).map { index in
    texts[index].withBytes { Int(memo.number(of: $0) { Int32(index) }) }
  }
  #expect(numbers == Array(texts.indices) + texts.indices)
}

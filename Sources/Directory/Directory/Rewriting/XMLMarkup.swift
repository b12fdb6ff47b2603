/// Finds where the tags are among the bytes of well-formed XML, which libxml2 does not tell.
struct XMLMarkup {
  struct Tag {
    enum Sort { case start, end, empty }

    let sort: Sort
    let name: String
    let nameEnd: Int
    let range: Range<Int>
  }

  let text: Bytes

  /// How what is no tag starts and ends.
  private static let asides: [(start: StaticString, end: StaticString)] = [
    ("<!--", "-->"), ("<![CDATA[", "]]>"), ("<?", "?>"), ("<!", ">"),
  ]
  private static let entities = ["lt": "<", "gt": ">", "quot": "\"", "apos": "'", "amp": "&"]

  /// The next tag, past any text and comments.
  func tag(from position: Int) -> Tag? {
    var start = text.skip(from: position, to: UInt8(ascii: "<"))
    while let aside = Self.asides.first(where: { text.slice(start).hasPrefix($0.start) }) {
      start = text.skip(from: text.find(Bytes(aside.end), from: start) ?? text.count, to: UInt8(ascii: "<"))
    }
    guard start + 1 < text.count else { return nil }
    let nameEnd = (start + 2..<text.count).first { text[$0].isSpace || "/>".utf8.contains(text[$0]) } ?? text.count
    var end = nameEnd
    while end < text.count, !text[end].is(">") { end = isQuote(at: end) ? endOfValue(from: end) : end + 1 }
    guard end < text.count else { return nil }
    let sort: Tag.Sort = text[start + 1].is("/") ? .end : text[end - 1].is("/") ? .empty : .start
    return Tag(sort: sort, name: text.slice(start + 1, nameEnd).string, nameEnd: nameEnd, range: start..<end + 1)
  }

  func end(ofElement first: Tag) -> Int {
    var depth = first.sort == .start ? 1 : 0
    var end = first.range.upperBound
    while depth > 0, let next = tag(from: end) {
      if next.sort != .empty { depth += next.sort == .start ? 1 : -1 }
      end = next.range.upperBound
    }
    return end
  }

  func attributes(of tag: Tag) -> [(name: String, range: Range<Int>)] {
    var found: [(name: String, range: Range<Int>)] = []
    var end = tag.nameEnd
    while let quote = (end..<tag.range.upperBound).first(where: isQuote) {
      let start = (end..<quote).first { !text[$0].isSpace } ?? end
      let name = text.slice(start, text.skip(from: start, to: UInt8(ascii: "="))).trimmed.string
      end = endOfValue(from: quote)
      found.append((name, start..<end))
    }
    return found
  }

  func value(of name: String, in tag: Tag) -> String? {
    guard let range = attributes(of: tag).first(where: { $0.name == name })?.range,
      let quote = range.first(where: isQuote)
    else { return nil }
    return Self.unescaped(text.slice(quote + 1, range.upperBound - 1))
  }

  static func unescaped(_ bytes: some Collection<UInt8>) -> String {
    let pieces = bytes.split(separator: UInt8(ascii: "&"), omittingEmptySubsequences: false)
    let rest = pieces.dropFirst().map { piece -> String in
      let name = String(decoding: piece.prefix { !$0.is(";") }, as: UTF8.self)
      let code = name.hasPrefix("#x") ? UInt32(name.dropFirst(2), radix: 16) : UInt32(name.dropFirst())
      let character = entities[name] ?? code.flatMap(Unicode.Scalar.init).map(String.init) ?? "&\(name);"
      return character + String(decoding: piece.dropFirst(name.utf8.count + 1), as: UTF8.self)
    }
    return String(decoding: pieces[0], as: UTF8.self) + rest.joined()
  }

  static func escaped(_ text: String) -> String {
    ["amp", "lt", "gt", "quot"].reduce(text) { $0.replacing(entities[$1] ?? "", with: "&\($1);") }
  }

  private func isQuote(at position: Int) -> Bool { text[position] == .quote || text[position] == .apostrophe }

  private func endOfValue(from quote: Int) -> Int { min(text.count, text.skip(from: quote + 1, to: text[quote]) + 1) }
}

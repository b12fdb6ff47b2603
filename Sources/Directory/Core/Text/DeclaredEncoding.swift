/// What a file says of its own encoding.
enum DeclaredEncoding {
  /// UTF-16 or UTF-32, by its byte-order mark or by where the zero bytes fall.
  static func wide(in bytes: Bytes) -> String? {
    if bytes.starts(with: [0xFF, 0xFE, 0, 0]) { return "UTF-32LE" }
    if bytes.starts(with: [0, 0, 0xFE, 0xFF]) { return "UTF-32BE" }
    if bytes.starts(with: [0xFF, 0xFE]) { return "UTF-16LE" }
    if bytes.starts(with: [0xFE, 0xFF]) { return "UTF-16BE" }
    let sample = bytes.head(512)
    let pairs = stride(from: 0, to: sample.count - 1, by: 2).map { (sample[$0], sample[$0 + 1]) }
    guard pairs.count >= fewestWideCharacters, !pairs.contains(where: { $0 == (0, 0) }) else { return nil }
    // In UTF-16, an ASCII character is its own byte and a zero.
    let enough = pairs.count / 4
    if pairs.count(where: { $1 == 0 && $0 >= .tab }) > enough { return "UTF-16LE" }
    if pairs.count(where: { $0 == 0 && $1 >= .tab }) > enough { return "UTF-16BE" }
    return nil
  }

  private static let fewestWideCharacters = 4

  /// The encoding that an XML declaration or an HTML `<meta>` names, in lower case.
  static func named(in bytes: Bytes) -> String? {
    let start = bytes.head(2048).trimmed
    guard start.hasPrefix("<") else { return nil }
    return start.string.lowercased().withBytes { markup in
      if markup.hasPrefix("<?xml") { return value(of: "encoding", inTagAt: markup) }
      return markup.find(Bytes("<meta ")).flatMap { meta in
        markup.find(Bytes("charset"), from: meta).flatMap { value(of: "charset", inTagAt: markup.slice($0)) }
      }
    }
  }

  /// MySQL dumps its text as UTF-8, and the bytes of a photo or a binary key as they are.
  static func isDumpWithBlobs(_ bytes: Bytes) -> Bool {
    bytes.head(2048).find(Bytes("SET NAMES utf8")) != nil && bytes.contains { $0 < .space && !$0.isSpace }
  }

  private static func value(of key: StaticString, inTagAt markup: Bytes) -> String? {
    let tag = markup.head(markup.skip(to: UInt8(ascii: ">")))
    guard let position = tag.find(Bytes(key)) else { return nil }
    let words = tag.slice(position).split { $0.isSpace || "=\"'?/;".utf8.contains($0) }
    return words.dropFirst().first.map { String(decoding: $0, as: UTF8.self) }
  }

  /// What files with this declaration really need, or nil if it cannot be right for bytes that are not Unicode.
  static func superset(of declared: String) -> String? {
    switch declared.matchKey {
    case "iso88591", "latin1", "usascii", "ascii", "windows1252", "cp1252": "windows-1252"
    case "gb2312", "gbk", "xgbk": "GB18030"
    case "shiftjis", "xsjis", "windows31j": "CP932"
    case "euckr", "ksc56011987", "ksc5601", "korean", "windows949": "CP949"
    case "tis620", "iso885911", "windows874": "CP874"
    case let name: name.hasPrefix("utf") ? nil : declared
    }
  }
}

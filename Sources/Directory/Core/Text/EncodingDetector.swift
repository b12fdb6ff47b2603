import CUchardet

/// Asks uchardet which encoding a file is in, when it is not Unicode.
enum EncodingDetector {
  private static let sampleSize = 1 << 16
  /// How much ASCII is kept at the start of a cell.
  private static let longestLeadIn = 40

  /// The name that iconv has for the likeliest encoding.
  static func guess(for text: Bytes) -> String {
    let sample = cellsPastASCII(in: text).map { CChar(truncatingIfNeeded: $0) }
    let detector = uchardet_new()
    defer { uchardet_delete(detector) }
    uchardet_handle_data(detector, sample, sample.count)
    uchardet_data_end(detector)
    let name = String(cString: uchardet_get_charset(detector))
    let codePage = asExcelSaves.first { $0.value.contains(name) }?.key ?? name
    // It takes Japanese that is mostly katakana, as a column of readings makes it, for Western, Greek or Turkish.
    let isSuspect = ["windows-1252", "windows-1253", "windows-1254"].contains(codePage)
    return isSuspect && sample.contains(where: leadsOnlyInShiftJIS.contains) ? "CP932" : codePage
  }

  /// The bytes that start common kanji and punctuation, and stand for nothing in those three.
  private static let leadsOnlyInShiftJIS = [0x81, 0x8D, 0x8F, 0x90, 0x9D].map { CChar(truncatingIfNeeded: $0) }

  /// Windows' code pages, and what uchardet calls text in each. It has no name for text that is too short to tell, and
  /// takes a lone `é` in English for a sign of some rare encoding.
  private static let asExcelSaves: KeyValuePairs = [
    "windows-1252": [
      "", "ASCII", "WINDOWS-1252", "ISO-8859-1", "ISO-8859-3", "ISO-8859-4", "ISO-8859-10", "ISO-8859-13",
      "ISO-8859-15",
      "MAC-CENTRALEUROPE", "IBM852",
    ],
    "windows-1250": ["WINDOWS-1250", "ISO-8859-2", "ISO-8859-16"], "windows-1251": ["WINDOWS-1251", "MAC-CYRILLIC"],
    "windows-1253": ["WINDOWS-1253", "ISO-8859-7"], "windows-1254": ["ISO-8859-9"],
    "windows-1255": ["WINDOWS-1255", "ISO-8859-8"], "CP932": ["SHIFT_JIS"], "CP949": ["UHC", "EUC-KR"],
    "CP950": ["BIG5"],
  ]

  /// The first cells that are not ASCII, each once and with a space after it. A department's name on every row would
  /// outvote the rest.
  private static func cellsPastASCII(in text: Bytes) -> [UInt8] {
    func endsCell(_ byte: UInt8) -> Bool { ",;\t\r\n\"<>".utf8.contains(byte) }
    var sample: [UInt8] = []
    var seen = TextSet()
    var position = text.skipASCII()
    while position < text.count, sample.count < sampleSize {
      let before = text.head(position).suffix(longestLeadIn).reversed().prefix { !endsCell($0) }.count
      let rest = text.slice(position - before).head(sampleSize)
      let cell = rest.head(rest.prefix { !endsCell($0) }.count)
      if seen.insert(cell).isNew { sample += cell + [.space] }
      position = text.skipASCII(from: position - before + cell.count)
    }
    return sample
  }
}

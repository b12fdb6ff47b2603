import CUnicode

/// Asks ICU which encoding a file is in, when it is not Unicode.
enum EncodingDetector {
  /// ICU gives about 10 out of 100 to any encoding that the bytes merely do not break.
  private static let leastConfidence = 15.0
  /// ICU was trained on prose. In lists of names it often puts Czech just ahead of Spanish, and Korean of Chinese, so
  /// the rarer encoding has to win clearly.
  private static let weightOfRarer = 0.6
  private static let commonest: Set = ["windows-1252", "windows-1251", "GB18030", "CP950", "CP932"]
  private static let mostMatches = 32
  /// ICU reads no more than this.
  private static let sampleSize = 8000
  /// How much ASCII is kept at the start of a cell.
  private static let longestLeadIn = 40

  /// The names that iconv has for the likely encodings, likeliest first.
  static func guesses(for text: Bytes) -> [String] {
    let sample = cellsPastASCII(in: text)
    var matches = [icu_encoding](repeating: icu_encoding(), count: mostMatches)
    let count = icu_detect_encodings(sample, Int32(sample.count), &matches, Int32(mostMatches))
    let weighted = matches.prefix(Int(count)).compactMap { match -> (name: String, confidence: Double)? in
      guard let name = asExcelSaves[String(cString: match.name)] else { return nil }
      return (name, Double(match.confidence) * (commonest.contains(name) ? 1 : weightOfRarer))
    }
    let detected = weighted.filter { $0.confidence >= leastConfidence }.sorted { $0.confidence > $1.confidence }
    // A name or two is too little for ICU. `Muñoz` has Latin letters, and `张伟` has none.
    let defaults = sample.contains(where: \.isLetter) ? [] : ["GB18030", "windows-1251"]
    return detected.map(\.name) + defaults + ["windows-1252"]
  }

  /// ICU's names for the encodings that exports come in, and the Windows code page that stands behind each.
  private static let asExcelSaves = [
    "ISO-8859-1": "windows-1252", "ISO-8859-2": "windows-1250", "ISO-8859-7": "windows-1253",
    "ISO-8859-8": "windows-1255", "ISO-8859-8-I": "windows-1255", "ISO-8859-9": "windows-1254",
    "windows-1250": "windows-1250", "windows-1251": "windows-1251", "windows-1252": "windows-1252",
    "windows-1253": "windows-1253", "windows-1254": "windows-1254", "windows-1255": "windows-1255",
    "windows-1256": "windows-1256", "KOI8-R": "KOI8-R", "Shift_JIS": "CP932", "EUC-JP": "EUC-JP", "EUC-KR": "CP949",
    "GB18030": "GB18030", "Big5": "CP950",
  ]

  /// The first cells that are not ASCII, each with a space after it. English headings and ids would outvote them.
  private static func cellsPastASCII(in text: Bytes) -> [UInt8] {
    func endsCell(_ byte: UInt8) -> Bool { ",;\t\r\n\"<>".utf8.contains(byte) }
    var sample: [UInt8] = []
    var position = text.skipASCII()
    while position < text.count, sample.count < sampleSize {
      let before = text.head(position).suffix(longestLeadIn).reversed().prefix { !endsCell($0) }.count
      let cell = text.slice(position - before).head(sampleSize).prefix { !endsCell($0) }
      sample += cell
      sample.append(.space)
      position = text.skipASCII(from: position - before + cell.count)
    }
    return sample
  }
}

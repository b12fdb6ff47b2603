/// Tells apart the three encodings that Excel most often saves CSV in without saying so.
enum LegacyEncoding {
  /// Western text has lone high bytes inside words. Russian has whole words of them, in one letter case after the
  /// first. Chinese has pairs, whose bytes fall anywhere.
  static func guess(_ bytes: Bytes) -> String {
    var (runs, western, russian, paired) = (0, 0, 0, 0)
    var start = bytes.skipASCII()
    while start < bytes.count, runs < 20_000 {
      let end = bytes.slice(start).firstIndex { $0 < 0x80 }.map { start + $0 } ?? bytes.count
      let run = bytes.slice(start, end)
      let touchesLetter = (start > 0 && bytes[start - 1].isLetter) || (end < bytes.count && bytes[end].isLetter)
      runs += 1
      if run.count == 1 || (run.count == 2 && touchesLetter) { western += 1 }
      if !touchesLetter, isRussianWord(run) { russian += 1 }
      if run.count % 2 == 0 { paired += 1 }
      start = bytes.skipASCII(from: end)
    }
    // Initials are lone bytes too, so Russian needs only some longer words.
    if russian * 10 >= runs * 8, western * 10 < runs * 9 { return "windows-1251" }
    if western * 2 > runs { return "windows-1252" }
    return paired * 10 >= runs * 8 ? "GB18030" : "windows-1251"
  }

  private static func isRussianWord(_ run: Bytes) -> Bool {
    func isCapital(_ byte: UInt8) -> Bool { (0xC0...0xDF).contains(byte) || [0xA8, 0xAA, 0xAF, 0xB2].contains(byte) }
    func isSmall(_ byte: UInt8) -> Bool { byte >= 0xE0 || [0xB8, 0xBA, 0xBF, 0xB3].contains(byte) }
    return run.allSatisfy(isCapital) || ((isCapital(run[0]) || isSmall(run[0])) && run.dropFirst().allSatisfy(isSmall))
  }
}

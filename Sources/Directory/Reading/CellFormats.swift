/// Turns a workbook's numbers into text: dates in ISO 8601, ids as Excel displays them, the rest to Excel's 15 digits.
struct CellFormats {
  private enum Format {
    case general, date, time
    /// A whole number with zeros in front and fixed text around it, as `"E"00000` gives.
    case padded(prefix: String, digits: Int, suffix: String)
  }

  var countsFrom1904 = false
  private var custom: [Int: Format] = [:]
  private var styles: [Format] = []

  /// Takes in one element of the styles part.
  mutating func read(_ element: XMLElement, inside parent: String) {
    let id = element["numFmtId"]?.wholeNumber ?? 0
    if parent == "numFmts" { custom[id] = Self.format(code: element["formatCode"]?.string ?? "") }
    guard parent == "cellXfs" else { return }
    switch id {
    case 14...17, 22, 27...31, 34...36, 50...58: styles.append(custom[id] ?? .date)
    case 18...21, 32, 33, 45, 47: styles.append(custom[id] ?? .time)
    default: styles.append(custom[id] ?? .general)
    }
  }

  private static func format(code: String) -> Format {
    var (symbols, prefix, suffix) = ("", "", "")
    var rest = code.prefix { $0 != ";" }
    while let character = rest.popFirst() {
      var literal: Substring = ""
      switch character {
      case "\"":
        literal = rest.prefix { $0 != "\"" }
        rest = rest.dropFirst(literal.count + 1)
      case "\\": literal = rest.popFirst().map { Substring([$0]) } ?? ""
      case "[": rest = rest.drop { $0 != "]" }.dropFirst()
      case "_", "*": rest = rest.dropFirst()
      default: symbols += character.lowercased()
      }
      if symbols.isEmpty { prefix += literal } else { suffix += literal }
    }
    if symbols.contains("y") || symbols.contains("d") { return .date }
    if symbols.contains("h") || symbols.contains("s") { return .time }
    guard (2...40).contains(symbols.count), symbols.allSatisfy({ $0 == "0" }), prefix.count + suffix.count < 40 else {
      return .general
    }
    return .padded(prefix: prefix, digits: symbols.count, suffix: suffix)
  }

  func display(_ stored: Bytes, style: Int, into buffer: ByteBuffer) {
    let format = style < styles.count ? styles[style] : .general
    if case .general = format, stored.allSatisfy(\.isDigit) { return buffer.append(stored) }
    guard let value = Double(stored.string), abs(value) < 1e18 else { return buffer.append(stored) }
    switch format {
    case .date where (1..<2_958_466).contains(value): buffer.append(date(value))
    case .time where (0..<1).contains(value): buffer.append(Self.time(seconds: Int((value * 86400).rounded())))
    case .padded(let prefix, let digits, let suffix) where value >= 0 && value == value.rounded():
      buffer.append(prefix + Self.padded(Int(value), digits) + suffix)
    default: buffer.append(Self.general(value))
    }
  }

  private static func general(_ value: Double) -> String {
    if value == value.rounded() { return String(Int(value)) }
    var scale = 1.0
    while abs(value) * scale < 1e14, scale < 1e22 { scale *= 10 }
    let rounded = (value * scale).rounded() / scale
    return rounded == rounded.rounded() ? String(Int(rounded)) : String(rounded)
  }

  private func date(_ serial: Double) -> String {
    let (whole, seconds) = Int((serial * 86400).rounded()).quotientAndRemainder(dividingBy: 86400)
    // Excel believes in 29 February 1900. Days are counted from 1 March of the year 0, in eras of 400 years.
    let days = whole + (countsFrom1904 ? 1462 : whole < 60 ? 1 : 0) + 693_899
    let (era, dayOfEra) = days.quotientAndRemainder(dividingBy: 146_097)
    let yearOfEra = (dayOfEra - dayOfEra / 1460 + dayOfEra / 36524 - dayOfEra / 146_096) / 365
    let dayOfYear = dayOfEra - (365 * yearOfEra + yearOfEra / 4 - yearOfEra / 100)
    let fromMarch = (5 * dayOfYear + 2) / 153
    let (year, month) = (era * 400 + yearOfEra + fromMarch / 10, (fromMarch + 2) % 12 + 1)
    let text = "\(year)-\(Self.padded(month, 2))-\(Self.padded(dayOfYear - (153 * fromMarch + 2) / 5 + 1, 2))"
    return seconds == 0 ? text : "\(text) \(Self.time(seconds: seconds))"
  }

  private static func time(seconds: Int) -> String {
    [seconds / 3600, seconds / 60 % 60, seconds % 60].map { padded($0, 2) }.joined(separator: ":")
  }

  private static func padded(_ number: Int, _ digits: Int) -> String {
    String(repeating: "0", count: max(0, digits - String(number).count)) + String(number)
  }
}

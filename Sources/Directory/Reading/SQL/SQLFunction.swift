/// The functions of SQL that need no database.
enum SQLFunction {
  /// These only say what type their first argument has.
  private static let conversions: Set = [
    "cast", "date", "datetime", "timestamp", "to_number", "to_clob", "to_nchar", "trim", "hextoraw", "unhex",
    "uuid_to_bin",
  ]
  /// The moment of loading, a random key or a password's hash. Nothing else in the file can refer to one.
  private static let unknowable: Set = [
    "now", "sysdate", "getdate", "getutcdate", "sysdatetime", "sysutcdatetime", "curdate", "utc_timestamp",
    "unix_timestamp", "uuid", "newid", "sys_guid", "gen_random_uuid", "uuid_generate_v4", "random_uuid", "md5", "sha1",
    "sha2", "crypt", "password", "hashbytes", "empty_blob", "empty_clob",
  ]
  /// Oracle's `RR` takes the two-digit years from this one on for the last century's.
  private static let firstYearOfLastCentury = 50

  /// Nil stands for what is not understood, among the arguments too.
  static func result(of name: String, arguments: [String?]) -> String? {
    if unknowable.contains(name) || arguments.first == "now" { return "" }
    let known = arguments.compactMap { $0 }
    // SQLite's `date('2020-01-01', '+1 year')` is another day.
    let isMoved = arguments.dropFirst().contains { $0 != "start of day" }
    if ["date", "datetime", "timestamp"].contains(name), isMoved { return nil }
    // SQL Server writes a date of old as bytes, and has the type first in `CONVERT(date, '…')`.
    if conversions.contains(name) || name == "convert" { return known.first.flatMap { $0.hasPrefix("0x") ? nil : $0 } }
    guard known.count == arguments.count, let first = known.first else { return nil }
    switch (name, known.count) {
    case ("to_date", _), ("to_timestamp", _), ("to_timestamp_tz", _), ("str_to_date", _):
      return known.count > 1 ? date(first, format: known[1]) : first
    case ("concat", _): return known.reduce("") { $0?.appending(limited: $1) }
    case ("chr", 1), ("char", 1), ("nchar", 1): return UInt32(first).flatMap(Unicode.Scalar.init).map(String.init)
    // SQLite writes a line break so.
    case ("replace", 3) where !known[1].isEmpty && known[2].utf8.count <= known[1].utf8.count:
      return first.replacing(known[1], with: known[2])
    case ("unistr", 1): return unescaped(first)
    default: return nil
    }
  }

  /// A date of three numbers in ISO 8601. Any other can be read without its format.
  private static func date(_ text: String, format: String) -> String {
    let parts = text.split(maxSplits: 3) { !$0.isLetter && !$0.isNumber }
    let codes = format.lowercased().split { !$0.isLetter }.prefix(3)
    func part(_ letters: String) -> Int? {
      zip(codes, parts).first { $0.0.first.map(letters.contains) == true }.flatMap { Int($0.1) }
    }
    guard var year = part("yr"), let month = part("mc"), let day = part("de"), year < 10_000 else { return text }
    if year < 100 { year += year < firstYearOfLastCentury ? 2000 : 1900 }
    let time = parts.dropFirst(3).filter { $0.contains { $0.isNumber && $0 != "0" } }
    return "\(year)-\(month < 10 ? "0" : "")\(month)-\(day < 10 ? "0" : "")\(day)" + time.map { " " + $0 }.joined()
  }

  /// `Zo\00EB`, or SQLite's `Zo\u00eb`.
  private static func unescaped(_ text: String) -> String {
    var units: [UInt16] = []
    var rest = text[...]
    while let character = rest.popFirst() {
      let digits = rest.dropFirst(rest.first == "u" ? 1 : 0).prefix(4)
      if character == "\\", digits.count == 4, let unit = UInt16(digits, radix: 16) {
        units.append(unit)
        rest = rest[digits.endIndex...]
      } else {
        units += character.utf16
        if character == "\\", rest.first == "\\" { rest.removeFirst() }
      }
    }
    return String(decoding: units, as: UTF16.self)
  }
}

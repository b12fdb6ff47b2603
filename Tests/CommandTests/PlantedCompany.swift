/// A small company's files, with a marker in every value that no command is asked for.
struct PlantedCompany {
  /// Each is in some of the private values, and in nothing else.
  static let markers = ["planted", "73197", "1977-0", "xmk"]

  private(set) var files: [String: String] = [:]
  private var random: SeededRandom

  /// Some headings for a column, and its value in a row.
  private typealias Column = (headings: [String], value: @Sendable (Int) -> String)

  private static let people = ["Ana Li", "Bo Ek", "Cy Oz", "Di Wu", "Ed Ng", "Fay Roth", "Gus Hale", "Hal Ito"]
  private static let privateColumns: [Column] = [
    (["Salary", "Gehalt", "basePay"], { "73197\($0)" }), (["Currency"], { _ in "XMK" }),
    (["Hire Date", "Eintrittsdatum"], { "1977-07-2\($0)" }), (["Date of Birth"], { "1977-01-2\($0)" }),
    (["Login", "sAMAccountName"], { "planted\($0)" }), (["Preferred Name"], { "Planted\($0)" }),
    (["Work Phone", "Cell Number", "Personal Cell Number", "homePhone", "Privathandy"], { "0777319710\($0)" }),
    (["Personal Email", "E-mail personnel", "otherMails", "个人邮箱"], { "planted\($0)@home.example" }),
    (["IBAN", "Account Number", "Kontonummer"], { "5573197\($0)" }), (["Site", "Note"], { "Planted \($0 % 2)" }),
  ]

  /// With `isFaulty`, references break, rows repeat, and dates and numbers cannot be read.
  init(seed: Int, isFaulty: Bool) {
    random = SeededRandom(seed: seed)
    let number = pick(["SSN", "Passport No", "Steuernummer", "身份证号"])
    let hasIDs = pick([true, false])
    let columns = Self.privateColumns.shuffled(using: &random).map { (heading: pick($0.headings), value: $0.value) }
    let headings = ["Name", "Title", "Department", "Email", number, "Manager " + number] + columns.map(\.heading)
    var rows = Self.people.enumerated().map { row, name in
      let manager = row == 0 ? "" : Self.number(Int.random(in: 0..<row, using: &random))
      return [name, "Clerk", pick(["Sales", "Ops"]), "p\(row)@example.com", Self.number(row), manager]
        + columns.map { $0.value(row) }
    }
    var bonuses = Self.people.indices.map { [Self.number($0), "73197\($0)"] }
    if isFaulty {
      rows[5][5] = "A73197999"
      rows[6][5] = rows[6][5].lowercased()
      rows[7][5] = String(Self.number(1).dropLast()) + "X"
      rows[4] = Array(rows[4].prefix(6)) + rows[4].dropFirst(6).map { "planted " + $0 }
      rows[3].append("planted")
      bonuses += [["A73197888", "731978"], [Self.number(1), "731979"]]
    }
    func table(_ rows: [[String]]) -> String {
      let lines = ([headings] + rows).enumerated().map { line, cells in
        (hasIDs ? [line == 0 ? "Employee ID" : "E\(line)"] : []) + cells
      }
      return Self.csv(lines)
    }
    files["old.csv"] = table(rows)
    files["new.csv"] = table(rows.dropLast().enumerated().map { Array($1.prefix(6)) + rows[$0 + 1].dropFirst(6) })
    files["bonus.csv"] = Self.csv([[number, "Bonus"]] + bonuses)
    files["accounts.ldif"] = Self.people.enumerated().dropFirst().map { row, name in
      "dn: cn=\(name),dc=x\nobjectClass: inetOrgPerson\ncn: \(name)\nmail: p\(row)@example.com\ntitle: Lead\n"
        + "uid: planted\(row)\nhomePhone: 0777319720\(row)\n"
    }.joined(separator: "\n")
    files["p.plan"] = "move \"Cy Oz\" to \"Ana Li\"\n"
  }

  private static func number(_ row: Int) -> String { "A73197\(row)\(row)\(row)" }

  private static func csv(_ lines: [[String]]) -> String { lines.map { $0.joined(separator: ",") + "\n" }.joined() }

  private mutating func pick<Value>(_ values: [Value]) -> Value { values.shuffled(using: &random)[0] }
}

/// SplitMix64, so that a failing case can be run again.
struct SeededRandom: RandomNumberGenerator {
  private var state: UInt64

  init(seed: Int) { state = UInt64(seed) }

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let again = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return again ^ again >> 31
  }
}

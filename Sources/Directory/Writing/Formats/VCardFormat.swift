/// The people as contacts, in vCard 3.0 (RFC 2426), which phones and Outlook import.
enum VCardFormat {
  /// In bytes.
  private static let longestLine = 75
  private static let suffixes: Set = ["Jr", "Sr", "II", "III", "IV", "PhD", "MD", "Esq", "MBA", "CPA"]

  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let store = listing.store
    let fields = try listing.extraFields(options)
    let values = FieldValues(listing.arrangement)
    var seen: Set<Int> = []
    let rows = listing.matchingRows.map(Int.init).filter {
      store.isCounted(listing.arrangement.node($0)) && seen.insert(listing.arrangement.node($0)).inserted
    }
    let photos = try options.photos?.thumbnails(of: rows.map(listing.arrangement.node), in: store, notes: &output.notes)

    // The organisation comes before its units, and is unknown unless one department holds all the others.
    let units = store.nodes(of: .department)
    let hasCompany = units.count > 1 && units.count { store.parent($0, in: .department) == nil } == 1

    for row in rows {
      let person = store.node(listing.arrangement.node(row))
      let departments = store.parent(person.index, in: .department).map { store.line(to: $0, in: .department) } ?? []
      var lines = ["BEGIN:VCARD", "VERSION:3.0", "N:" + nameParts(of: person), "FN:" + escaped(person.name)]
      if let title = person.title { lines.append("TITLE:" + escaped(title)) }
      if !departments.isEmpty {
        lines.append(
          (hasCompany ? "ORG:" : "ORG:;") + departments.map { escaped(store.name($0).string) }.joined(separator: ";"))
      }
      if let email = person.email { lines.append("EMAIL;TYPE=INTERNET,WORK:" + escaped(email)) }
      var notes = person.summary.map { [$0] } ?? []
      for field in fields where field.path != FieldPath(.email) && field.path != FieldPath(.description) {
        let isPhone = field.path.steps.isEmpty && store.holdsPhones(field.path)
        let isMobile = ["mobil", "cell", "handy"].contains { field.heading.lowercased().contains($0) }
        values.forEach(field.path, row: row) { value in
          if isPhone {
            lines.append("TEL;TYPE=\(isMobile ? "CELL" : "WORK"):" + escaped(value.string))
          } else {
            notes.append("\(field.heading): \(value.string)")
          }
        }
      }
      if !notes.isEmpty { lines.append("NOTE:" + notes.map(escaped).joined(separator: "\\n")) }
      if let photo = photos?[person.index] { lines.append("PHOTO;ENCODING=b;TYPE=JPEG:" + Base64.encode(photo.jpeg)) }
      for line in lines + ["END:VCARD"] { append(folding: line, to: output.buffer) }
      try output.flushIfFull()
    }
  }

  /// The family name, the given ones, and in the fifth place any suffix.
  private static func nameParts(of person: Node) -> String {
    let words = person.name.split(separator: " ")
    let suffixCount = words.dropFirst(2).reversed().prefix { suffixes.contains(String($0.filter(\.isLetter))) }.count
    let name = words.dropLast(suffixCount).joined(separator: " ")
    let suffix = words.suffix(suffixCount).joined(separator: " ")
    let stated = [Role.familyName, .givenName].map { person.store.firstValue(of: $0, node: person.index).string }
    let areStated = stated.allSatisfy { !$0.isEmpty && person.name.contains($0) }
    let halves = areStated ? stated : halves(of: name)
    return (halves + ["", "", halves[0].hasSuffix(suffix) ? "" : suffix]).map(escaped).joined(separator: ";")
  }

  /// Before and after a comma, or else the last word and the rest.
  private static func halves(of name: String) -> [String] {
    let parts = name.split(separator: ",").map { String($0).tidied }
    guard parts.count <= 1 else { return [parts[0], parts.dropFirst().joined(separator: ", ")] }
    let words = parts.first?.split(separator: " ") ?? []
    return [String(words.last ?? ""), words.dropLast().joined(separator: " ")]
  }

  private static func escaped(_ text: String) -> String {
    text.printable.unicodeScalars.map { "\\,;".unicodeScalars.contains($0) ? "\\\($0)" : String($0) }.joined()
  }

  /// A long line goes on after a break and a space, which never parts the bytes of one character.
  private static func append(folding line: String, to buffer: ByteBuffer) {
    var length = 0
    for scalar in line.unicodeScalars {
      if length + UTF8.width(scalar) > longestLine {
        buffer.append(literal: "\r\n ")
        length = 1
      }
      buffer.append(scalar: scalar.value)
      length += UTF8.width(scalar)
    }
    buffer.append(literal: "\r\n")
  }
}

/// The people as contacts, in vCard 3.0 (RFC 2426), which phones and Outlook import.
enum VCardFormat {
  /// In bytes.
  private static let longestLine = 75

  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let store = listing.store
    let fields = try listing.extraFields(options)
    let values = FieldValues(listing.arrangement)
    var seen: Set<Int> = []
    let rows = listing.matchingRows.map(Int.init).filter {
      store.isCounted(listing.arrangement.node($0)) && seen.insert(listing.arrangement.node($0)).inserted
    }
    let photos = try options.photos?.thumbnails(of: rows.map(listing.arrangement.node), in: store, notes: &output.notes)

    for row in rows {
      let person = store.node(listing.arrangement.node(row))
      let departments = store.parent(person.index, in: .department).map { store.line(to: $0, in: .department) } ?? []
      var lines = ["BEGIN:VCARD", "VERSION:3.0", "N:" + nameParts(person.name), "FN:" + escaped(person.name)]
      if let title = person.title { lines.append("TITLE:" + escaped(title)) }
      if !departments.isEmpty {
        lines.append("ORG:" + departments.map { escaped(store.name($0).string) }.joined(separator: ";"))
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

  /// The family name and the given ones: before and after a comma, or else the last word and the rest.
  private static func nameParts(_ name: String) -> String {
    var parts = name.split(separator: ",", maxSplits: 1).map { String($0).tidied }
    if parts.count == 1, let space = name.lastIndex(of: " ") {
      parts = [String(name[space...].dropFirst()), String(name[..<space])]
    }
    return (parts + ["", "", "", "", ""]).prefix(5).map(escaped).joined(separator: ";")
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

/// Finds the columns that are dropped on import: secrets, and binary data written as text.
enum SensitiveFields {
  private static let binarySample = 8
  private static let shortestBinary = 250
  private static let bytesRead = 400

  /// Takes such columns out, and notes their names. With `isExact`, nothing is dropped on a guess.
  static func drop(from columns: inout [Column], text: FrozenText, isExact: Bool, notes: inout ReadingNotes) {
    columns.removeAll { column in
      guard isDropped(column, text: text, isExact: isExact) else { return false }
      notes.droppedFields.insert(column.name)
      return true
    }
  }

  private static func isDropped(_ column: Column, text: FrozenText, isExact: Bool) -> Bool {
    if isSecret(column.name) || (!isExact && (isBinary(column, text: text) || looksSecret(column, text: text))) {
      return true
    }
    return isPhoto(column, text: text) && column.name.withBytes(EmbeddedPhoto.isAttribute)
  }

  static func isPhoto(_ column: Column, text: FrozenText) -> Bool {
    column.sample(binarySample).contains { EmbeddedPhoto.startsWithImage(text[$0.value]) }
  }

  /// Whether the whole name, or a whole part of a dotted path, is on the list of secrets.
  static func isSecret(_ name: String) -> Bool {
    if name.utf8.allSatisfy({ $0.isLetter || $0.isDigit }) { return Vocabulary.has(name.lowercased(), as: .secret) }
    // Without LDAP's options and any note in brackets.
    let bare = String(name.prefix { !";([".contains($0) })
    let parts = HeadingWords(bare).segments.map { $0.joined() } + [bare.matchKey]
    return parts.contains { Vocabulary.has($0, as: .secret) }
  }

  /// Applications name theirs in many ways, such as `encrypted_password`, and a hash shows what it is under any heading.
  private static func looksSecret(_ column: Column, text: FrozenText) -> Bool {
    let sample = column.sample(binarySample).map { text[$0.value] }
    guard sample.contains(where: { $0.count >= shortestSecret && !$0.contains(.space) }) else { return false }
    // `Is PWD` and `Top Secret` are answered with yes, no or `Unknown`.
    let answers = sample.map(\.word.matchKey).filter { Vocabulary.has($0, as: .yes) || Vocabulary.has($0, as: .no) }
    guard answers.isEmpty else { return false }
    let isNamedSo = secretEndings.contains(where: column.name.matchKey.hasSuffix)
    return isNamedSo || sample.allSatisfy { value in hashOpenings.contains(where: value.hasPrefix) }
  }

  private static let shortestSecret = 6
  private static let secretEndings = [
    "password", "passwd", "pwd", "userpass", "passworddigest", "passhash", "token", "secret", "salt", "securitystamp",
  ]
  private static let hashOpenings: [StaticString] = [
    "$2a$", "$2b$", "$2y$", "$argon2", "$6$", "$P$", "pbkdf2", "{bcrypt}",
  ]

  /// Whether the column's values are long runs of base64 or hexadecimal, as photos are.
  static func isBinary(_ column: Column, text: FrozenText) -> Bool {
    let sample = column.sample(binarySample).map { text[$0.value] }
    return !sample.isEmpty && sample.allSatisfy(isBinary)
  }

  private static func isBinary(_ value: Bytes) -> Bool {
    guard value.count >= shortestBinary else { return false }
    let start = value.head(bytesRead)
    let isEncoded = start.allSatisfy { $0.isLetter || $0.isDigit || "+/=_-\r\n".utf8.contains($0) }
    return value.hasPrefix("data:") || (isEncoded && start.contains(where: \.isDigit))
  }
}

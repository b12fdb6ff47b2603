import Platform

/// Brings a file's bytes to UTF-8, and says what they were.
package struct Encoding {
  package private(set) var name = "UTF-8"
  /// What was taken for granted, where the bytes did not settle it.
  package private(set) var assumption: Phrase?
  /// The line of the first byte that had to be read in another encoding than the rest.
  package private(set) var repairedLine: Int?
  package private(set) var needsTidying = false

  /// A file is UTF-8 with stray bytes if it has this many good characters past ASCII for each of them.
  private static let validPerStrayByte = 3
  /// A file is binary if more than one in this many of its first bytes is zero.
  private static let bytesPerZero = 20
  private static let latinCodePages = ["windows-1250", "windows-1252", "windows-1254"]

  /// Converts `buffer` in place. `requested` is the user's choice, which is not second-guessed.
  package init(converting buffer: ByteBuffer, requested: String?) throws {
    if let known = requested ?? DeclaredEncoding.wide(in: buffer.bytes) {
      try convert(buffer, from: known)
      return
    }
    try Self.refuseBinary(buffer.bytes)
    let survey = UTF8Survey(large: buffer.bytes)
    let declared = DeclaredEncoding.named(in: buffer.bytes)
    guard let firstInvalid = survey.firstInvalid else {
      needsTidying = survey.needsTidying
      if let declared, declared.hasPrefix("iso-2022"), survey.valid == 0 {
        try convert(buffer, from: declared)
      } else if let declared, declared.matchKey != "utf8", survey.valid > 0 {
        assumption = "declared as \(declared), but it is UTF-8 and was read so"
      }
      return
    }
    let isMarkedAsUTF8 = buffer.bytes.hasPrefix("\u{FEFF}") && survey.valid > 1
    if isMarkedAsUTF8 || DeclaredEncoding.isDumpWithBlobs(buffer.bytes)
      || survey.valid >= survey.invalid * Self.validPerStrayByte
    {
      try repair(buffer, from: firstInvalid)
    } else {
      try convert(buffer, declaredAs: declared)
    }
  }

  /// Fixed-width exports leave a stray zero byte here and there, but none in their first line.
  private static func refuseBinary(_ bytes: Bytes) throws {
    let start = bytes.head(4096)
    let firstLine = start.head(start.skip(to: .lineFeed))
    guard !firstLine.contains(0), start.count(where: { $0 == 0 }) * bytesPerZero <= start.count else {
      throw DirectoryError(
        .unsupported, "this is a binary file, not an export that can be read",
        remedy: "Export the directory as CSV, xlsx, JSON, XML or LDIF.")
    }
  }

  /// Converts text that is not Unicode from what it declares, or else from the likeliest encoding.
  private mutating func convert(_ buffer: ByteBuffer, declaredAs declared: String?) throws {
    let guess = EncodingDetector.guess(for: buffer.bytes)
    if let trusted = declared.flatMap(DeclaredEncoding.superset) {
      // Latin-1 is what tools declare when nobody chose, so it does not outweigh the signs of another script.
      let isOverruled = trusted == "windows-1252" && !Self.latinCodePages.contains(guess)
      if !isOverruled, (try? convert(buffer, from: trusted)) != nil { return }
    }
    try convert(buffer, from: guess)
    assumption = "not \(declared ?? "UTF-8"), so \(name) was assumed; if names look wrong, pass \(.encoding)"
  }

  private mutating func convert(_ buffer: ByteBuffer, from encoding: String) throws {
    guard let transcoder = Transcoder(from: encoding) else {
      throw DirectoryError(
        .invalidRequest, "the encoding \(Wording.quoted(encoding)) is not known",
        remedy: "Use a name that `iconv --list` shows, such as windows-1252, windows-1251 or GB18030.")
    }
    let converted = ByteBuffer()
    let failure = try transcoder.convert(buffer.bytes.raw) { piece in
      try Limit.textSize.check(converted.count + piece.count)
      try converted.reserve(piece.count)
      converted.append(Bytes(piece))
    }
    let survey = UTF8Survey(converted.bytes)
    guard failure == nil, survey.invalid == 0 else {
      throw DirectoryError(
        .malformed, "the text is not valid \(encoding), or is cut off",
        remedy: "Name the file's encoding with \(.encoding), or save it again as UTF-8.",
        line: converted.bytes.line(at: survey.firstInvalid ?? converted.count))
    }
    buffer.swap(with: converted)
    name = encoding
    needsTidying = survey.needsTidying
  }

  /// Reads the few stray bytes in a UTF-8 file as Latin-1, which is where pasted rows usually come from.
  private mutating func repair(_ buffer: ByteBuffer, from firstInvalid: Int) throws {
    let bytes = buffer.bytes
    let repaired = ByteBuffer()
    try repaired.reserve(bytes.count + bytes.count / 4)
    var position = 0
    while position < bytes.count {
      let (value, length) = bytes.validScalar(at: position) ?? (UInt32(bytes[position]), 1)
      repaired.append(scalar: value)
      position += length
    }
    repairedLine = bytes.line(at: firstInvalid)
    needsTidying = true
    buffer.swap(with: repaired)
  }
}

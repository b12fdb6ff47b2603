/// A word of an expression.
struct Token {
  enum Form: Equatable {
    case number(Double)
    case text(String)
    /// A field, a function, or one of `and`, `or` and `not`.
    case word(String)
    case bracketed(String)
    case sign(String)
    case end
  }

  let form: Form
  let place: Int
}

/// Cuts an expression into tokens. It takes the signs and quotes that spreadsheets and word processors put in.
struct Tokenizer {
  private let text: String
  private let scalars: [Unicode.Scalar]
  private var place = 0

  /// The longer come first.
  private static let signs: [(typed: String, meant: String)] =
    [("==", "="), ("<>", "!="), ("≠", "!="), ("≤", "<="), ("≥", ">="), ("×", "*"), ("÷", "/"), ("−", "-"), (";", ",")]
    + (Comparator.allCases.map(\.rawValue) + ["+", "-", "*", "/", "(", ")", ","]).map { ($0, $0) }
  private static let closingQuotes: [Unicode.Scalar: String] = ["\"": "\"", "'": "'", "“": "”", "„": "“”", "‘": "’"]
  private static let shapeOfDate = Array("0000-00-00".unicodeScalars)

  init(_ text: String) {
    self.text = text
    scalars = Array(text.unicodeScalars)
  }

  /// The last is `end`.
  mutating func tokens() throws -> [Token] {
    var tokens: [Token] = []
    while tokens.last?.form != .end {
      _ = take(while: \.properties.isWhitespace)
      let start = place
      tokens.append(Token(form: try next(), place: start))
    }
    return tokens
  }

  private mutating func next() throws -> Token.Form {
    guard place < scalars.count else { return .end }
    let first = scalars[place]
    if first == "[" { return try bracketed() }
    if let closing = Self.closingQuotes[first] { return try quoted(until: closing) }
    if let date = date() { return .text(date) }
    if Self.isOfNumber(first) { return try number() }
    if first.properties.isXIDStart || first == "_" { return .word(take { $0.properties.isXIDContinue || $0 == "." }) }
    guard let sign = Self.signs.first(where: { scalars[place...].starts(with: $0.typed.unicodeScalars) }) else {
      throw mistake(
        "\(Wording.quoted(String(first))) has no meaning in an expression",
        remedy: "Put a heading with such a sign in square brackets, and text in double quotes.")
    }
    place += sign.typed.unicodeScalars.count
    return .sign(sign.meant)
  }

  /// `2026-06-30` is a date, and not 1990.
  private mutating func date() -> String? {
    let start = scalars[place...].prefix(Self.shapeOfDate.count)
    guard start.map({ ("0"..."9").contains($0) ? "0" : $0 }) == Self.shapeOfDate else { return nil }
    place += start.count
    return String(String.UnicodeScalarView(start))
  }

  private mutating func number() throws -> Token.Form {
    let start = place
    let digits = take(while: Self.isOfNumber)
    guard let value = Double(digits), value.isFinite else {
      place = start
      throw mistake("\(Wording.quoted(digits)) is not a number", remedy: "Write it as in 1200.5.")
    }
    guard place < scalars.count, scalars[place] == "%" else { return .number(value) }
    place += 1
    return .number(value / 100)
  }

  /// A heading may have brackets of its own: `[Pay [EUR]]`.
  private mutating func bracketed() throws -> Token.Form {
    var depth = 0
    for end in place..<scalars.count {
      if scalars[end] == "[" { depth += 1 }
      if scalars[end] == "]" { depth -= 1 }
      guard depth == 0 else { continue }
      defer { place = end + 1 }
      return .bracketed(String(String.UnicodeScalarView(scalars[place + 1..<end])).tidied)
    }
    throw mistake("this [ is never closed", remedy: "End the field's name with ].")
  }

  /// Inside quotes, a quote is written twice.
  private mutating func quoted(until closing: String) throws -> Token.Form {
    let start = place
    var value = ""
    place += 1
    while true {
      value += take { !closing.unicodeScalars.contains($0) }
      guard place < scalars.count else { break }
      place += 1
      guard place < scalars.count, scalars[place] == scalars[place - 1] else { return .text(value.tidied) }
      value.unicodeScalars.append(scalars[place])
      place += 1
    }
    place = start
    throw mistake("this quote is never closed", remedy: "End the text with another.")
  }

  private static func isOfNumber(_ scalar: Unicode.Scalar) -> Bool { ("0"..."9").contains(scalar) || scalar == "." }

  private mutating func take(while test: (Unicode.Scalar) -> Bool) -> String {
    let taken = scalars[place...].prefix(while: test)
    place += taken.count
    return String(String.UnicodeScalarView(taken))
  }

  private func mistake(_ cause: String, remedy: Phrase) -> DirectoryError {
    .mistake(in: text, at: place, cause, remedy: remedy)
  }
}

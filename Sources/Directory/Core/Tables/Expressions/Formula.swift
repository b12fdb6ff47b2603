/// An expression with the text that it was read from, which its messages point into.
package struct Formula: Hashable, Sendable {
  package let text: String
  package let expression: Expression

  package init(text: String, expression: Expression) {
    self.text = text
    self.expression = expression
  }

  /// Reads `round(pay / [Band Midpoint], 2)`.
  package init(parsing text: String) throws {
    var grammar = try Grammar(text)
    self.init(text: text, expression: try grammar.whole())
  }

  package func mistake(at place: Int?, _ cause: String, remedy: Phrase) -> DirectoryError {
    .mistake(in: text, at: place ?? 0, cause, remedy: remedy)
  }
}

extension DirectoryError {
  /// How much of an expression is shown on each side of a mistake.
  private static let shownScalars = 50

  /// An error that shows an expression, with a mark under one place in it.
  static func mistake(in text: String, at place: Int, _ cause: String, remedy: Phrase) -> DirectoryError {
    func oneLine(_ scalars: Substring.UnicodeScalarView) -> String {
      String(String(scalars).map { $0.isWhitespace ? " " : $0 }).printable
    }
    let scalars = text[...].unicodeScalars
    let before = (place > shownScalars ? "…" : "") + oneLine(scalars.prefix(place).suffix(shownScalars))
    let rest = scalars.dropFirst(place)
    let after = oneLine(rest.prefix(shownScalars)) + (rest.count > shownScalars ? "…" : "")
    let pointer = String(repeating: " ", count: DisplayWidth.of(before)) + "^"
    return DirectoryError(.invalidRequest, cause, remedy: "  \(before)\(after)\n  \(pointer)\n\(remedy)")
  }
}

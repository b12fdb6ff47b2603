/// What a user adds to a directory for its figures: fields of their own, a currency and a fiscal year.
package struct Reckoning: Sendable {
  package struct Definition: Sendable {
    package let name: String
    package let formula: Formula
  }

  /// By the match keys of their names.
  package private(set) var definitions: [String: Definition] = [:]
  package var rates: ExchangeRates?
  package var fiscalYear = FiscalYear.calendar

  package init() {}

  var isPlain: Bool { definitions.isEmpty && rates == nil && fiscalYear == .calendar }

  /// A later definition of a name replaces an earlier one. None may hide a derived field.
  package mutating func define(_ name: String, as text: String) throws {
    let key = name.matchKey
    guard !key.isEmpty, !DerivedNames.reserved.contains(key) else {
      throw DirectoryError(
        .invalidRequest, "\(Wording.quoted(name)) cannot be the name of a new field",
        remedy: "Choose a word that is none of: \(Wording.list(DerivedNames.reserved))")
    }
    definitions[key] = Definition(name: name, formula: try Formula(parsing: text))
    try Limit.definitions.check(definitions.count)
  }

  /// Reads `NAME=EXPRESSION`.
  package mutating func define(assignment: String) throws {
    guard let (name, text) = ExpressionParser().named(assignment) else {
      throw DirectoryError(
        .invalidRequest, "\(Wording.quoted(assignment)) is not NAME=EXPRESSION",
        remedy: "Write it as in compa=pay/midpoint.")
    }
    try define(name, as: text)
  }
}

/// What one unit of each currency is worth in one of them.
package struct ExchangeRates: Sendable {
  package let currency: String
  package let worth: [String: Double]
  /// The file that they are from.
  package let source: String

  package init(currency: String, worth: [String: Double], source: String) {
    self.currency = currency
    self.worth = worth
    self.source = source
  }

  /// What a basis says of them.
  package var statement: String { "amounts are in \(currency), at the rates in \(source)" }

  package func lack(of other: String) -> DirectoryError {
    DirectoryError(
      .invalidRequest, "it has no rate for \(other)",
      remedy: "Add a row with \(other), and what one unit of it is worth.", file: source)
  }
}

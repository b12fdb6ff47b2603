extension PivotTable {
  /// A figure to work out for each group.
  public struct Measure: Hashable, Sendable, CustomStringConvertible {
    let formula: Formula
    private var name: String?

    /// The number of people.
    public static let people = Measure(named: "people")
    /// The number of unfilled posts.
    public static let vacancies = Measure(named: "vacancies")
    /// The people as full-time equivalents.
    public static let fte = Measure(named: FullTime.name)

    /// The total of a field over people.
    public static func sum(_ field: String) -> Measure { Measure(.sum, of: field) }
    /// The mean of a field, over the people who have a value.
    public static func mean(_ field: String) -> Measure { Measure(.mean, of: field) }
    /// The median of a field, over the people who have a value.
    public static func median(_ field: String) -> Measure { Measure(.median, of: field) }
    /// The least number, or the earliest date.
    public static func minimum(_ field: String) -> Measure { Measure(.min, of: field) }
    /// The greatest number, or the latest date.
    public static func maximum(_ field: String) -> Measure { Measure(.max, of: field) }

    private init(named name: String) { formula = Formula(text: name, expression: .field(name)) }

    private init(_ aggregate: Aggregate, of field: String) {
      formula = Formula(text: "\(aggregate.name):\(field)", expression: .call(aggregate.name, [.amounts(field)]))
    }

    /// Reads `people`, `vacancies`, `fte`, an aggregate with a colon and a field as in `median:pay`, or an expression
    /// as in `sum(pay)/fte`. Any of them may follow a name and `=`.
    ///
    /// - Throws: ``DirectoryError``, if it is none of those.
    public init(parsing text: String) throws {
      let parser = ExpressionParser()
      let aggregates = [Aggregate.sum, .mean, .median, .min, .max].map(\.name)
      let named = parser.named(text).flatMap { $0.name.contains { "(:".contains($0) } ? nil : $0 }
      let typed = named?.expression ?? text.tidied
      let isFigure = GroupSubjects.figure(named: typed) != nil
      if !isFigure, !typed.contains("("), typed.contains(":") || Aggregate.all.contains(where: { $0.name == typed }),
        !aggregates.contains(where: { typed.lowercased().filter { $0 != " " }.dropLast().hasPrefix($0 + ":") })
      {
        throw DirectoryError(
          .invalidRequest, "\(Wording.quoted(text)) is not a value of a pivot table",
          remedy: "The values are: people, vacancies, fte, \(Wording.list(aggregates.map { $0 + ":FIELD" })), "
            + "and expressions such as cost=sum(pay)/fte")
      }
      formula = try parser.measure(isFigure ? typed.lowercased() : typed, aggregates: aggregates)
      name = named?.name
    }

    /// Its name, or else `people`, `sum:pay` or the expression.
    public var description: String { name ?? formula.text }

    package var formulaText: String { formula.text }

    /// Whether the figures of some groups add up to that of all of them.
    package var addsUp: Bool {
      guard case .call(let name, _, _) = formula.expression else { return isShortForm }
      return Aggregate.all.contains { $0.name == name && $0.rollsUp }
    }

    /// Whether it is `people`, `sum:pay` or the like.
    package var isShortForm: Bool {
      switch formula.expression {
      case .field(let name, _): GroupSubjects.figure(named: name) != nil
      case .call(_, let arguments, _): arguments.contains { if case .amounts = $0 { true } else { false } }
      default: false
      }
    }
  }

  /// One figure.
  public struct Value: Hashable, Sendable {
    /// The number, unless it is a date or text, is withheld, or cannot be given.
    public internal(set) var number: Double?
    /// The least or greatest of some dates.
    public internal(set) var day: Day?
    /// What an expression gives that is neither, such as a band, or `true`.
    public internal(set) var text: String?
    /// The currency of an amount, if that is known.
    public internal(set) var currency: String?
    /// Whether it is kept back, because its group is small or would give a small one away.
    public internal(set) var isWithheld = false
    /// Whether it cannot be given, because the amounts are in different currencies, or for different periods.
    public internal(set) var mixesCurrencies = false
  }
}

extension PivotTable.Value {
  init(_ slot: Int, of column: ValueColumn) {
    let value = column.values[slot]
    self.init(mixesCurrencies: value == .mixed)
    guard value.isFinite else { return }
    switch column.kind {
    case .number:
      number = value
      currency = column.units.unit(of: slot).currency.flatMap { $0 == UnitNames.unknown ? nil : $0 }
    case .date: day = Day(value: value)
    case .text, .flag: text = column.text(of: value)
    }
  }
}

/// Finds the columns that say what amounts are counted in, and the amounts that they are for.
struct UnitColumns {
  let fields: [Field]

  private static let valuesTried = 50
  /// A column with more different values than this holds neither currencies nor periods.
  private static let mostCurrencies = 100
  private static let mostPeriods = 12

  /// `Currency`, `Bonus Currency`, or any column of nothing but `USD` and `JPY`.
  var currencies: [Field] {
    let headed = fields.filter { $0.core.mentions(.currency) && $0.profile.mayName }
    guard headed.isEmpty else { return headed }
    return fields.filter { field in
      let values = distinctValues(of: field, upTo: Self.mostCurrencies)
      return values.count > 1 && values.allSatisfy(Amount.currencyCodes.contains)
    }
  }

  /// Columns of `Hourly` and `Salaried` under any heading, and then a `Pay Frequency` of `Monthly` and `Annual`.
  var periods: [Field] {
    var hourly: [Field] = []
    var others: [Field] = []
    for field in fields {
      let isHeaded = field.core.is(.period) || field.core.mentions(.period) && field.core.mentions(.rate)
      if field.profile.holds(.flag), field.core.words.contains("hourly") { hourly.append(field) }
      // `H` and `M` may be anything, and `Hourly Porter` is a job.
      guard isHeaded || field.meaning?.attribute != .title else { continue }
      let values = distinctValues(of: field, upTo: Self.mostPeriods)
      let periods = values.filter { isHeaded || $0.utf8.count > "hrs".utf8.count }.compactMap(PayPeriod.init(namedIn:))
      guard !periods.isEmpty, periods.count.isHalfOrMore(of: values.count) else { continue }
      if periods.contains(.hour) { hourly.append(field) } else if isHeaded { others.append(field) }
    }
    return hourly + others
  }

  /// Columns of numbers, but for those that count something else, and those such as `Pay (USD)` that name their
  /// currency.
  var amounts: [Field] { numbers.filter { !$0.core.words.contains { Amount.currencyCodes.contains($0.uppercased()) } } }

  /// Columns of pay, but for those such as `Annual Salary` that name their period. If no heading says pay, it may be
  /// any amount.
  var rates: [Field] {
    let numbers = numbers
    let namesPay = numbers.contains { $0.core.mentions(.rate) }
    let open = numbers.filter { PayPeriod(namedIn: $0.core.words.joined(separator: " ")) == nil || $0.core.is(.rate) }
    return open.filter { $0.core.mentions(.rate) || !namesPay }
  }

  private var numbers: [Field] {
    fields.filter { field in
      let isOther = field.holdsLabels || field.core.isOfQuantities || field.core.is(.phone) || field.name.contains("%")
      let values = Array(field.profile.values.prefix(Self.valuesTried))
      return !isOther && CellType(ofMost: values, sense: field.core.dateSense) == .number
    }
  }

  /// Those without digits, or none if there are too many.
  private func distinctValues(of field: Field, upTo most: Int) -> [String] {
    let values = field.profile.distinctValues
    guard values.count <= most else { return [] }
    return values.map { field.table.text[$0.value] }.filter { !$0.contains(where: \.isDigit) }.map(\.word)
  }
}

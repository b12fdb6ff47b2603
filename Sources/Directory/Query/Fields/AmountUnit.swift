/// What an amount is counted in, as far as that is known. Amounts of different units are never added.
struct AmountUnit: Hashable, Sendable {
  /// `EUR`, `$`.
  var currency: String?
  /// `hour`, `year`.
  var period: String?
}

extension AmountUnit {
  init(_ amount: Amount) { self.init(currency: amount.currency.map(Amount.code(of:)), period: amount.period?.rawValue) }

  /// The unit of an amount, given what the columns beside it say. Those tell which dollar is meant. Where they say
  /// something else than the cell, either may be right, and the amount is added to neither.
  func beside(_ other: AmountUnit) -> AmountUnit {
    var unit = AmountUnit(currency: currency ?? other.currency, period: period ?? other.period)
    if let own = currency, let theirs = other.currency, own != theirs {
      unit.currency = Amount.currencyCodes.contains(own) ? "\(own) or \(theirs)" : theirs
    }
    return unit
  }
}

/// Amounts added up, for each unit.
typealias UnitSums = [AmountUnit: Double]

/// Says which of some units are alike, and names them by what tells them apart: `USD`, `per hour`, `USD per year`.
///
/// An amount that names no currency goes with the others if they have only one. One that names no period goes only
/// with those by the year, since `18.25/hr` is written so to set it apart from `91000`.
struct UnitNames: Sendable {
  /// In order. There is always at least one.
  let all: [String]
  private let indices: [AmountUnit: Int]

  private static let unknown = "no unit"

  init(_ units: some Sequence<AmountUnit>) {
    let units = Array(Set(units))
    let currencies = Set(units.compactMap(\.currency))
    let periods = Set(units.map { $0.period })
    let periodsDiffer = periods.count > 1 && periods != [nil, PayPeriod.year.rawValue]
    let names = units.map { unit in
      let currency = currencies.count == 1 ? currencies.first : unit.currency
      let parts = [currency, periodsDiffer ? unit.period.map { "per " + $0 } : nil].compactMap { $0 }
      return parts.isEmpty ? Self.unknown : parts.joined(separator: " ")
    }
    let all = names.isEmpty ? [Self.unknown] : Set(names).sorted()
    self.all = all
    indices = Dictionary(uniqueKeysWithValues: zip(units, names.map { all.firstIndex(of: $0) ?? 0 }))
  }

  var areSeveral: Bool { all.count > 1 }

  /// An index into `all`.
  func index(of unit: AmountUnit) -> Int? { indices[unit] }

  /// The figure for each of `all`.
  func figures(of sums: UnitSums) -> [Double] {
    all.indices.map { index in sums.filter { indices[$0.key] == index }.values.sorted().exactSum }
  }

  /// The one figure, or NaN if there are several units.
  func total(of sums: UnitSums) -> Double { areSeveral ? .nan : figures(of: sums)[0] }

  /// The figures by name, or none if there is only one unit.
  func byName(_ sums: UnitSums) -> [String: Double] {
    areSeveral ? Dictionary(uniqueKeysWithValues: zip(all, figures(of: sums))) : [:]
  }

  /// A heading for each figure: `Pay`, or else `Pay (JPY)` and `Pay (USD)`.
  func headings(_ heading: String) -> [String] { areSeveral ? all.map { "\(heading) (\($0))" } : [heading] }

  /// The same for scripts: `sum`, or else `sum:JPY` and `sum:USD`.
  func keys(_ key: String) -> [String] { areSeveral ? all.map { "\(key):\($0)" } : [key] }
}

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

/// Says which of some units are alike, and names them by what tells them apart: `USD`, `per hour`, `USD per year`.
///
/// An amount that names no currency goes with the others if they have only one. One that names no period goes only
/// with those by the year, since `18.25/hr` is written so to set it apart from `91000`.
package struct UnitNames: Sendable {
  /// In order. There is always at least one.
  package let all: [String]
  private let indices: [AmountUnit: Int]

  static let unknown = "no unit"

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

  package var areSeveral: Bool { all.count > 1 }

  /// An index into `all`.
  func index(of unit: AmountUnit) -> Int? { indices[unit] }

  /// The unit that one of `all` stands for.
  func unit(at index: Int) -> AmountUnit {
    let alike = indices.filter { $0.value == index }.keys
    let currency = alike.compactMap(\.currency).first
    let isApart = currency == nil && indices.keys.contains { $0.currency != nil } && areSeveral
    return AmountUnit(currency: isApart ? Self.unknown : currency, period: alike.compactMap(\.period).first)
  }

  /// The one figure, or NaN if there are several units.
  func total(of figures: [Double]) -> Double { areSeveral ? .nan : figures.first ?? 0 }

  /// The figures by name, or none if there is only one unit.
  func byName(_ figures: [Double]) -> [String: Double] {
    areSeveral ? Dictionary(uniqueKeysWithValues: zip(all, figures)) : [:]
  }
}

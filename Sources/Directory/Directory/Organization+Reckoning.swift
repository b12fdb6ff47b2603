extension Organization {
  /// The directory with one more field, which an [expression](docs/measures.md) gives: `pay / midpoint`. An aggregate
  /// in it covers each node and all below it.
  ///
  /// - Throws: ``DirectoryError``, if the expression cannot be read. Its names are looked up when the field is used.
  public func defining(_ name: String, as expression: String) throws -> Organization {
    var reckoning = store.conventions.reckoning
    try reckoning.define(name, as: expression)
    return reckoned(by: reckoning)
  }

  /// The directory with its amounts in one currency. `rates` has a currency in each row, and what one unit is worth.
  ///
  /// - Throws: ``DirectoryError``, if the rates cannot be read. A missing rate stops whatever needs it.
  public func converting(to currency: String, rates: Input) throws -> Organization {
    var reckoning = store.conventions.reckoning
    reckoning.rates = try ExchangeRates(into: currency, reading: rates)
    return reckoned(by: reckoning)
  }

  /// The directory with years and quarters that start in a month, from 1 to 12, and are named for the year they end in.
  public func withFiscalYear(startingIn month: Int) -> Organization {
    var reckoning = store.conventions.reckoning
    reckoning.fiscalYear = FiscalYear(startingIn: month)
    return reckoned(by: reckoning)
  }
}

extension ExchangeRates {
  package init(into currency: String, reading input: Input) throws {
    self = try DirectoryError.naming(input.name) {
      var tables = SourceTables()
      try tables.read([input], progress: { _ in }) { _ in Mapping().readingOptions }
      return try ExchangeRates(into: currency, in: tables)
    }
  }
}

extension ExchangeRates {
  /// Reads a sheet with a currency in each row, and what one unit of it is worth. The worth may be in any one currency,
  /// if the wanted one has a row too. A sheet may say that it is the other way round.
  package init(into wanted: String, in tables: consuming SourceTables) throws {
    var notes = ReadingNotes()
    let (sheet, text) = try SheetDetection.sheet(in: tables, mapping: Mapping(), notes: &notes)
    let table = RateTable(table: sheet.table, fields: sheet.table.fields(in: text))
    let currency = Amount.code(of: wanted.tidied)
    let worth = try table.worths()
    let lack = ExchangeRates(currency: currency, worth: [:], source: sheet.file).lack(of: currency)
    // A sheet in which another currency is worth 1 is in that one.
    guard let unit = worth[currency] ?? (worth.values.contains(1) ? nil : 1) else { throw lack }
    self.init(
      currency: currency, worth: worth.mapValues { $0 / unit }.merging([currency: 1]) { $1 }, source: sheet.file)
  }
}

private struct RateTable {
  let table: Table
  let fields: [Field]

  func worths() throws -> [String: Double] {
    let (codes, rates) = try columns()
    let isInverse = isPerUnitOfOne(codes: codes, rates: rates)
    let cells = (0..<table.count).map { TypedCell(number: rates[$0]) }
    let hasDecimalCommas = cells.contains { if case .plain(_, showing: .decimalComma) = $0 { true } else { false } }
    var worths: [String: Double] = [:]
    for row in 0..<table.count where !codes[row].isEmpty {
      let code = Amount.code(of: codes[row].string)
      guard let rate = Self.rate(in: cells[row], written: rates[row], hasDecimalCommas: hasDecimalCommas), rate > 0
      else {
        throw fault("the rate for \(code) is not a plain number above 0", remedy: "Write it as in 1.0850.", row: row)
      }
      let worth = isInverse ? 1 / rate : rate
      guard worths.updateValue(worth, forKey: code) ?? worth == worth else {
        throw fault(
          "\(code) has a second rate",
          remedy: "Keep one row for each currency. Of a workbook, name the sheet: FILE[SHEET].", row: row)
      }
    }
    return worths
  }

  /// Whether the rates say how much of each currency one unit of another buys: under `Per USD` or `1 USD =`, or after a
  /// `From` or `Base` column that has only one.
  private func isPerUnitOfOne(codes: Field, rates: Field) -> Bool {
    let words = rates.name.uppercased().split { !$0.isLetter && !$0.isNumber }.map(String.init)
    let isHeaded = zip(words, words.dropFirst()).contains {
      ["PER", "1"].contains($0) && Amount.currencyCodes.contains($1)
    }
    let hasBase = fields.prefix { $0.index < codes.index }.contains { field in
      let values = Set(field.profile.values.map(\.string))
      return values.count == 1 && values.isSubset(of: Amount.currencyCodes) && !field.core.is(.to)
    }
    return isHeaded || hasBase
  }

  /// `1.085` is a little over 1, but `1,085` may be either.
  private static func rate(in cell: TypedCell, written text: Bytes, hasDecimalCommas: Bool) -> Double? {
    switch cell {
    case .plain(let value, _): value
    case .ambiguous(let readings) where hasDecimalCommas: readings.second
    case .ambiguous(let readings) where !text.contains { $0.is(",") }: readings.first
    default: nil
    }
  }

  private func columns() throws -> (codes: Field, rates: Field) {
    func codeCount(_ field: Field) -> Int {
      Set(field.profile.values.map { Amount.code(of: $0.string) }).count(where: Amount.currencyCodes.contains)
    }
    let numbers = fields.filter { CellType(ofMost: Array($0.profile.values), sense: $0.core.dateSense) == .number }
    let headed = numbers.filter { $0.core.mentions(.rate) }
    let rates = numbers.count == 1 ? numbers : headed
    let texts = fields.filter { field in !numbers.contains { $0.index == field.index } }
    guard rates.count == 1, let codes = texts.max(by: { codeCount($0) < codeCount($1) }) else {
      throw DirectoryError(
        .notUnderstood, "it has no one column of currencies and one of rates",
        remedy: "Give it the headings currency,rate and rows such as EUR,1.0850.")
    }
    return (codes, rates[0])
  }

  private func fault(_ cause: String, remedy: Phrase, row: Int) -> DirectoryError {
    DirectoryError(.notUnderstood, cause, remedy: remedy, line: Int(table.lines[row]))
  }
}

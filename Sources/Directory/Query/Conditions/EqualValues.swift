/// `pay=50000` also passes `$50,000.00`, and `hired=2026-08-24` passes `08/24/2026`. Ids stay text.
enum EqualValues {
  /// The slots whose number or date is among these, or nil if the field or the values are text.
  static func slots(equalTo texts: [String], in cells: FieldCells) throws -> [Bool]? {
    let numbers = values(of: texts, as: .number)
    let dates = values(of: texts, as: .date)
    let decimals = texts.filter { !$0.contains(",") }.compactMap(pointReading)
    guard !numbers.isEmpty || !dates.isEmpty || !decimals.isEmpty, cells.holdsAmounts, let type = cells.type else {
      return nil
    }
    let field = TypedField(type, of: cells)
    let wanted = type == .date ? dates : numbers + (field.hasDecimalPoints ? decimals : [])
    guard !wanted.isEmpty else { return nil }
    if type == .date { try field.requireSettled() }
    var isEqual = [Bool](repeating: false, count: cells.count)
    field.values.forEachValue { slot, value in if wanted.contains(value) { isEqual[slot] = true } }
    return isEqual
  }

  /// What `1.234` is among decimal points.
  private static func pointReading(of text: String) -> Double? {
    guard case .ambiguous(let readings) = text.withBytes(TypedCell.init(number:)) else { return nil }
    return readings.first
  }

  /// Past 15 digits, different numbers may be one `Double`.
  private static let largest = 1e15

  /// Those that have one reading. `007` is a code.
  private static func values(of texts: [String], as type: CellType) -> [Double] {
    texts.compactMap { text in
      let isCode = type == .number && text.hasPrefix("0") && text.dropFirst().first?.isNumber == true
      guard !isCode, case .plain(let value, _) = text.withBytes(type.read), abs(value) < largest else { return nil }
      return value
    }
  }
}

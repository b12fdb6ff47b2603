import Platform

extension Condition {
  /// The slots that pass a comparison, such as `pay>=50000`, and the cells as they were read, unless that was as text.
  /// Of several values in one field, any may pass.
  func compare(_ cells: FieldCells) throws -> (passes: [Bool], field: TypedField?) {
    guard let (type, bound) = try bound(for: cells) else { return (try compareAsText(cells), nil) }
    let field = TypedField(type, of: cells)
    try field.requireAnswer()
    if type == .number { try requireOneReading(in: field) }
    // An empty slot has NaN, of which no comparison holds.
    var passes = mapInParallel(cells.count) { [test, firsts = field.values.firsts] in test.holds(firsts[$0], bound) }
    for later in field.values.laters where test.holds(later.value, bound) { passes[later.slot] = true }
    return (passes, field)
  }

  /// The number or date that was typed, or nil for text.
  private func bound(for cells: FieldCells) throws -> (CellType, Double)? {
    let text = value.tidied
    guard let first = text.first else { throw refusal("there is nothing to compare with", "Give a value after it.") }
    if "<>=".contains(first) { throw refusal("the operator is unknown", "Use =, !=, ~, <, <=, > or >=.") }

    let number = text.withBytes(TypedCell.init(number:))
    let date = text.withBytes(TypedCell.init(date:))
    let cellType = cells.type
    switch (number, date) {
    // `20260630` is a date where the cells are.
    case (_, .plain(let value, _)) where number == .unreadable || cellType == .date: return (.date, value)
    case (.plain(let value, _), _): return (.number, value)
    case (.ambiguous(let readings), _): return (.number, readings.first)
    case (_, .ambiguous(let readings)):
      if readings.leansToFirst { return (.date, readings.first) }
      throw refusal(
        "the date has two readings", "Write it as \(Day(value: readings.first)) or \(Day(value: readings.second)).")
    default: break
    }
    switch cellType {
    case .number: throw refusal("the value is no number, as those of \(cells.name) are", "Write it as in 1200.5.")
    case .date: throw refusal("the value is no date, as those of \(cells.name) are", "Write it as in 2026-06-30.")
    case nil: return nil
    }
  }

  /// `1.200` is a decimal only where the cells have decimal points, and `1,200` is never taken for anything.
  private func requireOneReading(in field: TypedField) throws {
    guard case .ambiguous = value.tidied.withBytes(TypedCell.init(number:)) else { return }
    guard value.contains(",") || !field.hasDecimalPoints else { return }
    throw refusal("the number has two readings", "Write it with no mark for thousands, as in 1200 or 1.2.")
  }

  private func compareAsText(_ cells: FieldCells) throws -> [Bool] {
    let parts = inParallel(over: cells.count) { slots in
      var keys = SortKeys()
      value.tidied.withBytes { keys.append($0) }
      var passes = [Bool](repeating: false, count: slots.count)
      var hasValue = false
      cells.forEach(in: slots) { slot, text in
        hasValue = true
        keys.append(text)
        if test.holds(keys.order(1, 0), 0) { passes[slot - slots.lowerBound] = true }
        keys.removeLast()
      }
      return (passes: passes, hasValue: hasValue)
    }
    guard parts.contains(where: \.hasValue) else { throw cells.emptiness }
    return parts.flatMap(\.passes)
  }
}

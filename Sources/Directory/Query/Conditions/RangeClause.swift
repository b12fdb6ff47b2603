import Platform

/// A comparison, such as `pay>=50000`. Of several values in one field, any may pass.
struct RangeClause {
  let cells: FieldCells
  /// The cells as they were read, unless they were compared as text.
  private(set) var typedField: TypedField?
  private(set) var passingSlots: [Bool] = []

  init(_ condition: Condition, in arrangement: Arrangement) throws {
    cells = try FieldCells(named: condition.field, in: arrangement)
    guard let (type, bound) = try Self.bound(of: condition, cells: cells) else {
      passingSlots = try compareAsText(condition)
      return
    }
    let field = TypedField(type, of: cells)
    try field.requireAnswer()
    if type == .number { try Self.requireOneReading(of: condition, in: field) }
    var passes = [Bool](repeating: false, count: cells.count)
    let test = condition.test
    field.values.forEachValue { slot, value in if test.holds(value, bound) { passes[slot] = true } }
    passingSlots = passes
    typedField = field
  }

  /// The number or date that was typed, or nil for text.
  private static func bound(of condition: Condition, cells: FieldCells) throws -> (CellType, Double)? {
    let refusal = condition.refusal
    let text = condition.value.tidied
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
  private static func requireOneReading(of condition: Condition, in field: TypedField) throws {
    guard case .ambiguous = condition.value.tidied.withBytes(TypedCell.init(number:)) else { return }
    guard condition.value.contains(",") || !field.hasDecimalPoints else { return }
    throw condition.refusal("the number has two readings", "Write it with no mark for thousands, as in 1200 or 1.2.")
  }

  private func compareAsText(_ condition: Condition) throws -> [Bool] {
    let cells = cells
    let parts = inParallel(over: cells.count) { slots in
      var keys = SortKeys()
      condition.value.tidied.withBytes { keys.append($0) }
      var passes = [Bool](repeating: false, count: slots.count)
      var hasValue = false
      cells.forEach(in: slots) { slot, text in
        hasValue = true
        keys.append(text)
        if condition.test.holds(keys.order(1, 0), 0) { passes[slot - slots.lowerBound] = true }
        keys.removeLast()
      }
      return (passes: passes, hasValue: hasValue)
    }
    guard parts.contains(where: \.hasValue) else { throw cells.emptiness }
    return parts.flatMap(\.passes)
  }
}

/// Compares the rows of an arrangement as a selection's order says. Rows with no value come last either way.
struct RowOrder {
  private enum Values {
    case numbers([Double?])
    case texts(SortKeys, slots: [Int32])
  }

  private var keys: [(values: Values, isDescending: Bool)] = []
  /// The cells that could not be read, in words.
  private(set) var notes: [String] = []

  init(_ order: Selection.Order, of arrangement: Arrangement) throws {
    let parser = ExpressionParser { arrangement.store.fieldNames(includingAbsorbed: true).contains($0.withoutMinus) }
    for key in parser.list(order.name).map(\.field) {
      let values =
        if key.withoutMinus == Selection.Order.size.name {
          Values.numbers(arrangement.headcounts.map { -Double($0) })
        } else {
          try read(FieldCells(named: key.withoutMinus, in: arrangement), in: arrangement)
        }
      keys.append((values, isDescending: key.hasPrefix("-")))
    }
  }

  private mutating func read(_ cells: FieldCells, in arrangement: Arrangement) throws -> Values {
    let slots = cells.slots(ofRowsIn: arrangement)
    notes += cells.path.notes
    if cells.path.computed?.column.kind == .text {
      let keys = FieldKeys(of: cells, isWanted: Array(repeating: true, count: cells.count))
      return .numbers(slots.map { Int(keys.firsts[Int($0)]) }.map { keys.labels[$0].isEmpty ? nil : Double($0) })
    }
    guard !cells.path.isName, let type = cells.type else {
      var texts = SortKeys()
      cells.forEach(in: 0..<cells.count) { slot, text in
        while texts.count < slot { texts.append(.empty) }
        if texts.count == slot { texts.append(text) }
      }
      while texts.count < cells.count { texts.append(.empty) }
      return .texts(texts, slots: slots)
    }
    let field = TypedField(type, of: cells)
    try field.requireSettled()
    if !field.values.unreadable.isEmpty {
      let shown = Set(slots.indices.lazy.filter { arrangement.isChosen($0) }.map { Int(slots[$0]) })
      notes += field.notes(outcome: "sorted last", where: shown.contains)
    }
    return .numbers(slots.map { field.values[Int($0)] })
  }

  func precedes(_ one: Int, _ other: Int) -> Bool {
    for (values, isDescending) in keys {
      switch values {
      case .numbers(let numbers):
        guard numbers[one] != numbers[other] else { continue }
        guard let left = numbers[one], let right = numbers[other] else { return numbers[other] == nil }
        return (left < right) != isDescending
      case .texts(let texts, let slots):
        let left = Int(slots[one])
        let right = Int(slots[other])
        let order = texts.order(left, right)
        guard order != 0 else { continue }
        if texts.isEmpty(left) || texts.isEmpty(right) { return texts.isEmpty(right) }
        return (order < 0) != isDescending
      }
    }
    return false
  }
}

extension String {
  fileprivate var withoutMinus: String { hasPrefix("-") ? String(dropFirst()) : self }
}

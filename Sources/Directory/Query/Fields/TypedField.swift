/// A field read as numbers or as dates, with the words for what could not be read.
package struct TypedField: Sendable {
  let cells: FieldCells
  package let values: TypedValues

  private static let mostExamples = 5

  init(cells: FieldCells, values: TypedValues) {
    self.cells = cells
    self.values = values
  }

  /// - Parameter sense: What its dates are of, where neither a role nor its heading says.
  package init(_ type: CellType, of cells: FieldCells, sense: DateSense? = nil) {
    self.cells = cells
    let store = cells.store
    if let computed = cells.path.computed, computed.type == type || computed.column.kind == .flag && type == .number {
      values = TypedValues(type, values: computed.column.values)
      return
    }
    // The days of hiring have been read already.
    if type == .date, !cells.isByRow, cells.path.steps.isEmpty, case .source(let column?, _) = cells.path.leaf,
      store.people.fieldsOfRoles[.hired] == [column], store.people.fields[column].repeats.isEmpty,
      let read = store.workforce.dates.values(of: .hired), read.count == cells.count
    {
      values = read
      return
    }
    values = TypedValues(
      type, sense: cells.dateSense ?? sense, count: cells.count,
      source: { store.sources.count == 1 ? 0 : Int(cells.origin(ofSlot: $0).source) },
      givenHabits: store.habits(for: cells.path), cells: { slots, body in cells.forEach(in: slots, body) })
  }

  private var noun: String { values.type == .number ? "number" : "date" }

  /// Whether its numbers are known to have decimal points, and no decimal commas.
  var hasDecimalPoints: Bool {
    let habits = Habits(values.shownHabits.values).union(Habits(cells.store.conventions.habits))
    return cells.path.isNumber || cells.path.computed != nil
      || habits.intersection([.decimalPoint, .decimalComma]) == .decimalPoint
  }

  /// What one of a slot's cells was read as.
  func value(of text: String, inSlot slot: Int) -> Double? {
    switch text.withBytes(values.type.read) {
    case .plain(let value, _): return value
    case .blank, .unreadable: return nil
    case .ambiguous(let readings):
      let laters = values.laters[values.laters.partitionPoint { $0.slot >= slot }...].prefix { $0.slot == slot }
      return ([values[slot]] + laters.map(\.value)).contains(readings.first) ? readings.first : readings.second
    }
  }

  /// Throws unless some cell can be read, and none has two readings.
  func requireAnswer() throws {
    try requireSettled()
    guard values.isEmpty else { return }
    guard let slot = values.unreadable.first else { throw cells.emptiness }
    var remedy: Phrase = "Check that it is the field that you mean."
    if values.type == .number, cells.type == .date {
      remedy = "It holds dates. Compare it with one, such as 2026-06-30, or use \(cells.name).year."
    }
    throw error(at: slot, "no value of \(cells.name) is a \(noun); the first is \(quotedText(slot))", remedy: remedy)
  }

  func requireSettled() throws {
    guard let cell = values.unsettled.first else { return }
    throw error(
      at: cell.slot, values.type.doubt(about: cell.readings, written: quotedText(cell.slot), in: cells.name),
      remedy: values.type.remedyForDoubt)
  }

  /// A line about the unreadable cells among the slots that matter. `outcome` says what became of them.
  func notes(outcome: String, where matters: (_ slot: Int) -> Bool = { _ in true }) -> [String] {
    let slots = values.unreadable.filter(matters)
    guard !slots.isEmpty else { return [] }
    let examples = slots.prefix(Self.mostExamples).map { "\(quotedText($0)) at \(location(of: $0))" }
    let records = Wording.count(slots.count, "record")
    return [
      "\(cells.name) is not a \(noun) in \(records) (\(outcome)): \(Wording.list(examples, of: slots.count))"
    ]
  }

  private func quotedText(_ slot: Int) -> String { Wording.quoted(cells.values(ofSlot: slot).joined(separator: "; ")) }

  private func location(of slot: Int) -> SourceLocation { cells.store.sources[cells.origin(ofSlot: slot)] }

  private func error(at slot: Int, _ cause: String, remedy: Phrase) -> DirectoryError {
    DirectoryError(.invalidRequest, cause, remedy: remedy, file: location(of: slot).file, line: location(of: slot).line)
  }
}

extension FieldCells {
  /// The error for a question about a field that has no values.
  var emptiness: DirectoryError {
    DirectoryError(.invalidRequest, "\(name) has no values", remedy: "Check that it is the field that you mean.")
  }
}

extension Store {
  /// What the mapping says of each source's habits. Derived values are written in orgdir's own way.
  fileprivate func habits(for field: FieldPath) -> [Habits] {
    field.isNumber ? sources.map { _ in .decimalPoint } : conventions.habits
  }
}

import Synchronization

/// A field that is worked out by a formula, with its value for every node.
package final class ComputedField: Equatable, Sendable {
  let formula: Formula
  let column: ValueColumn
  let notes: [String]
  /// Whether nodes of each kind have it at all.
  let applies: ByKind<Bool>

  init(_ formula: Formula, column: ValueColumn, notes: [String] = [], applies: ByKind<Bool> = ByKind { _ in true }) {
    self.formula = formula
    self.column = column
    self.notes = notes
    self.applies = applies
  }

  package static func == (left: ComputedField, right: ComputedField) -> Bool { left.formula == right.formula }

  var type: CellType? { column.kind == .number ? .number : column.kind == .date ? .date : nil }

  /// Whether each value is written as one plain number.
  var isNumber: Bool { column.kind == .number && column.units.areOne }

  /// Where units differ, each amount says its own: `EUR 400`, `18.25/hour`.
  func append(valueOf node: Int, to buffer: ByteBuffer) {
    let value = column.values[node]
    guard value.isFinite else { return }
    guard column.kind == .number, !column.units.areOne else { return buffer.append(column.text(of: value)) }
    let unit = column.units.unit(of: node)
    if let currency = unit.currency, currency != UnitNames.unknown { buffer.append(currency + " ") }
    buffer.append(value.plainText)
    if let period = unit.period, column.units.havePeriods { buffer.append("/" + period) }
  }
}

/// The fields that have been worked out for an arrangement, so that each is worked out once.
final class ComputedFields: Sendable {
  private let known = Mutex<[Formula: ComputedField]>([:])

  subscript(formula: Formula) -> ComputedField? { known.withLock { $0[formula] } }

  func add(_ field: ComputedField) { known.withLock { $0[field.formula] = field } }
}

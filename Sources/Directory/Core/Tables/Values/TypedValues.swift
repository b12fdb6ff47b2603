import Platform

/// The numbers or dates of a column, by slot. Each file has its own habits, which its plain cells show: beside `0,5`,
/// the cell `1,200` is 1.2.
@usableFromInline package struct TypedValues: Sendable {
  /// Calls its second argument with each cell in a range of slots, in order. Several threads use it at once.
  package typealias Visitor = @Sendable (Range<Int>, (_ slot: Int, _ text: Bytes) -> Void) -> Void

  @usableFromInline package struct Value: Sendable {
    @usableFromInline package let slot: Int
    @usableFromInline package let value: Double
  }

  /// A cell with two readings.
  package struct OpenCell: Sendable {
    package let slot: Int
    package let readings: TypedCell.Readings
  }

  package let type: CellType
  /// Each slot's first readable value, or NaN.
  @usableFromInline package internal(set) var firsts: [Double] = []
  /// Further values, in order of slot.
  @usableFromInline package private(set) var laters: [Value] = []
  /// The slots with a cell that is not of the type.
  package private(set) var unreadable: [Int] = []
  /// The cells that nothing settles.
  package private(set) var unsettled: [OpenCell] = []
  /// Whether any cell has a letter or a sign that could name a currency or a period.
  package private(set) var mayNameUnits = false
  /// What the plain cells of each source show.
  package private(set) var shownHabits: [Int: Habits] = [:]

  /// - Parameters:
  ///   - sense: What the column's dates are of, if it is known to hold dates.
  ///   - source: The file or sheet that a slot's cells are from.
  ///   - givenHabits: What a mapping says of each source, which comes before what its cells show.
  package init(
    _ type: CellType, sense: DateSense? = nil, count: Int, source: @escaping @Sendable (Int) -> Int,
    givenHabits: [Habits], cells: Visitor
  ) {
    self.type = type
    let parts: [TypedValues]
    (firsts, parts) = fillInParallel(count, with: .nan) {
      TypedValues(type, sense: sense, filling: $0, source: source, cells: cells)
    }
    for part in parts {
      laters += part.laters
      unreadable += part.unreadable
      unsettled += part.unsettled
      if part.mayNameUnits { mayNameUnits = true }
      shownHabits.merge(part.shownHabits) { $0.union($1) }
    }
    let ofType: Habits = type == .number ? [.decimalPoint, .decimalComma] : [.dayFirst, .monthFirst]
    let habits = givenHabits.enumerated().map { $1.isDisjoint(with: ofType) ? $1.union(shownHabits[$0] ?? []) : $1 }
    settle { habits[source($0)] }
  }

  /// Values that were worked out. One that is not finite is none.
  package init(_ type: CellType, values: [Double]) {
    self.type = type
    firsts = values.map { $0.isFinite ? $0 : .nan }
  }

  /// One thread's part, which has everything but the `firsts`.
  private init(
    _ type: CellType, sense: DateSense?, filling firsts: ArrayPart<Double>, source: @escaping (Int) -> Int,
    cells: Visitor
  ) {
    self.type = type
    cells(firsts.indices) { slot, text in
      if firsts[slot].isNaN, let value = type.usualValue(text) {
        firsts[slot] = value
      } else {
        add(text, slot: slot, to: firsts, sense: sense, source: source(slot))
      }
    }
  }

  @inline(never)
  private mutating func add(_ text: Bytes, slot: Int, to firsts: ArrayPart<Double>, sense: DateSense?, source: Int) {
    if type == .number, Amount.mayHaveUnit(text) { mayNameUnits = true }
    switch type.read(text, sense: sense) {
    case .plain(let value, let habits):
      if firsts[slot].isNaN { firsts[slot] = value } else { laters.append(Value(slot: slot, value: value)) }
      if !habits.isEmpty { shownHabits[source, default: []].formUnion(habits) }
    case .ambiguous(let readings): unsettled.append(OpenCell(slot: slot, readings: readings))
    case .unreadable: if unreadable.last != slot { unreadable.append(slot) }
    case .blank: break
    }
  }

  /// Reads the cells that are still unsettled by the habits of their slots, as far as those go.
  mutating func settle(by habits: (_ slot: Int) -> Habits) {
    var remaining: [OpenCell] = []
    for cell in unsettled {
      guard let value = type.value(of: cell.readings, under: habits(cell.slot)) else {
        remaining.append(cell)
        continue
      }
      if firsts[cell.slot].isNaN {
        firsts[cell.slot] = value
      } else {
        laters.append(Value(slot: cell.slot, value: value))
      }
    }
    unsettled = remaining
    laters.sort { $0.slot < $1.slot }
  }

  /// Makes an open end of a day that only stands for one. Oracle's end of time is in 4712, which a year of two digits
  /// shows as `31-DEC-12`, and `12/31/99` may be in 9999. That is so if a row would end before it starts, or if others
  /// start later and no row has another way to stay open.
  mutating func openEnds(after starts: TypedValues, written: (_ slot: Int) -> Bytes) {
    for end in [Day(digits: 2012_12_31).value, Day(digits: 1999_12_31).value] {
      let slots = firsts.indices.filter { firsts[$0] == end && DateParts(written($0))?.lacksCentury == true }
      guard !slots.isEmpty else { continue }
      let startsLater = { (slot: Int) in starts[slot] ?? end > end }
      let hasOpenEnd = firsts.indices.contains { day($0)?.isPlaceholder ?? true }
      guard slots.contains(where: startsLater) || !hasOpenEnd && firsts.indices.contains(where: startsLater) else {
        continue
      }
      for slot in slots { firsts[slot] = Day.last.value }
    }
  }

  /// Takes the latest of each slot's several days for its only one.
  mutating func keepLatest() {
    for later in laters { firsts[later.slot] = max(firsts[later.slot], later.value) }
    laters = []
  }

  mutating func clear(_ slot: Int) { firsts[slot] = .nan }

  @inlinable package var count: Int { firsts.count }

  package func isUnsettled(_ slot: Int) -> Bool {
    let position = unsettled.partitionPoint { $0.slot >= slot }
    return position < unsettled.count && unsettled[position].slot == slot
  }

  /// Whether no cell could be read.
  @inlinable package var isEmpty: Bool { firsts.allSatisfy(\.isNaN) }

  /// The slot's first value.
  @inlinable @inline(__always)
  package subscript(slot: Int) -> Double? { firsts[slot].isNaN ? nil : firsts[slot] }

  /// The slot's first value, if these are dates.
  @inlinable @inline(__always)
  func day(_ slot: Int) -> Day? { self[slot].map(Day.init(value:)) }

  /// Visits every value: the first ones in order of slot, then the later ones.
  @inlinable @inline(__always)
  package func forEachValue(_ body: (_ slot: Int, _ value: Double) -> Void) {
    for slot in firsts.indices where !firsts[slot].isNaN { body(slot, firsts[slot]) }
    for later in laters { body(later.slot, later.value) }
  }
}

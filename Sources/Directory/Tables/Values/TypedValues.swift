import Platform

/// The numbers or dates of a column, by slot. Each file has its own habits, which its plain cells show: beside `0,5`,
/// the cell `1,200` is 1.2.
struct TypedValues: Sendable {
  /// Calls its second argument with each cell in a range of slots, in order. Several threads use it at once.
  typealias Visitor = @Sendable (Range<Int>, (_ slot: Int, _ text: Bytes) -> Void) -> Void

  struct Value: Sendable {
    let slot: Int
    let value: Double
  }

  /// A cell with two readings.
  struct OpenCell: Sendable {
    let slot: Int
    let readings: TypedCell.Readings
  }

  let type: CellType
  /// Each slot's first readable value, or NaN.
  private var firsts: [Double] = []
  /// Further values, in order of slot.
  private(set) var laters: [Value] = []
  /// The slots with a cell that is not of the type.
  private(set) var unreadable: [Int] = []
  /// The cells that nothing settles.
  private(set) var unsettled: [OpenCell] = []
  /// Whether any cell has a letter or a sign that could name a currency.
  private(set) var mayNameCurrencies = false
  /// What the plain cells of each source show.
  private(set) var shownHabits: [Int: Habits] = [:]

  /// What one thread found.
  private struct Part: Sendable {
    var firsts: [Double]
    var laters: [Value] = []
    var unreadable: [Int] = []
    var open: [OpenCell] = []
    var habits: [Int: Habits] = [:]
    var mayNameCurrencies = false
  }

  /// - Parameters:
  ///   - source: The file or sheet that a slot's cells are from.
  ///   - givenHabits: What a mapping says of each source, which comes before what its cells show.
  init(_ type: CellType, count: Int, source: @escaping @Sendable (Int) -> Int, givenHabits: [Habits], cells: Visitor) {
    self.type = type
    let parts = inParallel(over: count) { Self.read($0, as: type, source: source, cells: cells) }
    firsts.reserveLarge(count)
    for part in parts {
      firsts += part.firsts
      laters += part.laters
      unreadable += part.unreadable
      unsettled += part.open
      if part.mayNameCurrencies { mayNameCurrencies = true }
      shownHabits.merge(part.habits) { $0.union($1) }
    }
    let ofType: Habits = type == .number ? [.decimalPoint, .decimalComma] : [.dayFirst, .monthFirst]
    let habits = givenHabits.enumerated().map { $1.isDisjoint(with: ofType) ? shownHabits[$0] ?? [] : $1 }
    settle { habits[source($0)] }
  }

  private static func read(_ slots: Range<Int>, as type: CellType, source: @escaping (Int) -> Int, cells: Visitor)
    -> Part
  {
    var part = Part(firsts: [Double](repeating: .nan, largeCount: slots.count))
    cells(slots) { slot, text in
      if type == .number, Amount.mayHaveCurrency(text) { part.mayNameCurrencies = true }
      switch type.read(text) {
      case .plain(let value, let habits):
        if part.firsts[slot - slots.lowerBound].isNaN {
          part.firsts[slot - slots.lowerBound] = value
        } else {
          part.laters.append(Value(slot: slot, value: value))
        }
        if !habits.isEmpty { part.habits[source(slot), default: []].formUnion(habits) }
      case .ambiguous(let readings): part.open.append(OpenCell(slot: slot, readings: readings))
      case .unreadable: if part.unreadable.last != slot { part.unreadable.append(slot) }
      case .blank: break
      }
    }
    return part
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

  var count: Int { firsts.count }

  /// Whether no cell could be read.
  var isEmpty: Bool { firsts.allSatisfy(\.isNaN) }

  /// The slot's first value.
  @inline(__always)
  subscript(slot: Int) -> Double? { firsts[slot].isNaN ? nil : firsts[slot] }

  /// The slot's first value, if these are dates.
  @inline(__always)
  func day(_ slot: Int) -> Day? { self[slot].map(Day.init(value:)) }

  /// Visits every value: the first ones in order of slot, then the later ones.
  @inline(__always)
  func forEachValue(_ body: (_ slot: Int, _ value: Double) -> Void) {
    for slot in firsts.indices where !firsts[slot].isNaN { body(slot, firsts[slot]) }
    for later in laters { body(later.slot, later.value) }
  }
}

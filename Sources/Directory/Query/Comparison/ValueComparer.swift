/// Says whether a field has the same value on two sides, however each spells it: `1,000.00` and `1000`, `03/14/2015`
/// and `2015-03-14`, `Li, Ana` and `Ana Li`, `TRUE` and `yes`. Letter case, spacing and the order of several values do
/// not count.
final class ValueComparer {
  /// One side's field, whose column is read in full only if a cell has two readings.
  private final class Side {
    let cells: FieldCells
    private lazy var sense = cells.dateSense
    private var typed: [CellType: TypedValues] = [:]

    init(_ cells: FieldCells) { self.cells = cells }

    /// What a cell could mean: one value, two if nothing settles it, or none if it is not of the type.
    func readings(of text: String, as type: CellType, slot: Int) -> [Double] {
      switch text.withBytes({ type.read($0, sense: sense) }) {
      case .plain(let value, _): return [value]
      case .ambiguous(let readings):
        let values = typed[type] ?? TypedField(type, of: cells).values
        typed[type] = values
        let both = [readings.first, readings.second]
        guard let settled = values[slot] else { return both }
        return both.contains(settled) ? [settled] : []
      case .blank, .unreadable: return []
      }
    }
  }

  private let old: Side
  private let new: Side
  private let isName: Bool
  private let isPhone: Bool
  private let flags: [String: Bool]

  init(old: FieldCells, new: FieldCells) {
    self.old = Side(old)
    self.new = Side(new)
    isName = old.path.leaf == .derived(.name)
    isPhone = old.store.holdsPhones(old.path) || new.store.holdsPhones(new.path)
    flags = old.store.conventions.flags
  }

  func isSame(_ olds: [String], slot oldSlot: Int, _ news: [String], slot newSlot: Int) -> Bool {
    let olds = olds.filter { !$0.withBytes(NearMiss.isNull) }
    let news = news.filter { !$0.withBytes(NearMiss.isNull) }
    if olds.count == 1, news.count == 1 { return isSame(olds[0], slot: oldSlot, news[0], slot: newSlot) }
    // Two posts of 0.5 are more than one, but two in Sales are as one.
    let sides = [olds, news].map { (old.cells.addsUp ? $0.map(Self.plain) : $0.map(Self.plain).distinct()).sorted() }
    return sides[0] == sides[1] || olds.joined(separator: "; ") == news.joined(separator: "; ")
  }

  private func isSame(_ was: String, slot oldSlot: Int, _ now: String, slot newSlot: Int) -> Bool {
    if Self.plain(was) == Self.plain(now) { return true }
    if isName { return Self.plainName(was) == Self.plainName(now) }
    if isPhone, let number = PhoneNumber(was), now.withBytes(number.isSame(as:)) { return true }
    if let flag = flags[was.lowercased()], flag == flags[now.lowercased()] { return true }
    func agrees(as type: CellType) -> Bool {
      let olds = old.readings(of: was, as: type, slot: oldSlot)
      return !olds.isEmpty && new.readings(of: now, as: type, slot: newSlot).contains(where: olds.contains)
    }
    if agrees(as: .number) { return Self.areSameAmounts(was, now) }
    return agrees(as: .date) && Self.agreeOrLack(Self.timeOfDay(was), Self.timeOfDay(now))
  }

  static func plain(_ text: String) -> String {
    text.plainlyTyped.split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }

  private static func plainName(_ name: String) -> String {
    plain(name.split(separator: ",", maxSplits: 1).reversed().joined(separator: " ").filter { $0 != "." })
  }

  /// Beyond 15 digits a number is a label, and its last digits must not be rounded away.
  private static func areSameAmounts(_ one: String, _ other: String) -> Bool {
    let mostDigits = 15
    let units = [one, other].map { AmountUnit($0.withBytes(Amount.init)) }
    return [one, other].allSatisfy { $0.count(where: \.isNumber) <= mostDigits }
      && agreeOrLack(units[0].currency, units[1].currency) && agreeOrLack(units[0].period, units[1].period)
  }

  private static func agreeOrLack(_ one: String?, _ other: String?) -> Bool {
    one == nil || other == nil || one == other
  }

  /// The digits of the time after a date, without the zeros at their ends.
  private static func timeOfDay(_ text: String) -> String? {
    let parts = text.split(separator: ":", maxSplits: 1)
    // LDAP writes the time straight after the date.
    let compact = text.prefix(while: \.isNumber).dropFirst("20261231".count)
    let time = parts.count == 2 ? parts[0].suffix(2) + parts[1] : compact
    let digits = time.filter(\.isNumber).drop { $0 == "0" }.reversed().drop { $0 == "0" }
    return time.isEmpty ? nil : String(digits.reversed())
  }
}

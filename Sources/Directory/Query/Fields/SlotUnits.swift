/// The unit of the amount in each slot.
struct SlotUnits: Sendable {
  private(set) var all: [AmountUnit]
  /// For each slot, an index into `all`. It is empty if all have the first.
  private var indices: [Int16]

  /// There are fewer than 200 currencies, and few people are paid in each.
  private static let mostUnits = 500

  init(_ all: [AmountUnit] = [AmountUnit()], indices: [Int16] = []) {
    self.all = all
    self.indices = indices
  }

  var areOne: Bool { indices.isEmpty }
  var havePeriods: Bool { Set(all.map(\.period)).count > 1 }

  /// An index into `all`.
  @inline(__always)
  subscript(slot: Int) -> Int { indices.isEmpty ? 0 : Int(indices[slot]) }

  @inline(__always)
  func unit(of slot: Int) -> AmountUnit { all[self[slot]] }

  /// The index of a unit, which is added if it is new.
  mutating func index(of unit: AmountUnit) throws -> Int {
    if let index = all.firstIndex(of: unit) { return index }
    guard all.count < Self.mostUnits else {
      throw DirectoryError(
        .invalidRequest, "the amounts are in more than \(Self.mostUnits) units",
        remedy: "Name the right columns with \(map: "people.currency=COLUMN") and \(map: "people.period=COLUMN").")
    }
    all.append(unit)
    return all.count - 1
  }

  /// `count` is the number of slots.
  mutating func set(_ slot: Int, to index: Int, of count: Int) {
    if indices.isEmpty { indices = Array(repeating: 0, count: count) }
    indices[slot] = Int16(index)
  }

  func map(_ transform: (AmountUnit) -> AmountUnit) -> SlotUnits { SlotUnits(all.map(transform), indices: indices) }

  /// Only the units that these values have, each once.
  func compacted(for values: [Double]) -> SlotUnits {
    guard !areOne else { return SlotUnits([all[0]]) }
    var isUsed = all.map { _ in false }
    for slot in values.indices where values[slot].isFinite { isUsed[self[slot]] = true }
    let used = zip(all, isUsed).filter(\.1).map(\.0).distinct()
    guard used.count > 1 else { return SlotUnits([used.first ?? AmountUnit()]) }
    let places = all.map { Int16(used.firstIndex(of: $0) ?? 0) }
    return SlotUnits(used, indices: indices.map { places[Int($0)] })
  }
}

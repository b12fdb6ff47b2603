/// How far the values of one column lie inside those of another, as each team lies in one division.
struct Containment {
  /// Among the rows that repeat an inner value, the share that have its usual outer value.
  let agreement: Double
  /// How many rows repeat an inner value. With none, nothing is shown either way.
  let support: Int

  /// The share of inner values that have no outer one beside them.
  let orphanShare: Double
  /// Whether the inner column is filled only where the outer is, and less often.
  let isStep: Bool

  private static let leastAgreement = 0.9
  private static let rowsCompared = 600

  var holds: Bool { agreement >= Self.leastAgreement }

  init(of inner: ColumnProfile, in outerColumn: Column, fullness outerFullness: Double) {
    let text = inner.text
    let cells = inner.cells.prefix(Self.rowsCompared)
    var inners = TextSet()
    var pairs = TextSet()
    var pairCounts: [Int] = []
    var greatestCounts: [Int] = []
    var rowCount = 0
    for cell in cells {
      let around = text[outerColumn[Int(cell.row)]]
      guard !NearMiss.isMarker(around) else { continue }
      let value = inners.insert(text[cell.value])
      let pair = pairs.insert(around, scope: value.number)
      if value.isNew { greatestCounts.append(0) }
      if pair.isNew { pairCounts.append(0) }
      pairCounts[pair.number] += 1
      greatestCounts[value.number] = max(greatestCounts[value.number], pairCounts[pair.number])
      rowCount += 1
    }
    orphanShare = ratio(cells.count - rowCount, of: cells.count)
    isStep = rowCount == cells.count && inner.fullness < outerFullness
    support = rowCount - inners.count
    agreement = support == 0 ? 1 : ratio(greatestCounts.reduce(0, +) - inners.count, of: support)
  }
}

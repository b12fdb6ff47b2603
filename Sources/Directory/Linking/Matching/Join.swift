/// Says which rows of a table are about which records, and carries their columns over. A row goes to the records with
/// its very key, and failing that to those whose key is the same in the form that is compared.
package struct Join {
  /// For each record its first row, or -1.
  package private(set) var firstRows: [Int32]
  /// All the rows of the records that have several.
  package private(set) var severalRows: [Int: [Int]] = [:]
  /// The rows that fit several records.
  package private(set) var sharedRows: Set<Int> = []
  package private(set) var isMatched: [Bool]

  /// A row that fits several records goes to each if `sharingRows`, and otherwise to none.
  package init(rows: MatchKey, to records: MatchKey, sharingRows: Bool = true) {
    firstRows = Array(repeating: -1, largeCount: records.count)
    isMatched = Array(repeating: false, count: rows.count)
    for form in [.exact, records.form] {
      let matcher = Matcher(leftIsTaken: isMatched, rightCount: records.count)
      let found = matcher.candidates(by: rows.as(form), records.as(form))
      for pair in found.pairs { add(Int(pair.left), to: Int(pair.right)) }
      for rivals in found.rivals {
        if rivals.rights.count > 1 {
          sharedRows.formUnion(rivals.lefts)
          for row in rivals.lefts { isMatched[row] = true }
          guard sharingRows else { continue }
        }
        for record in rivals.rights {
          for row in rivals.lefts { add(row, to: record) }
        }
      }
    }
  }

  /// `records` has the one record of each row, if it has any.
  package init(records: [Int?], count: Int) {
    firstRows = Array(repeating: -1, count: count)
    isMatched = Array(repeating: false, count: records.count)
    for case (let row, let record?) in records.enumerated() { add(row, to: record) }
  }

  /// Gives a record these rows, in this order, in place of those that it had.
  package mutating func keep(_ rows: [Int], of record: Int) {
    firstRows[record] = Int32(rows.first ?? -1)
    severalRows[record] = rows.count > 1 ? rows : nil
  }

  /// A column of the table, by record. One with several rows has all their values.
  package func carrying(_ column: Column) -> Column {
    let firsts = column.rearranged(firstRows)
    return severalRows.isEmpty ? firsts : firsts.replacing(lists: severalRows.mapValues { $0.flatMap(column.values) })
  }

  @inline(__always)
  private mutating func add(_ row: Int, to record: Int) {
    isMatched[row] = true
    guard firstRows[record] < 0 else { return severalRows[record, default: [Int(firstRows[record])]].append(row) }
    firstRows[record] = Int32(row)
  }
}

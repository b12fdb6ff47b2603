extension Field {
  private static let cellsTried = 20
  private static let leastTellingNumber = 100
  /// Rows are counted from 0, from 1, or as a spreadsheet numbers them below its headings.
  private static let firstRowNumbers = 0...2

  /// How far it can be trusted to say whom a row of a sheet is about.
  var standingAsKey: JoinedSheet.Standing {
    guard column.sample(Self.cellsTried).allSatisfy({ number(in: $0.value) != nil }) else { return .text }
    let key = name.matchKey
    if Vocabulary.has(key, as: .counter) { return .counter }
    if hints({ $0.subject == .person || $0.isUnit || $0.attribute == .privateID }) { return .ownNumbers }
    let isBare = key.isEmpty || Vocabulary.has(key, as: .bareNumber)
    // Small numbers match ids by chance, as those of `Rank` do.
    let areSmall = column.sample(Self.cellsTried).allSatisfy { number(in: $0.value) ?? 0 < Self.leastTellingNumber }
    guard countsRows(inAnyOrder: isBare) else {
      return areSmall && !isBare && !hints({ $0.attribute == .id }) ? .sequence : .numbers
    }
    return isBare ? .counter : .sequence
  }

  private func number(in cell: Extent) -> Int? { NearMiss.withoutZeroFraction(table.text[cell]).wholeNumber }

  /// Whether its numbers run on without a gap. A sheet may have been sorted after its rows were numbered.
  private func countsRows(inAnyOrder: Bool) -> Bool {
    var numbers: [Int] = []
    column.forEachFirstValue { numbers.append(number(in: $1) ?? .max) }
    if inAnyOrder { numbers.sort() }
    guard let first = numbers.first, Self.firstRowNumbers.contains(first), numbers.count > 1 else { return false }
    return numbers.elementsEqual(first..<first + numbers.count)
  }
}

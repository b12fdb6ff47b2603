/// Which of a list of counts to withhold, as `pivot` does, so that no small one shows or follows from their total.
struct SmallCounts {
  let isWithheld: [Bool]
  let isTotalWithheld: Bool

  /// Each of the lists has a count for each place. A place is withheld in all of them or in none.
  init(_ lists: [[Int]], least: Int?) {
    let flags = Withholding.places(of: lists, below: least ?? 0)
    isWithheld = flags.dropLast()
    isTotalWithheld = flags.last == true
  }

  func cell(_ figure: Double?, at place: Int) -> JSONValue {
    isWithheld[place] ? .marked(PivotTable.Value.withheldMark, .null) : figure.map(JSONValue.number) ?? .null
  }
}

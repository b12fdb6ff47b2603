/// Counts typos: letters added, dropped, changed, or swapped with a neighbour. It keeps its rows between calls.
@usableFromInline package struct EditDistance: Sendable {
  /// Three rows of the table of distances, which take turns.
  @usableFromInline var cells: [Int] = []

  package init() {}

  /// The typos between `typed` and `text`, or the closest start of `text`. Past `most`, some greater number.
  @inlinable package mutating func between<Letter: Equatable>(
    _ typed: [Letter], and text: [Letter], most: Int, orItsStart: Bool = false
  ) -> Int {
    let isTooShort = text.count < typed.count - most
    let isTooLong = !orItsStart && text.count > typed.count + most
    if isTooShort || isTooLong { return most + 1 }
    let width = typed.count + 1
    if cells.count < 3 * width { cells = [Int](repeating: 0, count: 3 * width) }
    var twoAbove = 0
    var above = width
    var current = 2 * width
    for column in 0..<width { cells[above + column] = column }
    var best = typed.count
    for (row, letter) in text.enumerated() {
      cells[current] = row + 1
      var least = row + 1
      for column in 1..<width {
        let change = cells[above + column - 1] + (typed[column - 1] == letter ? 0 : 1)
        var cost = min(change, cells[above + column] + 1, cells[current + column - 1] + 1)
        if row > 0, column > 1, typed[column - 2] == letter, typed[column - 1] == text[row - 1] {
          cost = min(cost, cells[twoAbove + column - 2] + 1)
        }
        cells[current + column] = cost
        least = min(least, cost)
      }
      best = orItsStart ? min(best, cells[current + typed.count]) : cells[current + typed.count]
      if least > most { return orItsStart ? best : most + 1 }
      let spare = twoAbove
      twoAbove = above
      above = current
      current = spare
    }
    return best
  }
}

/// Counts typos: letters added, dropped, changed, or swapped with a neighbour. It keeps its rows between calls.
struct EditDistance {
  private var cells: [Int] = []

  /// The typos between `typed` and `text`, or the closest start of `text`. Past `most`, some greater number.
  mutating func between<Letter: Equatable>(
    _ typed: [Letter], and text: [Letter], most: Int, orItsStart: Bool = false
  ) -> Int {
    if text.count < typed.count - most || (!orItsStart && text.count > typed.count + most) { return most + 1 }
    let width = typed.count + 1
    if cells.count < 3 * width { cells = [Int](repeating: 0, count: 3 * width) }
    var (older, old, new) = (0, width, 2 * width)
    for column in 0..<width { cells[old + column] = column }
    var best = typed.count
    for (row, letter) in text.enumerated() {
      cells[new] = row + 1
      var least = row + 1
      for column in 1..<max(width, 1) {
        let change = cells[old + column - 1] + (typed[column - 1] == letter ? 0 : 1)
        var cost = min(change, cells[old + column] + 1, cells[new + column - 1] + 1)
        if row > 0, column > 1, typed[column - 2] == letter, typed[column - 1] == text[row - 1] {
          cost = min(cost, cells[older + column - 2] + 1)
        }
        cells[new + column] = cost
        least = min(least, cost)
      }
      best = orItsStart ? min(best, cells[new + typed.count]) : cells[new + typed.count]
      if least > most { return orItsStart ? best : most + 1 }
      (older, old, new) = (old, new, older)
    }
    return best
  }
}

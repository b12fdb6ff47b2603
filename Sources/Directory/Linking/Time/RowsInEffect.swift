/// Which of some dated rows hold on one day.
struct RowsInEffect {
  /// For each row that holds, itself, and for each other the leading row of its node.
  private(set) var successors: [Int32] = []
  /// The rows that hold beside a leading one, each with that row.
  private(set) var furtherPosts: [Int: Int] = [:]

  init(among dated: DatedRows?, on day: Day, withFurtherPosts: Bool) {
    guard let dated else { return }
    successors = Array(0..<Int32(dated.postNumbers.count))
    for history in dated.histories where history.count > 1 {
      let rows = dated.rowsInEffect(among: history, on: day)
      for row in history { successors[row] = Int32(rows[0]) }
      for row in rows.dropFirst() where withFurtherPosts {
        successors[row] = Int32(row)
        furtherPosts[row] = rows[0]
      }
    }
  }
}

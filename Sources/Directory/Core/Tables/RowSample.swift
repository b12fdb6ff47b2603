import Synchronization

/// The rows that were last sampled from some columns. Drawing them reads every row, and a table's records usually keep
/// its columns, so the two share one of these.
package final class RowSample: Sendable {
  private struct Drawn {
    let names: [String]
    let rowCount: Int
    let rows: [Int]
  }

  private let latest = Mutex<Drawn?>(nil)

  package init() {}

  /// The sample, which is drawn unless the last one was of just these columns and rows.
  package func rows(of columns: [Column], rowCount: Int, drawing draw: () -> [Int]) -> [Int] {
    let names = columns.map(\.name)
    return latest.withLock { latest in
      if let latest, latest.rowCount == rowCount, latest.names == names { return latest.rows }
      let rows = draw()
      latest = Drawn(names: names, rowCount: rowCount, rows: rows)
      return rows
    }
  }
}

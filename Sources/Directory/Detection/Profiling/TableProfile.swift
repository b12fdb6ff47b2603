/// A sample of a table's rows, and the profiles of its columns, each worked out when it is first asked for.
final class TableProfile {
  let columns: [Column]
  let rowCount: Int
  let text: FrozenText
  private var profiles: [Int: ColumnProfile] = [:]
  private lazy var sampler = RowSampler(columns: columns, rowCount: rowCount, text: text)
  private lazy var sampledRows = sample.rows(of: columns, rowCount: rowCount, drawing: sampler.sampleOfAll)
  private let sample: RowSample

  /// A column with fewer values than this among the sampled rows is sampled by itself.
  private static let fewestCells = 200

  init(columns: [Column], rowCount: Int, text: FrozenText, sample: RowSample = RowSample()) {
    self.sample = sample
    self.columns = columns
    self.rowCount = rowCount
    self.text = text

  }

  convenience init(_ table: Table, text: FrozenText) {
    self.init(columns: table.columns, rowCount: table.count, text: text, sample: table.sample)
  }

  convenience init(_ records: RecordSet, text: FrozenText) {
    self.init(columns: records.columns, rowCount: records.count, text: text, sample: records.sample)
  }

  subscript(column: Int) -> ColumnProfile {
    if let known = profiles[column] { return known }
    let profile = profile(of: columns[column])
    profiles[column] = profile
    return profile
  }

  /// The profile of any column of these rows, such as two of them joined, whose values lie in `text`.
  func profile(of column: Column, text: FrozenText? = nil) -> ColumnProfile {
    let text = text ?? self.text
    let isValue = { (row: Int) in !NearMiss.isMarker(text[column[row]]) }
    var rows = column.isEmpty ? [] : sampledRows.filter(isValue)
    var valueCount = rowCount == 0 ? 0 : rows.count * rowCount / max(1, sampledRows.count)
    if sampledRows.count < rowCount, rows.count < Self.fewestCells {
      rows = []
      column.forEachFirstValue { row, _ in if isValue(row) { rows.append(row) } }
      valueCount = rows.count
      rows = sampler.sample(of: rows)
    }
    let cells = rows.map { Column.Cell(row: Int32($0), value: column[$0]) }
    return ColumnProfile(cells: cells, valueCount: valueCount, rowCount: rowCount, text: text)
  }
}

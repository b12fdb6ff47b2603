/// Columns that name ever narrower units: `Division,Department,Team`.
struct LevelColumns {
  private let columns: [Column]
  /// A department's own name, which ends its path if the levels do not.
  private let names: Column
  private let text: FrozenText

  init(of nodes: RecordNodes, text: FrozenText) {
    columns = nodes.columns(of: .levels)
    names = nodes.kind == .department ? nodes[.name] : Column()
    self.text = text
  }

  /// The names from the top down. Exports often fill the lower levels by repeating the last real one.
  func path(ofRow row: Int) -> [Extent] {
    var path: [Extent] = []
    path.reserveCapacity(columns.count + 1)
    func add(_ name: Extent) { if path.last.map({ text[$0] == text[name] }) != true { path.append(name) } }
    for column in columns where !NearMiss.isMarker(text[column[row]]) { add(column[row]) }
    if !names[row].isEmpty { add(names[row]) }
    return path
  }
}

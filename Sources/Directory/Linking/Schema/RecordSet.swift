import Platform

/// All the records of one kind, from whatever tables.
package struct RecordSet: Sendable {
  /// A record of either kind.
  package struct Reference: Equatable, Sendable {
    package var kind: Node.Kind
    package var row: Int32

    package init(kind: Node.Kind, row: Int32) {
      self.kind = kind
      self.row = row
    }
  }

  package let kind: Node.Kind
  package var origins: [Origin] = []
  package var columns: [Column] = []
  /// Pictures in base64, once they have been taken out of the columns.
  package var photos = Column()
  /// The record that each is nested in. It is empty if none is.
  package var containers: [Reference?] = []
  /// The first row of each of the tables that they came from.
  package private(set) var tableStarts: [Int] = []

  package let sample: RowSample

  package var count: Int { origins.count }

  /// Takes the records of several tables, in order. One table's columns are shared, not copied.
  package init(kind: Node.Kind, tables: [Table]) {
    self.kind = kind
    sample = tables.count == 1 ? tables[0].sample : RowSample()
    for table in tables {
      tableStarts.append(origins.count)
      let source = Int32(table.source)
      let own = mapInParallel(table.count) { [lines = table.lines] in Origin(source: source, line: lines[$0]) }
      if origins.isEmpty { origins = own } else { origins += own }
    }
    guard tables.count > 1 else {
      columns = tables.first?.columns ?? []
      return
    }
    var merger = ColumnMerger()
    for (table, start) in zip(tables, tableStarts) {
      for column in table.columns { merger.add(column, as: column.name) { start + $0 } }
    }
    columns = merger.finish()
  }

  /// Keeps the origins and `containers` of the rows whose new row is not negative. The caller sees to the columns.
  package mutating func keep(_ newRows: [Int32], containers: [Reference?]) {
    origins.select(newRows)
    photos.select(newRows)
    self.containers = containers.indices.filter { newRows[$0] >= 0 }.map { containers[$0] }
    tableStarts = tableStarts.map { start in newRows[..<start].count { $0 >= 0 } }
  }

  /// Some rows, in ascending order, with the values of some columns. `rows` has those of both kinds.
  func selecting(_ rows: ByKind<[Int]>, columns kept: Set<Int>) -> RecordSet {
    let own = rows[kind]
    var selected = RecordSet(kind: kind, tables: [])
    selected.origins = own.map { origins[$0] }
    if !photos.isEmpty { selected.photos = photos.rearranged(own.map(Int32.init)) }
    selected.tableStarts = tableStarts.map { start in own.partitionPoint { $0 >= start } }
    selected.columns = columns.enumerated().map { index, column in
      kept.contains(index) ? column.rearranged(own.map(Int32.init)) : Column(name: column.name)
    }
    selected.containers = own.prefix(containers.isEmpty ? 0 : own.count).map { row in
      guard let outer = containers[row] else { return nil }
      let place = rows[outer.kind].partitionPoint { $0 >= outer.row }
      return rows[outer.kind][place...].first == Int(outer.row) ? Reference(kind: outer.kind, row: Int32(place)) : nil
    }
    return selected
  }

  package func container(ofRow row: Int) -> Reference? { containers.isEmpty ? nil : containers[row] }

  /// Whether any record is inside one of this kind.
  package func isNested(in kind: Node.Kind) -> Bool { containers.contains { $0?.kind == kind } }

  /// Whether two rows came from one table.
  func shareTable(_ row: Int, _ other: Int) -> Bool {
    tableStarts.partitionPoint { $0 > row } == tableStarts.partitionPoint { $0 > other }
  }
}

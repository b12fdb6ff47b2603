import Platform

/// Sorts the nested records and fields that a reader meets into tables, one for each path of names.
///
/// A path that repeats itself (`children` in `children` in `children`) leads back to a table already made, so a deep
/// tree has no more tables than a shallow one.
struct TableBuilder {
  /// A name within a table. It leads to a column for plain values and to a table for records.
  struct Key {
    fileprivate let number: Int
  }

  private struct Target {
    let owner: Int32
    var column: Int32 = -1
    var table: Int32 = -1
  }

  private let source: Int
  private let firstTable: Int
  private var tables: [Table] = []
  private var names = TextSet()
  private var targets: [Target] = []
  private var columns: [Column] = []
  private var columnOwners: [Int32] = []
  private var recordCount = 0

  /// `firstTable` is the index that this builder's first table will have among all tables.
  init(source: Int, firstTable: Int) { (self.source, self.firstTable) = (source, firstTable) }

  /// The key for a name inside a record, or at the top for `.nowhere`.
  @inline(__always)
  mutating func key(_ name: Bytes, in record: RowReference, line: Int) throws -> Key {
    let (number, isNew) = names.insert(name, scope: Int(record.table))
    if isNew {
      try Limit.columns.check(number, line: line)
      try Limit.fieldSize.check(name.count, line: line)
      targets.append(Target(owner: record.table))
    }
    return Key(number: number)
  }

  func name(of key: Key) -> String { names[key.number].string }

  /// Gives a record a value under the key.
  @inline(__always)
  mutating func put(_ value: Extent, key: Key, in record: RowReference, line: Int) throws {
    try Limit.fieldSize.check(Int(value.length), line: line)
    if targets[key.number].column < 0 { makeColumn(key) }
    columns[Int(targets[key.number].column)].put(value, row: Int(record.row))
  }

  /// Starts a record under the key.
  @inline(__always)
  mutating func open(_ key: Key, in container: RowReference, line: Int, isList: Bool, isGrid: Bool = false) throws
    -> RowReference
  {
    recordCount &+= 1
    try Limit.records.check(recordCount, line: line)
    if targets[key.number].table < 0 { makeTable(key) }
    let index = Int(targets[key.number].table)
    return RowReference(
      table: Int32(firstTable + index),
      row: tables[index].add(line: line, in: container, isList: isList, isGrid: isGrid))
  }

  private mutating func makeColumn(_ key: Key) {
    targets[key.number].column = Int32(columns.count)
    columns.append(Column(name: name(of: key).tidied))
    columnOwners.append(targets[key.number].owner)
  }

  private mutating func makeTable(_ key: Key) {
    let (name, owner) = (name(of: key).tidied, Int(targets[key.number].owner))
    let parent = owner < 0 ? nil : owner
    var ancestor = parent
    while let index = ancestor, let above = tables[index - firstTable].parent {
      if tables[index - firstTable].name == name, tables[above - firstTable].name == tables[owner - firstTable].name {
        targets[key.number].table = Int32(index - firstTable)
        return
      }
      ancestor = above
    }
    targets[key.number].table = Int32(tables.count)
    tables.append(Table(name: name, source: source, parent: parent))
  }

  /// The tables, each after the one that it was found in.
  mutating func finish() -> [Table] {
    for index in columns.indices {
      columns[index].finish()
      tables[Int(columnOwners[index]) - firstTable].columns.append(columns[index])
    }
    return tables
  }
}

extension Table {
  @inline(__always)
  fileprivate mutating func add(line: Int, in container: RowReference, isList: Bool, isGrid: Bool) -> Int32 {
    if count == lines.capacity, count > 4096 {
      lines.reserveLarge(count * 4)
      if parent != nil { containers.reserveLarge(count * 4) }
    }
    if isList || (parent == nil ? count > 0 : containers.last == container) { self.isList = true }
    self.isGrid = isGrid && (count == 0 || self.isGrid)
    lines.append(UInt32(truncatingIfNeeded: line))
    if parent != nil { containers.append(container) }
    return Int32(truncatingIfNeeded: count &- 1)
  }
}

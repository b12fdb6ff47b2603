import Platform

/// Sorts the nested records and fields that a reader meets into tables, one for each path of names.
///
/// A path that repeats itself (`children` in `children` in `children`) leads back to a table already made, so a deep
/// tree has no more tables than a shallow one.
struct TableBuilder {
  /// A name within a table. It leads to a column for plain values and to a table for records.
  struct Key {
    let number: Int
  }

  /// What a key leads to. The numbers are -1 until there is one, and `owner` is -1 at the top: this array is read for
  /// every value.
  struct Target {
    let owner: Int32
    var column: Int32 = -1
    var table: Int32 = -1
    /// The key that came after this one last time, which it nearly always does again.
    var next: Int32 = 0
  }

  private let source: Int
  let firstTable: Int
  var tables: [Table] = []
  var names = TextSet()
  var targets: [Target] = []
  var columns: [Column] = []
  private var columnOwners: [Int32] = []
  var recordCount = 0
  private var lastKey = 0
  /// Whether a path that repeats itself has led back to an earlier table.
  var hasFolded = false

  /// `firstTable` is the index that this builder's first table will have among all tables.
  init(source: Int, firstTable: Int) {
    self.source = source
    self.firstTable = firstTable
  }

  /// The key for a name inside a record, or at the top for `.nowhere`.
  @inline(__always)
  mutating func key(_ name: Bytes, in record: RowReference, line: Int) throws -> Key {
    if !targets.isEmpty {
      let guess = Int(targets[lastKey].next)
      if targets[guess].owner == record.table, names[guess] == name {
        lastKey = guess
        return Key(number: guess)
      }
    }
    return try lookUp(name, in: record, line: line)
  }

  @inline(never)
  private mutating func lookUp(_ name: Bytes, in record: RowReference, line: Int) throws -> Key {
    let (number, isNew) = names.insert(name, scope: Int(record.table))
    if isNew {
      try Limit.columns.check(number, line: line)
      try Limit.fieldSize.check(name.count, line: line)
      targets.append(Target(owner: record.table))
    }
    targets[lastKey].next = Int32(number)
    lastKey = number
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

  /// Gives a value to each of the records that lead up to `last`, under a key that has had one before.
  mutating func put(run values: ArraySlice<Extent>, key: Key, endingAt last: RowReference) {
    columns[Int(targets[key.number].column)].put(run: values, from: Int(last.row) + 1 - values.count)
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

  mutating func makeColumn(_ key: Key) {
    targets[key.number].column = Int32(columns.count)
    columns.append(Column(name: name(of: key).tidied))
    columnOwners.append(targets[key.number].owner)
  }

  mutating func makeTable(_ key: Key) {
    let name = name(of: key).tidied
    let owner = Int(targets[key.number].owner)
    let parent = owner < 0 ? nil : owner
    var ancestor = parent
    while let index = ancestor, let above = tables[index - firstTable].parent {
      if tables[index - firstTable].name == name, tables[above - firstTable].name == tables[owner - firstTable].name {
        targets[key.number].table = Int32(index - firstTable)
        hasFolded = true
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
  /// Whether the last record is in this container too.
  @inline(__always)
  private func hasRecord(in container: RowReference) -> Bool {
    parent == nil ? count > 0 : containers.last == container
  }

  @inline(__always)
  fileprivate mutating func add(line: Int, in container: RowReference, isList: Bool, isGrid: Bool) -> Int32 {
    lines.growLarge(toHold: count &+ 1)
    if parent != nil { containers.growLarge(toHold: count &+ 1) }
    if isList || hasRecord(in: container) { self.isList = true }
    self.isGrid = isGrid && (count == 0 || self.isGrid)
    lines.append(UInt32(truncatingIfNeeded: line))
    if parent != nil { containers.append(container) }
    return Int32(truncatingIfNeeded: count &- 1)
  }
}

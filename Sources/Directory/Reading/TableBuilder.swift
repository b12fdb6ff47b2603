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
    /// The key that came after this one last time, which it nearly always does again.
    var next: Int32 = 0
  }

  private let source: Int
  private let firstTable: Int
  private var tables: [Table] = []
  private var names = TextSet()
  private var targets: [Target] = []
  private var columns: [Column] = []
  private var columnOwners: [Int32] = []
  private var recordCount = 0
  private var lastKey = 0
  private var hasFolded = false

  /// `firstTable` is the index that this builder's first table will have among all tables.
  init(source: Int, firstTable: Int) { (self.source, self.firstTable) = (source, firstTable) }

  /// The key for a name inside a record, or at the top for `.nowhere`.
  @inline(__always)
  mutating func key(_ name: Bytes, in record: RowReference, line: Int) throws -> Key {
    if !targets.isEmpty, case let guess = Int(targets[lastKey].next), targets[guess].owner == record.table,
      names[guess] == name
    {
      lastKey = guess
      return Key(number: guess)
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
    (targets[lastKey].next, lastKey) = (Int32(number), number)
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
        (targets[key.number].table, hasFolded) = (Int32(index - firstTable), true)
        return
      }
      ancestor = above
    }
    targets[key.number].table = Int32(tables.count)
    tables.append(Table(name: name, source: source, parent: parent))
  }

  /// The name of the records at the top, if they all have one.
  var onlyTopName: Bytes? { targets.count { $0.owner < 0 } == 1 ? names[0] : nil }

  /// Whether another builder's records can be taken in. A path that repeats itself could put rows in another order.
  func canGraft(_ other: TableBuilder, under key: Key) -> Bool {
    guard case let top = Int(targets[key.number].table), top >= 0, !other.hasFolded,
      recordCount + other.recordCount <= Limit.records.maximum,
      names.count + other.names.count <= Limit.columns.maximum
    else { return false }
    let above = Set(
      sequence(first: top) { [tables, firstTable] in tables[$0].parent.map { $0 - firstTable } }.map { tables[$0].name }
    )
    return !other.tables.isEmpty && !other.tables.dropFirst().contains { above.contains($0.name) }
  }

  /// Takes in a list of records that another builder collected, as though they had come here under the key.
  mutating func graft(
    _ other: TableBuilder, under key: Key, in container: RowReference, linesBefore: Int, shift: Extent.Shift
  ) throws {
    let top = Int(targets[key.number].table)

    // Where each of the other's tables goes, and how many rows are there already.
    var places = [RowReference(table: Int32(firstTable + top), row: Int32(tables[top].count))]
    func ownKey(_ number: Int) throws -> Key {
      try self.key(other.names[number], in: places[Int(other.targets[number].owner)], line: linesBefore)
    }
    for number in other.targets.indices.filter({ other.targets[$0].table > 0 }).sorted(by: {
      other.targets[$0].table < other.targets[$1].table
    }) {
      let key = try ownKey(number)
      if targets[key.number].table < 0 { makeTable(key) }
      let index = Int(targets[key.number].table)
      places.append(RowReference(table: Int32(firstTable + index), row: Int32(tables[index].count)))
    }
    for (table, place) in zip(other.tables, places) {
      let index = Int(place.table) - firstTable
      tables[index].appendLines(of: table, after: linesBefore)
      if tables[index].parent != nil { tables[index].containers.reserveLarge(tables[index].count) }
      if table.parent != nil {
        tables[index].containers += table.containers.map {
          RowReference(table: places[Int($0.table)].table, row: places[Int($0.table)].row + $0.row)
        }
      } else if tables[index].parent != nil {
        tables[index].containers += repeatElement(container, count: table.count)
      }
      tables[index].isList = tables[index].isList || table.isList || table.parent == nil
      tables[index].isGrid = table.isGrid && (place.row == 0 || tables[index].isGrid)
    }
    var additions: [Int: (column: Int, firstRow: Int)] = [:]
    for number in other.targets.indices.filter({ other.targets[$0].column >= 0 }).sorted(by: {
      other.targets[$0].column < other.targets[$1].column
    }) {
      let key = try ownKey(number)
      if targets[key.number].column < 0 { makeColumn(key) }
      let source = other.targets[number]
      additions[Int(targets[key.number].column)] = (Int(source.column), Int(places[Int(source.owner)].row))
    }
    columns.updateInParallel(workload: other.recordCount) { [additions, added = other.columns] index, column in
      guard let (source, firstRow) = additions[index] else { return }
      var values = added[source]
      values.finish()
      column.put(contentsOf: values, from: firstRow, shift: shift)
    }
    recordCount += other.recordCount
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
    lines.growLarge(toHold: count &+ 1)
    if parent != nil { containers.growLarge(toHold: count &+ 1) }
    if isList || (parent == nil ? count > 0 : containers.last == container) { self.isList = true }
    self.isGrid = isGrid && (count == 0 || self.isGrid)
    lines.append(UInt32(truncatingIfNeeded: line))
    if parent != nil { containers.append(container) }
    return Int32(truncatingIfNeeded: count &- 1)
  }
}

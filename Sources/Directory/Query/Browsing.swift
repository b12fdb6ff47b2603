import TreeOutline

extension Arrangement {
  /// The department or person in a row.
  package func record(_ row: Int) -> Node { store.node(node(row)) }

  package func search(_ query: String, isFuzzy: Bool) throws -> Search {
    try Search(query, isFuzzy: isFuzzy, in: store)
  }

  /// The first row of a node, in O(n). Where a department has none, its head or else its first member stands for it.
  package func row(standingFor record: Node) -> Int? {
    let isAbsent = record.kind == .department && hierarchy == .manager
    let wanted =
      isAbsent
      ? record.head?.index ?? store.links.parents[..<store.people.count].firstIndex(of: Int32(record.index))
      : record.index
    return wanted.flatMap { forest.items.firstIndex(of: Int32($0)) }
  }
}

/// The fields that `--fields` adds to the rows of a tree.
package struct RowFields: Sendable {
  private let fields: [NamedField]
  private let arrangement: Arrangement

  package init(_ list: FieldList?, of arrangement: Arrangement) throws {
    (fields, self.arrangement) = (try list?.resolved(in: arrangement.store) ?? [], arrangement)
  }

  /// `site: Leeds, fte: 1`.
  package func text(row: Int) -> String {
    let (values, value) = (FieldValues(arrangement), ByteBuffer())
    return fields.compactMap { field in
      value.truncate()
      values.append(field.path, row: row, to: value)
      return value.count == 0 ? nil : "\(field.heading): \(value.bytes.string)"
    }.joined(separator: ", ")
  }
}

/// How the rows of an arrangement follow from those of an earlier reading of the same directory.
package struct Succession: Sendable {
  /// What happened to a row. Of several, the last listed counts.
  package enum Mark: Comparable, Sendable { case none, changesInside, lostChild, changed, moved, added }

  /// For each new row its old row, or -1.
  package let sources: [Int32]
  /// For each old row its new row, or -1.
  package private(set) var targets: [Int32]
  package private(set) var marks: [Mark]

  /// Pairs the rows, in O(n). `comparison` is between the organisations that the two arrange.
  package init(from old: Arrangement, to new: Arrangement, by comparison: Comparison) {
    let (forward, backward) = (comparison.pairing.forward, comparison.pairing.backward)
    // Someone in several departments has several rows, which are told apart by their parents.
    var firstRows = [Int32](repeating: -1, count: old.store.count)
    var laterRows: [SIMD2<Int32>: Int32] = [:]
    for row in 0..<old.forest.count {
      if firstRows[old.node(row)] < 0 {
        firstRows[old.node(row)] = Int32(row)
      } else if let parent = old.parentNode(row) {
        laterRows[[Int32(old.node(row)), Int32(parent)]] = Int32(row)
      }
    }
    sources = (0..<new.forest.count).map { row in
      let twin = backward[new.node(row)]
      return twin < 0 ? -1 : new.parentNode(row).flatMap { laterRows[[twin, backward[$0]]] } ?? firstRows[Int(twin)]
    }
    targets = Array(repeating: -1, count: old.forest.count)
    for (row, source) in sources.enumerated().reversed() where source >= 0 { targets[Int(source)] = Int32(row) }

    var byNode = [Mark](repeating: .none, count: new.store.count)
    for change in comparison.changes {
      let index = change.node.index
      let (node, mark): (Int?, Mark) =
        switch change.kind {
        case .added: (index, .added)
        case .moved: (index, .moved)
        case .changed: (index, .changed)
        case .removed where forward[index] >= 0: (Int(forward[index]), .changed)
        case .removed: (old.store.parent(index, in: old.hierarchy).map { Int(forward[$0]) }, .lostChild)
        }
      if let node, node >= 0 { byNode[node] = max(byNode[node], mark) }
    }
    marks = new.forest.items.map { byNode[Int($0)] }
    for row in marks.indices.reversed() where marks[row] != .none {
      if case let parent = Int(new.forest.parents[row]), parent >= 0 {
        marks[parent] = max(marks[parent], .changesInside)
      }
    }
  }
}

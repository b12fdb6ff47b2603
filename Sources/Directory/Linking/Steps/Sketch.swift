/// Records that are linked and no more, which is enough to judge a reading by. Nodes are numbered as in a draft.
package struct Sketch {
  private let linker: Linker
  private let names: ByKind<Column>
  private let titles: Column
  /// How many nodes lie directly below each, in either view.
  package private(set) var childCounts: [Int]
  /// The nodes at which a loop was cut.
  package let loops: Set<Int>

  package init(of records: KeyedRecords, as roles: ByKind<RoleSchema>) throws {
    let linker = try Linker(placing: records, as: roles)
    self.linker = linker
    names = ByKind { linker.nodes[$0].byNode(linker.nodes[$0][.name]) }
    titles = linker.nodes.people[.title]
    loops = Set(linker.log.findings.filter { $0.name == .cycle }.map { Int($0.node) })
    childCounts = linker.links.parents.map { _ in 0 }
    for upper in linker.links.parents + linker.links.managers where upper >= 0 { childCounts[Int(upper)] += 1 }
  }

  package func nodes(of kind: Node.Kind) -> Range<Int> {
    kind == .person ? 0..<linker.peopleCount : linker.peopleCount..<linker.links.parents.count
  }

  package func node(ofRow row: Int, of kind: Node.Kind) -> Int { Int(linker.nodes[kind].node(ofRow: row)) }

  package func hasRecord(_ node: Int) -> Bool { node < linker.derived.firstNode }

  /// A person's manager, or a department's parent.
  package func upper(of node: Int) -> Int? {
    let upper = node < linker.peopleCount ? linker.links.managers[node] : linker.links.parents[node]
    return upper < 0 ? nil : Int(upper)
  }

  /// The department that a node is in.
  package func department(of node: Int) -> Int? {
    linker.links.parents[node] < 0 ? nil : Int(linker.links.parents[node])
  }

  /// The nodes of its own kind from the top down to a node.
  package func line(to node: Int) -> [Int] { sequence(first: node, next: upper).reversed() }

  /// A post goes by its title.
  package func name(of node: Int) -> Bytes {
    guard hasRecord(node) else { return linker.text[linker.derived.names[node - linker.derived.firstNode]] }
    guard node < linker.peopleCount else { return linker.text[names.departments[node - linker.peopleCount]] }
    return linker.text[names.people[node].isEmpty ? titles[node] : names.people[node]]
  }

  package func isNamed(_ node: Int) -> Bool { !name(of: node).isEmpty }
}

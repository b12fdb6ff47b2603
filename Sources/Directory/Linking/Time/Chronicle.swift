/// The records of a directory with dated rows, kept so that it can be linked again for another day.
package final class Chronicle: Sendable {
  private let sets: ByKind<RecordSet>
  private let text: FrozenText
  private let sources: [SourceLocation]
  let schema: Schema

  init(_ records: KeyedRecords, schema: Schema) {
    sets = ByKind { records[$0] }
    text = records.text
    sources = records.sources
    self.schema = schema
  }

  var records: KeyedRecords { KeyedRecords(sets, text: text, sources: sources) }

  /// The directory with a node for each leading row of today, and the same with a node for every row. Those that do not
  /// lead have the ids and the joined fields of the nodes that they are versions of.
  package func rows() throws -> (leading: Store, every: Store) {
    let current = try Linker(records, as: schema, on: .today, taking: .leading)
    var plain = schema
    plain.sheets = []
    var linker = try Linker(records, as: plain, on: .today, taking: .every)
    var ids = TextBuilder(after: linker.text)
    for kind in Node.Kind.both {
      // For each node, the one that it is, or is a version of, when only the rows in effect are nodes.
      var versions = [Int32](repeating: -1, count: linker.tables[kind].count)
      for row in 0..<sets[kind].count {
        let node = Int(linker.nodes[kind].node(ofRow: row)) - linker.nodes[kind].firstNode
        versions[node] = current.nodes[kind].node(ofRow: row) - Int32(current.nodes[kind].firstNode)
      }
      let table = current.tables[kind]
      let own = linker.tables[kind].ids
      linker.tables[kind].ids = Column(
        values: try versions.indices.map {
          versions[$0] < 0 ? own[$0] : try ids.add(current.text[table.ids[Int(versions[$0])]])
        })
      linker.tables[kind].fields += table.joins.flatMap { table.fields[$0.fields] }.map { $0.rearranged(versions) }
    }
    linker.text.append(ids)
    return (Store(current.draft), Store(linker.draft))
  }
}

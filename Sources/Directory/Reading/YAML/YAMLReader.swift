/// Reads YAML into tables, as its JSON twin would be read. An alias is a copy.
struct YAMLReader {
  /// A node that is yet to be read, and where it goes.
  fileprivate struct Task {
    var node: Int
    var record: RowReference
    var key: TableBuilder.Key
    var depth = 0
    var isInSequence = false
    /// The line of the alias that this is a copy for.
    var copyLine: Int?
    /// Whether it is copied from around that alias. Only its plain values are, or there would be no end.
    var isShallow = false
  }

  private let tree: YAMLTree
  private var builder: TableBuilder
  /// The next is the last.
  private var tasks: [Task] = []
  private var copies = CopiedCells()

  private static let sampleSize = 1 << 16
  private static let sampleLines = 40

  init(_ tree: YAMLTree, builder: TableBuilder) {
    self.tree = tree
    self.builder = builder
  }

  /// Whether the first lines are all keys, items or what is indented below them. A CSV file may have `Report: Staff`
  /// above its headings, but not all the way down.
  static func recognises(_ text: Bytes) -> Bool {
    let lines = text.head(sampleSize).firstLines(.max).lazy.filter { !$0.trimmed.hasPrefix("#") }.prefix(sampleLines)
    let allFit = lines.allSatisfy { line in
      isKey(line) || line.hasPrefix("-") || line.hasPrefix(" ") || line.hasPrefix("%YAML") || line.hasPrefix("...")
    }
    return allFit && lines.count > 1 && lines.contains(where: isKey)
  }

  /// Whether anything in the text is written as in YAML.
  static func mayRecognise(_ text: Bytes) -> Bool {
    let signs: [StaticString] = ["- ", "[", "{"]
    return text.head(sampleSize).firstLines(.max).contains { isKey($0) || signs.contains(where: $0.trimmed.hasPrefix) }
  }

  /// `name: Ana`, `  reports:` or `- id: 7`.
  private static func isKey(_ line: Bytes) -> Bool {
    let colon = line.skip(to: UInt8(ascii: ":"))
    guard colon > 0, colon < line.count else { return false }
    let endsWord = colon + 1 == line.count || line[colon + 1] == .space
    return endsWord && !line.head(colon).contains { ",;|\t".utf8.contains($0) }
  }

  mutating func read() throws -> [Table] {
    let top = try builder.key(.empty, in: .nowhere, line: 1)
    tasks = tree.children(of: nil).reversed().map { Task(node: $0, record: .nowhere, key: top) }
    while let task = tasks.popLast() { try read(task) }
    return builder.finish()
  }

  private mutating func read(_ given: Task) throws {
    var task = given
    let line = task.copyLine ?? Int(tree.nodes[task.node].line)
    if task.copyLine != nil { try copies.add(1, row: line) }
    try Limit.syntaxDepth.check(task.depth, line: line)
    task.node = tree.resolved(given.node)
    if task.node != given.node {
      task.copyLine = line
      task.isShallow = given.node < tree.nodes[task.node].end
    }
    switch tree.nodes[task.node].content {
    case .value(let value): try put(value, for: task, line: line)
    case .key(let number): try put(try tree.new.add(tree.keys[Int(number)]), for: task, line: line)
    case .mapping where !given.isShallow: try readMapping(task, line: line)
    case .sequence where !given.isShallow: try readSequence(task, line: line)
    default: break
    }
  }

  private mutating func put(_ value: Extent, for task: Task, line: Int) throws {
    guard task.record == .nowhere else { return try builder.put(value, key: task.key, in: task.record, line: line) }
    // In a file that is a list of names, each is a record.
    guard task.isInSequence, !value.isEmpty else { return }
    let record = try builder.open(task.key, in: .nowhere, line: line, isList: true)
    let key = try Table.textColumn.withBytes { try builder.key($0, in: record, line: line) }
    try builder.put(value, key: key, in: record, line: line)
  }

  private mutating func readMapping(_ task: Task, line: Int) throws {
    let record = try builder.open(task.key, in: task.record, line: line, isList: task.isInSequence)
    let inner = try pairs(of: task.node, line: line).map { pair in
      var inner = task.inner(pair.value, in: record, key: try builder.key(tree.keys[pair.key], in: record, line: line))
      if pair.isMerged { inner.copyLine = line }
      return inner
    }
    tasks += inner.reversed()
  }

  private mutating func readSequence(_ task: Task, line: Int) throws {
    let items = tree.children(of: task.node)
    let holdsRecords = items.contains { tree.nodes[tree.resolved($0)].isMapping }
    guard task.isInSequence, !holdsRecords else {
      tasks += items.reversed().map { task.inner($0, in: task.record, key: task.key, isInSequence: true) }
      return
    }
    // A list in a list is a row of numbered cells.
    let row = try builder.open(task.key, in: task.record, line: line, isList: true, isGrid: true)
    let cells = try items.enumerated().map { number, item in
      task.inner(item, in: row, key: try String(number + 1).withBytes { try builder.key($0, in: row, line: line) })
    }
    tasks += cells.reversed()
  }

  /// A mapping's keys and values, and then those that `<<` brings in under other keys.
  private mutating func pairs(of mapping: Int, line: Int) throws -> [(key: Int, value: Int, isMerged: Bool)] {
    var pairs: [(key: Int, value: Int, isMerged: Bool)] = []
    var sources = [mapping]
    var taken: Set<Int> = []
    var plainKeys: Set<Int> = []
    while let source = sources.popLast().map(tree.resolved) {
      let members = tree.children(of: source)
      if case .sequence = tree.nodes[source].content { sources += members.reversed() }
      guard tree.nodes[source].isMapping else { continue }
      let isMerged = !pairs.isEmpty || source != mapping
      if isMerged { taken.formUnion(pairs.dropFirst(taken.count).map(\.key)) }
      for place in stride(from: 0, to: members.count - 1, by: 2) {
        let key = try name(of: members[place])
        let isMerge = tree.keys[key] == "<<"
        if isMerged || isMerge { try copies.add(1, row: line) }
        if !isMerged, case .value = tree.nodes[members[place + 1]].content, !plainKeys.insert(key).inserted {
          throw DirectoryError(
            .malformed, "the key \(Wording.quoted(tree.keys[key].string)) is in this record twice",
            remedy: "Start each record of a list with `- `, and give it each key once.",
            line: Int(tree.nodes[members[place]].line))
        }
        if isMerge {
          sources.append(members[place + 1])
        } else if !taken.contains(key) {
          pairs.append((key, members[place + 1], isMerged))
        }
      }
    }
    return pairs
  }

  /// The number of a key's text.
  private func name(of key: Int) throws -> Int {
    guard case .key(let number) = tree.nodes[tree.resolved(key)].content else {
      throw DirectoryError(
        .unsupported, "a key here is not plain text",
        remedy: "Write it out, in quotes. If the file is a template, fill it in first.",
        line: Int(tree.nodes[key].line))
    }
    return Int(number)
  }
}

extension YAMLReader.Task {
  fileprivate func inner(_ node: Int, in record: RowReference, key: TableBuilder.Key, isInSequence: Bool = false)
    -> Self
  {
    Self(
      node: node, record: record, key: key, depth: depth + 1, isInSequence: isInSequence, copyLine: copyLine,
      isShallow: isShallow)
  }
}

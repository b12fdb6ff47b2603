import Platform

/// Finds the nodes that references name, all in a few passes over the directory.
///
/// A reference is an exact id, else an e-mail address, else a whole name, else a login, else a path or a name and id as
/// they are printed. `person:7` and `department:7` say which kind is meant.
package struct NodeFinder {
  /// For each reference, the nodes that it names by the first key that has it.
  package private(set) var found: [[Int]]

  private let store: Store
  private let references: [(kind: Node.Kind?, text: String)]
  package static let pathSeparator = " / "

  package init(_ typed: [String], in store: Store) {
    self.store = store
    references = typed.map(Self.split)
    found = Array(repeating: [], count: typed.count)
    search(ignoringCase: false) { store.id($0) }
    search(ignoringCase: true) { store.email($0) }
    search(ignoringCase: false) { store.name($0) }
    search(ignoringCase: true) { store.name($0) }
    search(ignoringCase: true) { store.login($0) }
    searchPaths()
    searchLabels()
    for (reference, nodes) in found.enumerated() where nodes.count > 1 {
      // Someone who came back may have a second record, from before.
      let here = nodes.filter { !store.status($0).contains(.left) }
      if !here.isEmpty { found[reference] = here }
    }
  }

  /// `Ana Li (7)`, as messages and some systems write a person.
  package static func label(name: String, id: String) -> String { "\(name) (\(id))" }

  /// What to say of a reference that names nothing.
  package static func absence(of text: String, kind: Node.Kind?) -> String {
    let what = kind?.rawValue ?? "person or department"
    return "no \(what) has the id, e-mail address, whole name, login or path \(Wording.quoted(text))"
  }

  /// `Ana Li (7)` is looked for by its `7`.
  private mutating func searchLabels() {
    let wanted = unresolved.compactMap { reference -> (reference: Int, text: String)? in
      let label = references[reference].text
      guard label.hasSuffix(")"), let open = label.lastIndex(of: "(") else { return nil }
      return (reference, String(label[open...].dropFirst().dropLast()))
    }
    for (reference, node) in matches(of: wanted, ignoringCase: false, key: { [store] in store.id($0) }) {
      let label = Self.label(name: store.name(node).string, id: store.id(node).string)
      if label.plainlyTyped == references[reference].text.plainlyTyped { found[reference].append(node) }
    }
  }

  package static func split(_ reference: String) -> (kind: Node.Kind?, text: String) {
    for kind in Node.Kind.both where reference.hasPrefix(kind.rawValue + ":") {
      return (kind, String(reference.dropFirst(kind.rawValue.count + 1)).tidied)
    }
    return (nil, reference.tidied)
  }

  private var unresolved: [Int] { found.indices.filter { found[$0].isEmpty && !references[$0].text.isEmpty } }

  private mutating func search(ignoringCase: Bool, key: @Sendable (Int) -> Bytes) {
    let wanted = unresolved.map { (reference: $0, text: references[$0].text) }
    for (reference, node) in matches(of: wanted, ignoringCase: ignoringCase, key: key) { found[reference].append(node) }
  }

  /// Each node whose key is a wanted text, with the reference that wants it, in order of node.
  private func matches(
    of wanted: [(reference: Int, text: String)], ignoringCase: Bool, key: @Sendable (Int) -> Bytes
  ) -> [(reference: Int, node: Int)] {
    guard !wanted.isEmpty else { return [] }
    var texts = TextSet()
    var askers: [[Int]] = []
    for (reference, text) in wanted {
      let (number, isNew) = (ignoringCase ? text.plainlyTyped : text).withBytes { texts.insert($0) }
      if isNew { askers.append([]) }
      askers[number].append(reference)
    }
    // Most exact keys are ruled out by their length, which takes no look at their text.
    let lengths = wanted.reduce(UInt64(0)) { $0 | 1 &<< UInt64($1.text.utf8.count) }
    let hits = inParallel(over: store.count) { [texts] nodes in
      let lowered = ByteBuffer()
      return nodes.compactMap { node -> (number: Int, node: Int)? in
        let value = key(node)
        guard !value.isEmpty, ignoringCase || lengths & 1 &<< UInt64(value.count) != 0 else { return nil }
        lowered.truncate()
        if ignoringCase { Folding.typePlainly(value, into: lowered) }
        return texts.find(ignoringCase ? lowered.bytes : value).map { ($0, node) }
      }
    }
    return hits.joined().flatMap { number, node in
      askers[number].filter { references[$0].kind ?? store.kind(node) == store.kind(node) }.map { ($0, node) }
    }
  }

  /// A path may start anywhere, as one printed under `--root` does, but one from the top comes first.
  private mutating func searchPaths() {
    // A name may have the separator in it.
    let mostPartsOfName = 4
    let endings = unresolved.flatMap { reference in
      let parts = references[reference].text.split(separator: Self.pathSeparator)
      return parts.indices.dropFirst().suffix(mostPartsOfName).map {
        (reference: reference, text: parts[$0...].joined(separator: Self.pathSeparator))
      }
    }
    var partial: [Int: [Int]] = [:]
    for (reference, node) in matches(of: endings, ignoringCase: true, key: { [store] in store.name($0) }) {
      let wanted = references[reference].text.plainlyTyped
      let paths = printedPaths(of: node)
      if paths.contains(wanted) {
        found[reference].append(node)
      } else if paths.contains(where: { $0.hasSuffix(Self.pathSeparator + wanted) }) {
        partial[reference, default: []].append(node)
      }
    }
    for (reference, nodes) in partial where found[reference].isEmpty { found[reference] = nodes }
  }

  /// In lower case.
  private func printedPaths(of node: Int) -> [String] {
    let name = store.name(node).string
    let lines = store.targets(node, .department).map { store.names(to: $0, in: .department) + [name] }
    return (lines + [store.names(to: node, in: .manager)]).map { $0.joined(separator: Self.pathSeparator).plainlyTyped }
  }
}

extension Store {
  /// The names from the top down to a node, whose own is the last of them.
  package func names(to node: Int, in hierarchy: Hierarchy) -> [String] {
    line(to: node, in: hierarchy).map { name($0).string }
  }
}

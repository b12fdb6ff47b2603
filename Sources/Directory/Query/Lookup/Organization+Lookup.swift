extension Organization {
  private static let mostListedCandidates = 10

  /// The person with exactly this id, or the first of several. After the first call it takes constant time.
  public func person(id: String) -> Node? { store.node(id: id, kind: .person) }

  /// The department with exactly this id, or the first of several. After the first call it takes constant time.
  public func department(id: String) -> Node? { store.node(id: id, kind: .department) }

  /// The one node with this exact id, else e-mail address, whole name, login, or path such as `Sales / Europe`.
  /// `person:7` and `department:7` say which kind is meant. It takes O(n).
  ///
  /// - Throws: ``DirectoryError``, listing candidates, if there is none or there are several.
  public func node(named reference: String) throws -> Node { try node(namedOrFound: reference, maySearch: false).node }

  /// Like ``node(named:)``, but a search with one match will do if nothing is named exactly.
  package func node(namedOrFound reference: String, maySearch: Bool = true) throws -> (node: Node, wasSearched: Bool) {
    let exact = NodeFinder([reference], in: store).found[0]
    if exact.count == 1 { return (store.node(exact[0]), false) }
    if !exact.isEmpty {
      throw failure("\(Wording.quoted(reference)) names \(Wording.number(exact.count)) records", candidates: exact)
    }
    let (kind, text) = NodeFinder.split(reference)
    let close = searchMatches(text, kind: kind, isFuzzy: false)
    if maySearch, close.count == 1 { return (store.node(close[0]), true) }
    let candidates = close.isEmpty ? searchMatches(text, kind: kind, isFuzzy: true) : close
    throw failure(NodeFinder.absence(of: text, kind: kind), candidates: candidates)
  }

  private func searchMatches(_ text: String, kind: Node.Kind?, isFuzzy: Bool) -> [Int] {
    var selection = Selection(hierarchy: .department, query: text)
    selection.isFuzzy = isFuzzy
    guard let listing = try? everyone().listing(selection) else { return [] }
    let nodes = Set(listing.matchingRows.map { listing.arrangement.node(Int($0)) })
    let found = nodes.filter { kind == nil || store.kind($0) == kind }.sorted()
    let shown = found.filter { !store.isAbsent($0) }
    return shown.isEmpty ? found : shown
  }

  private func failure(_ cause: String, candidates: [Int]) -> DirectoryError {
    guard !candidates.isEmpty else {
      return DirectoryError(.invalidRequest, cause, remedy: "Look for it with \(.search).")
    }
    var lines = ["Name one of these:"]
    for node in candidates.prefix(Self.mostListedCandidates).map(store.node) {
      let details = [node.name, node.title, node.departments.first?.name].compactMap { $0 }.joined(separator: ", ")
      lines.append("  \(node.kindAndID)  \(details) (\(node.location))".printable)
    }
    let unlistedCount = candidates.count - Self.mostListedCandidates
    if unlistedCount > 0 { lines.append("  and \(Wording.number(unlistedCount)) more") }
    return DirectoryError(.invalidRequest, cause, remedy: "\(lines.joined(separator: "\n"))")
  }
}

extension Node {
  /// Whether it is in its own hierarchy, if only as context for those below it.
  var hasRow: Bool {
    !store.isAbsent(index) || store.view(kind.upwardRelation.hierarchy).forest.items.contains(Int32(index))
  }
}

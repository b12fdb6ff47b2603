/// Finds the node that a step names, as the steps before it have left things.
struct PlanLookup {
  private let revision: Revision
  /// What each reference named before any step.
  private var originals: [String: [Int]] = [:]
  /// The nodes that steps gave an id, an address, a name or a login, by that text in lower case.
  private var renamed: [String: [Int]] = [:]

  private static let mostListed = 5

  init(in revision: Revision) { self.revision = revision }

  /// A reference is found only after this. Many are looked for together, in a few passes over the directory.
  mutating func learn(_ references: [String]) {
    let texts = references.flatMap { Self.keys(of: NodeFinder.split($0).text) }.distinct().filter {
      originals[$0] == nil
    }
    guard !texts.isEmpty else { return }
    originals.merge(zip(texts, NodeFinder(texts, in: revision.store).found)) { known, _ in known }
  }

  /// The whole text, and the last part of a path.
  private static func keys(of text: String) -> [String] {
    guard text.utf8.contains(UInt8(ascii: "/")) else { return [text] }
    return [text] + text.split(separator: NodeFinder.pathSeparator).dropFirst().suffix(1).map(String.init)
  }

  mutating func note(_ text: String, of node: Int) { renamed[text.plainlyTyped, default: []].append(node) }

  func node(_ reference: String, kind wanted: Node.Kind? = nil) throws(StepFault) -> Int {
    let (typedKind, text) = NodeFinder.split(reference)
    let kind = wanted ?? typedKind
    let known = Self.keys(of: text).flatMap { (originals[$0] ?? []) + (renamed[$0.plainlyTyped] ?? []) }.distinct()
      .filter { node in [kind, typedKind].allSatisfy { $0 == nil || $0 == revision.kind(node) } }
    let ranked = known.filter { revision.heirs[$0] == nil }.compactMap { node in
      rank(of: node, for: text).map { (node: node, rank: $0) }
    }
    let best = ranked.map(\.rank).min()
    let found = ranked.filter { $0.rank == best }.map(\.node)
    if found.count == 1 { return found[0] }

    let quoted = Wording.quoted(text)
    guard found.isEmpty else {
      let ids = found.prefix(Self.mostListed).map { node in
        node < revision.store.count
          ? "\(revision.kind(node).rawValue):\(revision.text(.id, of: node)) at \(revision.store.location(node))"
          : "the one added at \(revision.newcomers[node - revision.store.count].place)"
      }
      throw StepFault(
        "\(quoted) could be \(Wording.list(ids, of: found.count)); name one by an id that is its own, or by its path")
    }
    if known.contains(where: { revision.heirs[$0] != nil }) { throw StepFault("an earlier step has removed \(quoted)") }
    throw StepFault(NodeFinder.absence(of: text, kind: kind))
  }

  /// Which of the keys matches first, in the order of ``NodeFinder``.
  private func rank(of node: Int, for text: String) -> Int? {
    guard !text.isEmpty else { return nil }
    if revision.id(node) == text { return 0 }
    let lowered = text.plainlyTyped
    let name = revision.name(node)
    let matches = [
      revision.text(.email, of: node).plainlyTyped == lowered, name == text, name.plainlyTyped == lowered,
      revision.text(.login, of: node).plainlyTyped == lowered,
      NodeFinder.label(name: name, id: revision.id(node)).plainlyTyped == lowered,
    ]
    if let index = matches.firstIndex(of: true) { return 1 + index }

    let separator = NodeFinder.pathSeparator
    let department = revision.parent(node, by: .department)
    let lines = [try? revision.line(from: node), department.flatMap { try? [node] + revision.line(from: $0) }]
    let paths = lines.compactMap { $0?.reversed().map(revision.name).joined(separator: separator).plainlyTyped }
    if paths.contains(lowered) { return 1 + matches.count }
    return paths.contains { $0.hasSuffix(separator + lowered) } ? 2 + matches.count : nil
  }
}

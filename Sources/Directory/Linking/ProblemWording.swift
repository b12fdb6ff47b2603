/// Puts findings into words: the one place where problems with nodes are worded.
struct ProblemWording {
  private let diagnosis: Diagnosis
  private let store: Store
  private let suggestions: [Int32: KeySuggestions]
  /// For each hierarchy that has been needed, the row of each node.
  private var rows: [Hierarchy: [Int32]] = [:]
  private var doubts: [Int32: String] = [:]

  init(_ diagnosis: Diagnosis, store: Store) {
    (self.diagnosis, self.store) = (diagnosis, store)
    let missing = Dictionary(grouping: diagnosis.findings.filter { $0.key >= 0 && $0.name != .outsideRoot }, by: \.key)
    suggestions = missing.mapValues { findings in
      KeySuggestions(
        for: findings.map(\.text), among: diagnosis.searchedKeys[Int(findings[0].key)].column, arena: store.arena)
    }
  }

  mutating func problem(for finding: Finding) -> Problem {
    let hierarchy = finding.relation == .manager ? Hierarchy.manager : .department
    let cutting: [ProblemName] = [.missingParent, .ambiguousParent, .cycle, .selfParent, .noManager, .noDepartment]
    let isCutOff =
      cutting.contains(finding.name) && finding.severity > .notice
      && store.parent(Int(finding.node), in: hierarchy) == nil
    let affected = isCutOff ? store.view(hierarchy).forest.subtree(row(of: finding.node, in: hierarchy)).count : 0
    let below = affected > 1 ? "; this cuts off \(Wording.number(affected - 1)) more below" : ""
    return Problem(
      severity: finding.severity, code: Problem.Code(name: finding.name), location: store.sources[finding.origin],
      node: store.node(Int(finding.node)), affectedCount: affected, message: message(for: finding, below: below),
      cause: cause(of: finding))
  }

  private func cause(of finding: Finding) -> String? {
    let sort = "\(finding.name) \(finding.relation)"
    return switch finding.name {
    case .missingParent, .ambiguousParent, .outsideRoot, .missingLink, .looseMatch:
      "\(sort) \(store.arena[finding.text].string)"
    case .inactiveManager: "\(sort) \(finding.other)"
    case .noDepartment, .noManager: sort
    default: nil
    }
  }

  private mutating func row(of node: Int32, in hierarchy: Hierarchy) -> Int {
    if rows[hierarchy] == nil {
      var found = [Int32](repeating: 0, count: store.count)
      for (row, item) in store.view(hierarchy).forest.items.enumerated() { found[Int(item)] = Int32(row) }
      rows[hierarchy] = found
    }
    return Int(rows[hierarchy]?[Int(node)] ?? 0)
  }

  private mutating func message(for finding: Finding, below: String) -> String {
    let (who, isPerson) = (label(finding.node), store.kind(Int(finding.node)) == .person)
    let reference = Wording.quoted(store.arena[finding.text].string)
    let link =
      switch finding.relation {
      case .department: isPerson ? "department" : finding.name == .missingLink ? "member" : "parent"
      case .manager: finding.name == .missingLink ? "report" : "manager"
      case .dotted: "dotted line"
      case .head: "head"
      }
    switch finding.name {
    case .ambiguousParent,
      .missingLink where finding.other >= 0:
      let (nodes, count) = diagnosis.ambiguities[Int(finding.other)]
      let candidates = nodes.map { "\(label($0)) at \(place(of: store.origin(Int($0)), from: finding.origin))" }
      return "the \(link) of \(who), \(reference), could be \(Wording.list(candidates, of: count))\(below)"
    case .missingParent, .missingLink:
      return "the \(link) of \(who), \(reference), matches no record\(below)\(suggestion(for: finding))"
    case .cycle: return "a loop of \(link)s: \(loop(from: finding))\(below)"
    case .selfParent:
      return "\(who) is \(isPerson ? "their" : "its") own \(link)"
        + (finding.severity == .notice ? ", and is taken as the top" : below)
    case .outsideRoot: return "the \(link) of \(who), \(reference), is outside this extract"
    case .looseMatch: return "the \(link) of \(who) is written \(reference), and was taken for \(label(finding.other))"
    case .noDepartment, .noManager: return "\(who) has no \(link)\(below)"
    case .inactiveManager: return "\(who) reports to \(label(finding.other)), who is marked as inactive"
    case .unnamedRecord: return "this record has no name, title or id, and goes by \(who)"
    case .repeatedRecord:
      return
        "\(who) repeats the record at \(place(of: store.origin(Int(finding.other)), from: finding.origin)), and was merged with it"
    default:
      let first =
        "\(store.name(Int(finding.other)).string) at \(place(of: store.origin(Int(finding.other)), from: finding.origin))"
      return "\(who) has the same id as \(first)\(referencesInDoubt(to: finding.other))"
    }
  }

  /// `Ana Li (7)`, or the name alone where the id adds nothing.
  private func label(_ node: Int32) -> String {
    let (name, id) = (store.name(Int(node)), store.id(Int(node)))
    let text = DisplayWidth.cut(name.head(600).string, to: 120)
    return name == id || MadeIDs.isMade(id) || id.count > 80 ? text : "\(text) (\(id.string))"
  }

  private func place(of origin: Origin, from here: Origin) -> String {
    let location = store.sources[origin]
    return origin.source != here.source
      ? location.description : "\(location.sheet == nil ? "line" : "row") \(location.line)"
  }

  private func loop(from finding: Finding) -> String {
    let hierarchy = finding.relation == .manager ? Hierarchy.manager : .department
    let members =
      [finding.node] + sequence(first: finding.other) { store.parent(Int($0), in: hierarchy).map(Int32.init) }
    let shown =
      members.count > 21
      ? members.prefix(20).map(label) + ["\(Wording.number(members.count - 21)) more", label(finding.node)]
      : members.map(label)
    return shown.joined(separator: " → ")
  }

  private func suggestion(for finding: Finding) -> String {
    guard let row = suggestions[finding.key]?.row(for: store.arena[finding.text]) else { return "" }
    let key = diagnosis.searchedKeys[Int(finding.key)]
    let (meant, origin) = (store.arena[key.column[row]], key.origins[row])
    let isOwn =
      (origin.source, origin.line) == (finding.origin.source, finding.origin.line)
      && meant == store.id(Int(finding.node))
    return isOwn || meant.contains(0)
      ? "" : "; did you mean \(Wording.quoted(meant.string)) at \(place(of: origin, from: finding.origin))?"
  }

  private mutating func referencesInDoubt(to node: Int32) -> String {
    if let known = doubts[node] { return known }
    let hierarchy = store.kind(Int(node)) == .person ? Hierarchy.manager : .department
    let forest = store.view(hierarchy).forest
    let referrers = forest.children(of: row(of: node, in: hierarchy)).map { store.origin(Int(forest.items[$0])) }
    let places = Wording.list(
      referrers.prefix(5).map { place(of: $0, from: store.origin(Int(node))) }, of: referrers.count)
    let text =
      referrers.isEmpty ? "; both are kept" : "; both are kept, and the references in doubt (\(places)) go to the first"
    doubts[node] = text
    return text
  }
}

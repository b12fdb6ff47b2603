/// Puts findings into words: the one place where problems with nodes are worded.
package struct ProblemWording {
  private let diagnosis: Diagnosis
  private let store: Store
  /// By the key that was searched.
  private var suggestions: [Int32: KeySuggestions] = [:]
  /// For each hierarchy that has been needed, the row of each node.
  private var rows: [Hierarchy: [Int32]] = [:]
  private var doubts: [Int32: String] = [:]

  private static let mostLoopMembers = 20
  private static let mostReferrers = 5

  package init(_ diagnosis: Diagnosis, store: Store) {
    self.diagnosis = diagnosis
    self.store = store
    for (key, findings) in Dictionary(grouping: diagnosis.log.findings.filter { $0.name != .outsideRoot }, by: \.key) {
      guard let key else { continue }
      let column = diagnosis.log.searchedKeys[Int(key)].column
      suggestions[key] = KeySuggestions(for: findings.map(\.text), among: column, arena: store.arena)
    }
  }

  mutating func problem(for finding: Finding) -> Problem {
    let affected = affectedCount(of: finding)
    let below = affected > 1 ? "; this cuts off \(Wording.number(affected - 1)) more below" : ""
    return Problem(
      severity: finding.severity, code: Problem.Code(name: finding.name), location: store.sources[finding.origin],
      node: store.node(Int(finding.node)), affectedCount: affected, phrase: "\(message(for: finding, below: below))",
      cause: cause(of: finding))
  }

  private mutating func affectedCount(of finding: Finding) -> Int {
    let hierarchy = finding.relation.hierarchy
    let cutting: [ProblemName] = [.missingParent, .ambiguousParent, .cycle, .selfParent, .noManager, .noDepartment]
    guard cutting.contains(finding.name), finding.severity > .notice else { return 0 }
    guard store.parent(Int(finding.node), in: hierarchy) == nil else { return 0 }
    return row(of: finding.node, in: hierarchy).map { store.view(hierarchy).forest.subtree($0).count } ?? 0
  }

  private func cause(of finding: Finding) -> String? {
    let sort = "\(finding.name.rawValue) \(finding.relation.fieldName)"
    return switch finding.name {
    case .missingParent, .ambiguousParent, .outsideRoot, .missingLink, .looseMatch:
      "\(sort) \(store.arena[finding.text].string)"
    case .inactiveManager: "\(sort) \(finding.other ?? finding.node)"
    case .noDepartment, .noManager: sort
    default: nil
    }
  }

  /// A department that has closed has none.
  private mutating func row(of node: Int32, in hierarchy: Hierarchy) -> Int? {
    if rows[hierarchy] == nil {
      var found = [Int32](repeating: -1, count: store.count)
      for (row, item) in store.view(hierarchy).forest.items.enumerated() { found[Int(item)] = Int32(row) }
      rows[hierarchy] = found
    }
    return rows[hierarchy].flatMap { $0[Int(node)] < 0 ? nil : Int($0[Int(node)]) }
  }

  private mutating func message(for finding: Finding, below: String) -> String {
    let who = label(finding.node)
    let link = linkName(of: finding)
    let reference = finding.isPrivate ? "a private value" : Wording.quoted(store.arena[finding.text].string)
    let other = finding.other ?? finding.node
    let otherPlace = place(of: store.origin(Int(other)), from: finding.origin)
    if let ambiguity = finding.ambiguity.map({ diagnosis.log.ambiguities[Int($0)] }) {
      let candidates = ambiguity.firstNodes.map {
        "\(label($0)) at \(place(of: store.origin(Int($0)), from: finding.origin))"
      }
      return "the \(link) of \(who), \(reference), could be \(Wording.list(candidates, of: ambiguity.count))\(below)"
    }
    switch finding.name {
    case .missingParent, .missingLink:
      return "the \(link) of \(who), \(reference), matches no record\(below)\(suggestion(for: finding))"
    case .cycle:
      return "a loop of \(link)s: \(loop(from: finding.node, through: other, in: finding.relation.hierarchy))\(below)"
    case .selfParent:
      let own = store.kind(Int(finding.node)) == .person ? "their" : "its"
      return "\(who) is \(own) own \(link)" + (finding.severity == .notice ? ", and is taken as the top" : below)
    case .outsideRoot: return "the \(link) of \(who), \(reference), is outside this extract"
    case .looseMatch:
      return
        "the \(link) of \(who) is written \(finding.isPrivate ? "loosely" : reference), and was taken for \(label(other))"
    case .noDepartment, .noManager: return "\(who) has no \(link)\(below)"
    case .inactiveManager: return "\(who) reports to \(label(other)), who has left"
    case .duplicateValue: return "\(who) has the same e-mail address as \(label(other)) at \(otherPlace)"
    case .dateOrder: return "\(who) leaves before joining, or this row ends before it starts"
    case .statusConflict where store.status(Int(finding.node)).contains(.left):
      return "\(who) is marked as employed and is past the last day, so counts as left; a rehire needs its date"
    case .statusConflict: return "\(who) is past the first day and is marked as yet to start, so is not counted"
    case .overlappingRows:
      let earlier = place(of: finding.otherOrigin ?? finding.origin, from: finding.origin)
      return "this row of \(who) starts before the one at \(earlier) has ended, and takes its place"
    case .unreadableDate: return "a date of \(who) cannot be read, and counts as empty; write it as in 2026-12-31"
    case .unnamedRecord: return "this record has no name, title or id, and goes by \(who)"
    case .repeatedRecord where finding.severity > .notice:
      return "\(who) has the same post at \(otherPlace) with other values; they are one person, who has both"
    case .repeatedRecord: return "\(who) repeats the record at \(otherPlace), and was merged with it"
    default:
      return
        "\(who) has the same id as \(store.name(Int(other)).string) at \(otherPlace)\(referencesInDoubt(to: other))"
    }
  }

  private func linkName(of finding: Finding) -> String {
    let isListed = finding.name == .missingLink
    return switch finding.relation {
    case .department where store.kind(Int(finding.node)) == .person: "department"
    case .department: isListed ? "member" : "parent"
    case .manager: isListed ? "report" : "manager"
    case .dotted: "dotted line"
    case .head: "head"
    }
  }

  private func label(_ node: Int32) -> String { store.label(Int(node)) }

  private func place(of origin: Origin, from here: Origin) -> String {
    let location = store.sources[origin]
    guard origin.source == here.source else { return location.description }
    return "\(location.sheet == nil ? "line" : "row") \(location.line)"
  }

  private func loop(from node: Int32, through next: Int32, in hierarchy: Hierarchy) -> String {
    let members = [node] + sequence(first: next) { store.parent(Int($0), in: hierarchy).map(Int32.init) }
    // The first member stands at both ends.
    let hidden = members.count - 1 - Self.mostLoopMembers
    guard hidden > 0 else { return members.map(label).joined(separator: " → ") }
    let shown = members.prefix(Self.mostLoopMembers).map(label) + ["\(Wording.number(hidden)) more", label(node)]
    return shown.joined(separator: " → ")
  }

  /// The one key that a broken reference is a single slip away from.
  package func likelyKey(for finding: Finding) -> (text: Bytes, origin: Origin)? {
    guard let number = finding.key, let row = suggestions[number]?.row(for: store.arena[finding.text]) else {
      return nil
    }
    let key = diagnosis.log.searchedKeys[Int(number)]
    let meant = store.arena[key.column[row]]
    let isOwn = key.origins[row] == finding.origin && meant == store.id(Int(finding.node))
    return isOwn ? nil : (meant, key.origins[row])
  }

  private func suggestion(for finding: Finding) -> String {
    guard let (meant, origin) = likelyKey(for: finding) else { return "" }
    let what = finding.isPrivate ? "the record" : Wording.quoted(meant.string)
    return "; did you mean \(what) at \(place(of: origin, from: finding.origin))?"
  }

  private mutating func referencesInDoubt(to node: Int32) -> String {
    if let known = doubts[node] { return known }
    let hierarchy = store.kind(Int(node)).upwardRelation.hierarchy
    let forest = store.view(hierarchy).forest
    let referrers = (row(of: node, in: hierarchy).map(forest.children) ?? []).map {
      store.origin(Int(forest.items[$0]))
    }
    let places = referrers.prefix(Self.mostReferrers).map { place(of: $0, from: store.origin(Int(node))) }
    var text = "; both are kept"
    if !referrers.isEmpty {
      text += ", and the references in doubt (\(Wording.list(places, of: referrers.count))) go to the first"
    }
    doubts[node] = text
    return text
  }
}

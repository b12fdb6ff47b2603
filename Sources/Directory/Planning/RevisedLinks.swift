/// The links of a revision under its new numbers, with the faults that no step has mended.
final class RevisedLinks {
  let renumbering: Renumbering
  private(set) var links = Links()
  private(set) var log: LinkLog
  private let revision: Revision

  init(_ revision: Revision) {
    let store = revision.store
    var parents = store.links.parents + revision.newcomers.map { _ in -1 }
    var managers = store.links.managers + repeatElement(-1, count: revision.count - store.people.count)
    for (link, target) in revision.links {
      if link.relation == .department { parents[link.node] = Int32(target) }
      if link.relation == .manager { managers[link.node] = Int32(target) }
    }
    let renumbering = Renumbering(revision, parents: parents)
    self.renumbering = renumbering
    self.revision = revision
    log = store.draft.log

    func renumbered(_ targets: [Int32], of nodes: [Int32]) -> [Int32] {
      nodes.map { targets[Int($0)] < 0 ? -1 : renumbering.survivors[Int(targets[Int($0)])] }
    }
    links.parents = renumbered(parents, of: renumbering.order.people + renumbering.order.departments)
    links.managers = renumbered(managers, of: renumbering.order.people)
    keepExtras(except: keepFindings())
  }

  private func number(_ node: Int32) -> Int32 { renumbering.numbers[Int(node)] }

  private func isKept(_ node: Int32, _ relation: Relation) -> Bool {
    number(node) >= 0 && revision.links[Revision.Link(node: Int(node), relation: relation)] == nil
  }

  /// Returns the links that had been cut out of a loop which is a loop no longer.
  private func keepFindings() -> Set<Revision.Link> {
    log.findings = []
    log.ambiguities = log.ambiguities.map {
      LinkLog.Ambiguity(firstNodes: $0.firstNodes.map(number).filter { $0 >= 0 }, count: $0.count)
    }
    var restored: Set<Revision.Link> = []
    for old in revision.store.draft.log.findings where !isMended(old) {
      var finding = old
      finding.node = number(old.node)
      finding.other = old.other.map { old.name == .cycle ? renumbering.survivors[Int($0)] : number($0) }
      if old.name == .cycle, let next = finding.other, !isLoop(finding, through: next) {
        links[old.relation.hierarchy][Int(finding.node)] = next == finding.node ? -1 : next
        restored.insert(Revision.Link(node: Int(old.node), relation: old.relation))
      } else if finding.other != -1 {
        log.findings.append(finding)
      }
    }
    return restored
  }

  private func isMended(_ finding: Finding) -> Bool {
    switch finding.name {
    case .duplicateID:
      number(finding.node) < 0
        || [finding.node, finding.other ?? -1].contains { revision.values[Int($0)]?[.own(.id)] != nil }
    case .repeatedRecord, .dateOrder, .overlappingRows, .unreadableDate: number(finding.node) < 0
    default: !isKept(finding.node, finding.relation)
    }
  }

  private func isLoop(_ finding: Finding, through next: Int32) -> Bool {
    let above = links[finding.relation.hierarchy]
    return next >= 0 && next != finding.node
      && sequence(first: next) { above[Int($0)] < 0 ? nil : above[Int($0)] }.contains(finding.node)
  }

  private func keepExtras(except restored: Set<Revision.Link>) {
    var extras = revision.store.links.extras.filter { extra in
      // Someone who moves stays in any further departments.
      if extra.relation == .department, extra.target >= 0 { return number(extra.node) >= 0 }
      return isKept(extra.node, extra.relation)
        && !restored.contains(Revision.Link(node: Int(extra.node), relation: extra.relation))
    }
    for (link, target) in revision.links
    where target >= 0 && [.dotted, .head].contains(link.relation) && number(Int32(link.node)) >= 0 {
      extras.append(Links.Extra(node: Int32(link.node), relation: link.relation, target: Int32(target)))
    }
    var seen: Set<SIMD3<Int32>> = []
    for var extra in extras {
      extra.node = number(extra.node)
      if extra.target >= 0 {
        let isInherited = extra.relation == .department || revision.heirs[Int(extra.target)]?.isMerger != false
        extra.target = isInherited ? renumbering.survivors[Int(extra.target)] : -1
        guard isNews(extra), seen.insert([extra.node, Int32(extra.relation.rawValue), extra.target]).inserted else {
          continue
        }
      }
      links.extras.append(extra)
    }
    links.extras.sort { ($0.node, $0.relation.rawValue) < ($1.node, $1.relation.rawValue) }
  }

  /// Whether it leads anywhere that the solid line does not.
  private func isNews(_ extra: Links.Extra) -> Bool {
    let node = Int(extra.node)
    let solid = extra.relation == .dotted && node < links.managers.count ? links.managers[node] : links.parents[node]
    return extra.target >= 0 && extra.target != extra.node && extra.target != solid
  }
}

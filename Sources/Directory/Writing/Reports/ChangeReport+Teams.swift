/// A page for each team that a change touches, with the team before on the left and after on the right.
extension ChangeReport {
  /// One side of a team.
  private struct Team {
    let top: Node?
    let members: [Node]
    /// The positions of the members that changed, and of the others.
    var changed: [Int] = []
    var unchanged: [Int] = []
  }

  /// More than this do not fit half a page.
  private static let mostMembers = 11

  func teamPages(options: ExportOptions, basis: String?) -> SceneList {
    let layout = options.paper.map { PageLayout(width: $0.width, height: $0.height) } ?? PageLayout()
    let changes = Dictionary(grouping: comparison.changes, by: \.node)
    let title = options.title?.printable ?? "Changes"
    var pages: [(page: ReportPage, sides: [Chart])] = [(summaryPage, [])]
    for sides in affectedTeams(changes: changes) {
      let partCount = max(1, ((sides.map(\.changed.count).max() ?? 0) + Self.mostMembers - 1) / Self.mostMembers)
      let name = sides[1].top?.name ?? sides[0].top?.name ?? ""
      let counts = sides.map { $0.members.count { $0.employment != nil } }
      for part in 0..<partCount {
        let page = ReportPage(
          title: name + (partCount > 1 ? " (\(part + 1) of \(partCount))" : ""),
          remark:
            "People directly in the team: \(Wording.number(counts[0])) before, \(Wording.number(counts[1])) after.",
          tables: [], look: .plots([]))
        let charts = sides.map { team in
          chart(
            of: team, showing: Array(team.changed.dropFirst(part * Self.mostMembers).prefix(Self.mostMembers)),
            changes: changes)
        }
        pages.append((page, charts))
      }
    }
    let scenes = pages.enumerated().map { index, entry in
      layout.scene(of: entry.page, caption: title, basis: basis, number: "\(index + 1) of \(pages.count)") {
        scene, area in
        if !entry.sides.isEmpty { Self.draw(entry.sides, in: area, of: &scene) }
      }
    }
    return SceneList(title: title, scenes: scenes)
  }

  private var summaryPage: ReportPage {
    let rows = [
      ("People before", comparison.peopleBefore), ("Joined", comparison.joinedCount), ("Left", comparison.leftCount),
      ("People after", comparison.peopleAfter), ("Moved", comparison.nodeCount(.moved, among: .person)),
      ("Changed", comparison.nodeCount(.changed, among: .person)),
    ]
    let table = ReportTable(
      "Figure", labels: rows.map(\.0),
      columns: [("People", .whole, rows.map { .whole($0.1) }), ("", .whole, rows.map { _ in .null })])
    let departments = comparison.tally(among: .department).map { "Departments: \($0)." }
    return ReportPage(
      title: comparison.changes.isEmpty ? "No changes" : "What changes", remark: departments ?? "", tables: [table],
      look: .tiles)
  }

  /// A node's own changes, or those of the same node on the other side.
  private func changes(of node: Node, among changes: [Node: [Comparison.Change]]) -> [Comparison.Change] {
    changes[node] ?? twin(of: node).flatMap { changes[$0] } ?? []
  }

  private func twin(of node: Node) -> Node? {
    node.store === comparison.new.store
      ? comparison.pairing.oldNode(of: node.index).map(comparison.old.store.node)
      : comparison.pairing.newNode(of: node.index).map(comparison.new.store.node)
  }

  /// The teams that a changed node was or is in: of the view's hierarchy, and of the other where it moved there.
  private func affectedTeams(changes: [Node: [Comparison.Change]]) -> [[Team]] {
    var tops: [Node] = []
    for change in comparison.changes {
      let places = [change.node, twin(of: change.node)].compactMap(\.self).compactMap { node in
        node.store.parent(node.index, in: node.kind == .person ? comparison.hierarchy : .department).map(
          node.store.node)
      }
      let ends = [change.origin, change.destination].compactMap(\.self)
      let isShown = places.count < 2 || twin(of: places[0]) != places[1]
      tops += ends.isEmpty || isShown ? (places.isEmpty ? [change.node] : places) : ends
    }
    return tops.map { $0.store === comparison.new.store ? $0 : twin(of: $0) ?? $0 }.distinct().map { top in
      let sides = top.store === comparison.new.store ? [twin(of: top), top] : [top, nil]
      return sides.map { team(under: $0, changes: changes) }
    }
  }

  private func team(under top: Node?, changes: [Node: [Comparison.Change]]) -> Team {
    var team = Team(top: top, members: top.map { $0.kind == .person ? $0.reports : $0.children } ?? [])
    for (position, member) in team.members.enumerated() {
      let isSame = self.changes(of: member, among: changes).isEmpty
      if isSame { team.unchanged.append(position) } else { team.changed.append(position) }
    }
    return team
  }

  /// The changed members, and as many of the others as fit.
  private func chart(of team: Team, showing changed: [Int], changes: [Node: [Comparison.Change]]) -> Chart {
    var chart = Chart(title: "", hasOwnTitle: false)
    guard let top = team.top else { return chart }
    let others = team.unchanged.prefix(Self.mostMembers - changed.count)
    for node in [top] + (changed + others).sorted().map({ team.members[$0] }) {
      var card = ChartCard(of: node, detail: node.titleBesideName ?? "", parent: chart.cards.isEmpty ? nil : 0)
      mark(&card, with: self.changes(of: node, among: changes), isBefore: node.store !== comparison.new.store)
      chart.cards.append(card)
    }
    let hiddenCount = team.unchanged.count - others.count
    if hiddenCount > 0 {
      chart.cards.append(
        ChartCard(
          parent: 0, look: .inactive, parts: [("\(Wording.number(hiddenCount)) more", .name), ("unchanged", .detail)]))
    }
    return chart
  }

  /// The word is there too, for a page that is printed in grey.
  private func mark(_ card: inout ChartCard, with changes: [Comparison.Change], isBefore: Bool) {
    guard let first = changes.first else { return }
    card.color = Self.colors.first { $0.kind == first.kind }?.color
    let words = changes.map { change in
      let place = (isBefore ? change.destination : change.origin)?.name
      switch change.kind {
      case .moved: return place.map { "\(change.field ?? "") \(isBefore ? "becomes" : "was") \($0)" } ?? "moved"
      case .changed: return "\(change.field ?? "") \(isBefore ? "changes" : "changed")"
      case .added, .removed: return change.kind.rawValue
      }
    }
    card.parts += words.map { ($0.asHeading, .count) }
  }

  private static func draw(_ sides: [Chart], in whole: Scene.Frame, of scene: inout Scene) {
    let legendSize = 10.0
    var area = whole
    area.cut(bottom: 2 * legendSize)
    scene.add(
      Legend(title: "", entries: colors.map { ($0.kind.rawValue, $0.color) }),
      at: (area.x, area.bottom + legendSize / 2), width: area.width, size: legendSize)
    let rule = Scene.Frame(x: area.middle.x, y: area.y, width: 0.5, height: area.height)
    scene.boxes.append(Scene.Box(frame: rule, fill: Palette.rule, border: Palette.rule, borderWidth: 0.25))
    for (index, (name, chart)) in zip(["Before", "After"], sides).enumerated() {
      var half = Scene.Frame(
        x: area.x + Double(index) * area.width / 2, y: area.y, width: area.width / 2, height: area.height)
      let heading = Scene.Line(text: chart.cards.isEmpty ? "\(name): no such team" : name, size: 14, isBold: true)
      scene.labels.append(Scene.Label(heading, x: half.x, y: half.y, width: half.width, alignment: .centre))
      half.cut(top: heading.height + 8)
      if !chart.cards.isEmpty {
        scene.add(Book.firstPage(of: chart, mostColumns: 2), in: half, largestScale: 1.1)
      }
    }
  }
}

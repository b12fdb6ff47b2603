/// A card as lines for people to read.
struct CardText {
  private static let indent = 2
  /// Between a line's text and its note.
  private static let gap = "  "

  let card: Card
  let style: TextStyle
  /// Longer lists say how many more there are.
  let mostListed: Int

  private var node: Node { card.node }
  private var width: Int { style.width ?? .max }

  func lines(extras: [(heading: String, value: String)]) -> [String] {
    var lines = introduction
    lines += extras.map { line("\($0.heading): \($0.value)") }
    lines += brokenReferences
    lines += departments
    lines += section("Head", node.head.map { [$0] } ?? [])
    lines += section("Head of", card.headedDepartments)
    lines += section("Chain of command", card.chain, isCounted: false)
    lines += section("Direct reports", card.reports)
    lines += section("Dotted line to", node.dottedLines)
    lines += section("Dotted line from", card.dottedReports)
    lines += section("Peers", card.peers)
    lines += section("Sub-departments", card.subdepartments)
    lines += section("Members", card.members)
    return lines
  }

  private var introduction: [String] {
    var lines = [line(node.name, .strong, note: node.titleBesideName)]
    if let email = node.email { lines.append(line(email)) }
    if let summary = node.summary { lines.append(line(summary)) }
    var facts = [node.kindAndID]
    if node.isVacant { facts.append("vacant") }
    if let mark = node.mark { facts.append(mark) }
    facts.append(node.location.description)
    lines.append(line(facts.joined(separator: ", "), .dim))
    return lines
  }

  private var brokenReferences: [String] {
    [Relation.department, .manager, .dotted, .head].flatMap { relation in
      node.store.brokenReferences(node.index, relation).map { reference in
        line("! \(relation.label(on: node.kind)) \(Wording.quoted(reference.string)) is not linked", .bad)
      }
    }
  }

  private var departments: [String] {
    guard !card.departmentPaths.isEmpty else { return [] }
    let titleForPerson = card.departmentPaths.count > 1 ? "Departments" : "Department"
    let title = line(node.kind == .person ? titleForPerson : "Part of", .strong)
    return ["", title] + card.departmentPaths.map { line(shortened($0), indent: Self.indent) }
  }

  /// The near end of a path says the most, so a long one loses its start.
  private func shortened(_ path: [Node]) -> String {
    var names = ArraySlice(path.map(\.name))
    var text = names.joined(separator: " / ")
    while names.count > 1, DisplayWidth.of(text) > width - Self.indent {
      names.removeFirst()
      text = "\(style.ellipsis) / \(names.joined(separator: " / "))"
    }
    return text
  }

  private func section(_ title: String, _ nodes: [Node], isCounted: Bool = true) -> [String] {
    guard !nodes.isEmpty else { return [] }
    let count = isCounted && nodes.count > 1 ? Wording.number(nodes.count) : nil
    var lines = ["", line(title, .strong, note: count)]
    for node in nodes.prefix(mostListed) {
      var note = node.titleBesideName
      if let mark = node.mark { note = note.map { "\(mark), \($0)" } ?? mark }
      lines.append(
        line(node.name, node.isVacant ? .caution : node.mark != nil ? .dim : nil, note: note, indent: Self.indent))
    }
    if nodes.count > mostListed {
      lines.append(line("and \(Wording.number(nodes.count - mostListed)) more", .dim, indent: Self.indent))
    }
    return lines
  }

  @inline(never)
  private func line(_ text: String, _ tone: TextStyle.Tone? = nil, note: String? = nil, indent: Int = 0) -> String {
    let main = DisplayWidth.cut(text, to: width - indent, ellipsis: style.ellipsis)
    let start = String(repeating: " ", count: indent) + style(main, tone)
    guard let note else { return start }
    let room = width - indent - DisplayWidth.of(main) - Self.gap.count
    let shownNote = DisplayWidth.cut(note, to: room, ellipsis: style.ellipsis)
    return shownNote.isEmpty ? start : start + Self.gap + style(shownNote, .dim)
  }
}

/// What `orgdir who` prints.
package struct CardReport {
  private let card: Card
  private let node: Node
  /// The values that `--fields` adds, or nil if it was not given.
  private var extras: [(heading: String, value: String)]?

  package init(_ card: Card) { (self.card, node) = (card, card.node) }

  package init(_ card: Card, fields: FieldList?, in organization: Organization) throws {
    self.init(card)
    guard let fields else { return }
    let listing = try organization.listing(Selection(hierarchy: node.kind == .person ? nil : .department))
    var extras: [(heading: String, value: String)] = []
    if let row = listing.forest.items.firstIndex(of: Int32(node.index)) {
      ExtraFields(try fields.resolved(in: node.store), of: listing).forEach(row: row) {
        extras.append(($0.heading, $1.string))
      }
    }
    self.extras = extras
  }

  package func writeJSON(to output: Output) throws {
    func brief(_ node: Node) -> [(String, JSONValue?)] {
      [
        ("id", .text(node.id)), ("name", .text(node.name)), ("title", node.title.map(JSONValue.text)),
        ("vacant", node.isVacant ? .flag(true) : nil),
      ]
    }
    func list(_ nodes: [Node]) -> JSONValue { .list(nodes.map { .object(brief($0)) }) }
    var members = [("kind", .text(node.kind.rawValue))] + brief(node)
    members += [("email", node.email.map(JSONValue.text)), ("description", node.summary.map(JSONValue.text))]
    if node.kind == .person {
      let departments = card.departmentPaths.map {
        JSONValue.object(brief($0[$0.count - 1]) + [("path", JSONValue(names: $0.dropLast()))])
      }
      members += [
        ("departments", .list(departments)), ("chain", list(card.chain)), ("reports", list(card.reports)),
        ("dottedManagers", list(node.dottedLines)), ("dottedReports", list(card.dottedReports)),
        ("peers", list(card.peers)),
        ("heads", list(card.headedDepartments)),
      ]
    } else {
      members += [
        ("path", JSONValue(names: card.departmentPaths.first ?? [])),
        ("head", node.head.map { .object(brief($0)) } ?? .null),
        ("subdepartments", list(card.subdepartments)), ("members", list(card.members)),
      ]
    }
    members.append(("fields", extras.map { .object($0.map { ($0.heading, .text($0.value)) }) }))
    try JSONValue.object(members).writeLine(to: output)
  }

  /// The card's lines, cut to the style's width. Lists longer than `most` say how many more there are.
  package func lines(style: TextStyle, most: Int = .max) -> [String] {
    let width = style.width ?? .max
    func line(_ text: String, _ tone: TextStyle.Tone? = nil, note: String? = nil, indent: Int = 0) -> String {
      let main = DisplayWidth.cut(text, to: width - indent, ellipsis: style.ellipsis)
      let rest =
        note.map { DisplayWidth.cut($0, to: width - indent - DisplayWidth.of(main) - 2, ellipsis: style.ellipsis) }
        ?? ""
      return String(repeating: " ", count: indent) + style(main, tone) + (rest.isEmpty ? "" : "  " + style(rest, .dim))
    }
    func section(_ title: String, _ nodes: [Node], isCounted: Bool = true) -> [String] {
      guard !nodes.isEmpty else { return [] }
      let shown = nodes.prefix(most).map { line($0.name, $0.isVacant ? .caution : nil, note: $0.title, indent: 2) }
      let more = nodes.count > most ? [line("and \(Wording.number(nodes.count - most)) more", .dim, indent: 2)] : []
      return ["", line(title, .strong, note: isCounted && nodes.count > 1 ? Wording.number(nodes.count) : nil)] + shown
        + more
    }

    var lines = [line(node.name, .strong, note: node.title)]
    lines += [node.email, node.summary].compactMap { $0 }.map { line($0) }
    let standing = [node.isVacant ? "vacant" : nil, node.isInactive ? "inactive" : nil].compactMap { $0 }
    lines.append(
      line(
        (["\(node.kind.rawValue):\(node.id)"] + standing + [node.location.description]).joined(separator: ", "), .dim))
    lines += (extras ?? []).map { line("\($0.heading): \($0.value)") }
    for (relation, name) in [
      (Relation.department, node.kind == .person ? "department" : "parent"), (.manager, "manager"),
      (.dotted, "dotted line"), (.head, "head"),
    ] {
      lines += node.store.brokenReferences(node.index, relation).map {
        line("! \(name) \(Wording.quoted($0.string)) is not linked", .bad)
      }
    }
    if !card.departmentPaths.isEmpty {
      lines += [
        "",
        line(
          node.kind == .department ? "Part of" : card.departmentPaths.count > 1 ? "Departments" : "Department", .strong),
      ]
      lines += card.departmentPaths.map { path in
        // The near end of a path says the most, so a long one loses its start.
        var names = path.map(\.name)[...]
        func text() -> String { ((names.count < path.count ? [style.ellipsis] : []) + names).joined(separator: " / ") }
        while names.count > 1, DisplayWidth.of(text()) > width - 2 { names.removeFirst() }
        return line(text(), indent: 2)
      }
    }
    lines += section("Head", node.head.map { [$0] } ?? []) + section("Head of", card.headedDepartments)
    lines += section("Chain of command", card.chain, isCounted: false) + section("Direct reports", card.reports)
    lines += section("Dotted line to", node.dottedLines) + section("Dotted line from", card.dottedReports)
    return lines + section("Peers", card.peers) + section("Sub-departments", card.subdepartments)
      + section("Members", card.members)
  }
}

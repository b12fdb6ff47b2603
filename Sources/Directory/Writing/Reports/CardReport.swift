/// What `orgdir who` prints.
package struct CardReport {
  private let card: Card
  private let node: Node
  /// The values that `--fields` adds, or nil if it was not given.
  private var extras: [(heading: String, value: String)]?

  package init(_ card: Card) {
    self.card = card
    node = card.node
  }

  package init(_ card: Card, fields: FieldList?, in organization: Organization) throws {
    self.init(card)
    guard let fields else { return }
    let seen = node.store.isAbsent(node.index) ? organization.everyone() : organization
    let listing = try seen.listing(Selection(hierarchy: node.kind == .person ? nil : .department))
    var extras: [(heading: String, value: String)] = []
    if let row = listing.forest.items.firstIndex(of: Int32(node.index)) {
      ExtraFields(try fields.resolved(in: node.store), of: listing).forEach(row: row) {
        extras.append(($0.heading, $1.string))
      }
    }
    self.extras = extras
  }

  package func writeJSON(to output: Output) throws { try writeJSON(with: nil, to: output) }

  package func writeJSON(with connection: ConnectionReport?, to output: Output) throws {
    func list(_ nodes: [Node]) -> JSONValue { .list(nodes.map(JSONValue.init(brief:))) }
    let brief = JSONValue.briefMembers
    var members: [(String, JSONValue?)] = [("kind", .text(node.kind.rawValue))]
    members += brief(node)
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
    try JSONValue.object(members + (connection?.members ?? [])).writeLine(to: output)
  }

  /// The card's lines, cut to the style's width. Lists longer than `most` say how many more there are.
  package func lines(style: TextStyle, most: Int = .max) -> [String] {
    CardText(card: card, style: style, mostListed: most).lines(extras: extras ?? [])
  }
}

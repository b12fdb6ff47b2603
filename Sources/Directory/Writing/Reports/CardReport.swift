/// What `orgdir who` prints.
package struct CardReport {
  private let card: Card
  /// The values that `--fields` adds, or nil if it was not given.
  private var extras: [(heading: String, value: String)]?

  private var node: Node { card.node }

  package init(_ card: Card) { self.card = card }

  package init(_ card: Card, fields: FieldList?, in organization: Organization) throws {
    self.init(card)
    guard let fields else { return }
    let seen = node.store.isAbsent(node.index) ? organization.everyone() : organization
    let listing = try seen.listing(Selection(hierarchy: node.kind == .person ? nil : .department))
    var extras: [(heading: String, value: String)] = []
    if let row = listing.forest.items.firstIndex(of: Int32(node.index)) {
      RowCells(try fields.resolved(in: listing.arrangement), of: listing).forEach(row: row) {
        extras.append(($0.heading, $1.string))
      }
    }
    self.extras = extras
  }

  package func writeJSON(with connection: ConnectionReport? = nil, to output: Output) throws {
    var members = [("kind", .text(node.kind.rawValue))] + JSONValue.briefMembers(of: node)
    members += [("email", node.email.map(JSONValue.text)), ("description", node.summary.map(JSONValue.text))]
    let lists: [(key: String, nodes: [Node])]
    if node.kind == .person {
      let departments = card.departmentPaths.map {
        JSONValue.object(JSONValue.briefMembers(of: $0[$0.count - 1]) + [("path", JSONValue(names: $0.dropLast()))])
      }
      members.append(("departments", .list(departments)))
      lists = [
        ("chain", card.chain), ("reports", card.reports), ("dottedManagers", node.dottedLines),
        ("dottedReports", card.dottedReports), ("peers", card.peers), ("heads", card.headedDepartments),
      ]
    } else {
      members += [("path", JSONValue(names: card.departmentPaths.first ?? [])), ("head", JSONValue(brief: node.head))]
      lists = [("subdepartments", card.subdepartments), ("members", card.members)]
    }
    for list in lists { members.append((list.key, JSONValue(briefs: list.nodes))) }
    members.append(("fields", extras.map { .object($0.map { ($0.heading, .text($0.value)) }) }))
    try JSONValue.object(members + (connection?.members ?? [])).writeLine(to: output)
  }

  /// The card's lines, cut to the style's width. Lists longer than `most` say how many more there are.
  package func lines(style: TextStyle, most: Int = .max) -> [String] {
    CardText(card: card, style: style, mostListed: most).lines(extras: extras ?? [])
  }
}

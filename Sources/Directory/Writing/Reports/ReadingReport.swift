/// One of the ways to read the input, with the directory that it gives.
package struct ReadingReport {
  package let rank: Int
  package let score: Double
  /// What it decides, in a sentence.
  package let description: String
  /// What each feature adds to the score, the strongest first.
  package let features: [(name: String, points: Double)]
  package let organization: Organization

  private static let mostFeatures = 4

  package init(
    rank: Int, score: Double, description: String, features: [(name: String, points: Double)],
    organization: Organization
  ) {
    self.rank = rank
    self.score = score
    self.description = description
    self.features = features
    self.organization = organization
  }

  package func writeText(to output: Output) throws {
    let strongest = features.prefix(Self.mostFeatures).map { "\($0.name) (\(Self.rounded($0.points).plainText))" }
    try output.line("Reading \(rank), score \(Self.rounded(score).plainText): \(description.printable)")
    if !strongest.isEmpty { try output.line("  Strongest features: \(strongest.joined(separator: "; "))") }
    for line in try organization.everyone().topOfTree() { try output.line("  " + line) }
  }

  package func writeJSON(to output: Output) throws {
    let roots = try organization.everyone().listing(Selection(level: 0)).count
    let members: [(String, JSONValue?)] = [
      ("rank", .whole(rank)), ("score", .number(Self.rounded(score))), ("reading", .text(description)),
      ("people", .whole(organization.people.count)), ("departments", .whole(organization.departments.count)),
      ("roots", .whole(roots)), ("features", .object(features.map { ($0.name, .number(Self.rounded($0.points))) })),
    ]
    try JSONValue.object(members).writeLine(to: output)
  }

  private static func rounded(_ score: Double) -> Double { (score * 100).rounded() / 100 }
}

extension Organization {
  private static let mostRoots = 4
  private static let mostChildren = 4

  /// A few of the roots of the usual view, each with a few of those below it.
  func topOfTree() throws -> [String] {
    var branches: [(root: String, children: [String])] = []
    for row in try listing(Selection(level: 1)) {
      if row.depth == 0 {
        branches.append((row.node.name, []))
      } else {
        branches[branches.count - 1].children.append(row.node.name)
      }
    }
    let lines = branches.prefix(Self.mostRoots).map { root, children in
      children.isEmpty ? root : "\(root) > \(Wording.list(children, most: Self.mostChildren))"
    }
    let more = branches.count - lines.count
    return lines.map(\.printable) + (more > 0 ? ["and \(Wording.number(more)) more at the top"] : [])
  }

  /// What an analyst wants to know first, as the comments of a mapping file: what the file holds, who counts, the top of
  /// the tree, and each doubt. `naming` spells the remedies.
  package func summary(naming: (Control) -> String) throws -> String {
    let holdings = [
      (people.count, "record of a person or a post", "records of people or posts"),
      (departments.count, "department", "departments"),
    ]
    let counts = holdings.filter { $0.0 > 0 }.map { Wording.count($0, $1, $2) }
    var lines = ["The input has \(counts.isEmpty ? "no records" : counts.joined(separator: ", and "))."]
    if !people.isEmpty { lines.append("\(basis).") }
    lines.append("The top of the tree, by \(defaultHierarchy.rawValue):")
    lines += try topOfTree().map { "  " + $0 }
    lines += assumptions.map { "In doubt: \($0.location): \($0.phrase.text(naming: naming))" }
    if let doubt = doubtAboutHeadcount {
      lines.append("In doubt: \(doubt.cause). \(doubt.advice.text(naming: naming))")
    }
    return lines.map { "# \($0.printable)\n" }.joined() + "\n"
  }
}

/// What `orgdir who --and` prints.
package struct ConnectionReport {
  private let one: Node
  private let other: Node
  private let connection: Connection

  package init(from one: Node, to other: Node) {
    self.one = one
    self.other = other
    connection = Connection(from: one, to: other)
  }

  /// The keys that it adds to the first node's card.
  var members: [(String, JSONValue?)] {
    [
      ("and", JSONValue(brief: other)), ("common", JSONValue(brief: connection.commonManager)),
      ("commonDepartment", JSONValue(brief: connection.commonDepartment)), ("way", JSONValue(briefs: connection.way)),
    ]
  }

  package func writeText(style: TextStyle, to output: Output) throws {
    let way = connection.way
    guard !way.isEmpty else {
      return try output.line("\(one.name) and \(other.name) have no manager and no department in common.".printable)
    }
    let top = way.firstIndex { $0 == connection.commonManager ?? connection.commonDepartment } ?? 0
    for (position, node) in way.enumerated() {
      let arrow = position <= top ? (style.isASCII ? "^ " : "↑ ") : (style.isASCII ? "v " : "↓ ")
      let title = node.titleBesideName.map { "  " + style($0, .dim) } ?? ""
      try output.line((position == 0 ? "  " : arrow) + style(node.name, position == top ? .strong : nil) + title)
    }
    try output.line()
    if let manager = connection.commonManager {
      let steps = Wording.count(way.count - 1, "step")
      try output.line("Lowest common manager: \(manager.name.printable). They are \(steps) apart.")
    }
    if let department = connection.commonDepartment {
      try output.line("Lowest common department: \(department.name.printable).")
    }
  }
}

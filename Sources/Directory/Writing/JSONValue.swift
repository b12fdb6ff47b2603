/// JSON for reports, whose keys keep their order. Rows by the million are written straight to the buffer instead.
enum JSONValue {
  case null
  case flag(Bool)
  case whole(Int)
  case number(Double)
  case text(String)
  case list([JSONValue])
  /// Keys with no value are left out.
  case object([(String, JSONValue?)])

  init(_ text: String?) { self = text.map(JSONValue.text) ?? .null }

  init(names nodes: some Sequence<Node>) { self = .list(nodes.map { .text($0.name) }) }

  /// A node's id, name and title.
  init(brief node: Node) { self = .object(Self.briefMembers(of: node)) }

  static func briefMembers(of node: Node) -> [(String, JSONValue?)] {
    [
      ("id", .text(node.id)), ("name", .text(node.name)), ("title", node.title.map(JSONValue.text)),
      ("vacant", node.isVacant ? .flag(true) : nil), ("inactive", node.isInactive ? .flag(true) : nil),
      ("starting", node.employment == .starting ? .flag(true) : nil),
    ]
  }

  /// Appends the value and a line break.
  func writeLine(to output: Output) throws {
    append(to: output.buffer)
    try output.line()
  }

  func append(to buffer: ByteBuffer) {
    switch self {
    case .null: buffer.append(literal: "null")
    case .flag(let value): buffer.append(literal: value ? "true" : "false")
    case .whole(let value): buffer.append(number: value)
    case .number(let value): buffer.append(value.plainText)
    case .text(let value): buffer.append(json: value)
    case .list(let values):
      buffer.append(literal: "[")
      for (index, value) in values.enumerated() {
        if index > 0 { buffer.append(literal: ",") }
        value.append(to: buffer)
      }
      buffer.append(literal: "]")
    case .object(let members):
      buffer.append(literal: "{")
      for (index, (key, value)) in members.filter({ $1 != nil }).enumerated() {
        if index > 0 { buffer.append(literal: ",") }
        buffer.append(json: key)
        buffer.append(literal: ":")
        value?.append(to: buffer)
      }
      buffer.append(literal: "}")
    }
  }
}

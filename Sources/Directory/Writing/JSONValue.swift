/// A value in a report. The keys of an object keep their order. Rows by the million are written straight to the buffer instead.
enum JSONValue {
  case null
  case flag(Bool)
  case whole(Int)
  case number(Double)
  case text(String)
  case day(Day)
  /// A value that people are shown a mark for, such as `(none)`.
  indirect case marked(String, JSONValue)
  case list([JSONValue])
  /// Keys with no value are left out.
  case object([(String, JSONValue?)])

  init(_ text: String?) { self = text.map(JSONValue.text) ?? .null }

  @inline(never) init(texts: [String]) { self = .list(texts.map(JSONValue.text)) }

  @inline(never) init(numbers: [Int32]) { self = .list(numbers.map { .whole(Int($0)) }) }

  init(names nodes: [Node]) { self.init(texts: nodes.map(\.name)) }

  /// A node's id, name and title.
  @inline(never) init(brief node: Node?) { self = node.map { .object(Self.briefMembers(of: $0)) } ?? .null }

  @inline(never) init(briefs nodes: [Node]) { self = .list(nodes.map(JSONValue.init(brief:))) }

  static func briefMembers(of node: Node) -> [(String, JSONValue?)] {
    [
      ("id", .text(node.id)), ("name", .text(node.name)), ("title", node.title.map(JSONValue.text)),
      ("vacant", node.isVacant ? .flag(true) : nil), ("inactive", node.isInactive ? .flag(true) : nil),
      ("starting", node.employment == .starting ? .flag(true) : nil),
    ]
  }

  /// As a cell has it for a script: plain decimals, ISO dates, and a list as a path.
  var plainText: String {
    switch self {
    case .null, .object: ""
    case .flag(let value): String(value)
    case .whole(let value): String(value)
    case .number(let value): value.plainText
    case .text(let value): value
    case .day(let day): day.description
    case .marked(_, let value): value.plainText
    case .list(let values): values.map(\.plainText).joined(separator: " / ")
    }
  }

  /// The same for people, who see the marks.
  var shownText: String { if case .marked(let mark, _) = self { mark } else { plainText } }

  var unmarked: JSONValue { if case .marked(_, let value) = self { value } else { self } }

  var number: Double? {
    switch self {
    case .whole(let value): Double(value)
    case .number(let value): value
    default: nil
    }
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
    case .day(let day): buffer.append(json: day.description)
    case .marked(_, let value): value.append(to: buffer)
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

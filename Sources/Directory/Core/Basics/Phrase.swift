/// Something that a user can ask for, or say about the input. A program has it as a type or a key, and the command as
/// a flag.
package enum Control: Hashable, Sendable {
  /// A mapping's `KEY=VALUE`.
  case setting(String)
  case format(String)
  case encoding, password, noHeader, root, level, conditions, everyone, search, interpretation, readings,
    plannedConversion

  /// What a program that uses the library knows it as.
  var libraryName: String {
    switch self {
    case .setting(let assignment): "the mapping \(assignment)"
    case .format(let name): "the format \(name)"
    case .encoding: "the mapping encoding=NAME"
    case .password: "Input.withPassword(_:)"
    case .noHeader: "the mapping header=none"
    case .root: "Selection.root"
    case .level: "Selection.level"
    case .conditions: "Selection.conditions"
    case .everyone: "Organization.everyone()"
    case .search: "Selection.query"
    case .interpretation, .readings: "Organization.interpretation"
    case .plannedConversion: "Organization.applying(_:) and converted(to:)"
    }
  }
}

/// Words for a user, with gaps for the controls that they mention. Whoever shows them supplies the names.
///
///     let remedy: Phrase = "Draw a part with \(.root), or pass \(map: "people.id=Key")."
package struct Phrase: Hashable, Sendable, ExpressibleByStringInterpolation, StringInterpolationProtocol {
  private enum Part: Hashable {
    case text(String)
    case control(Control)
  }

  private var parts: [Part] = []

  @inline(never) package init(stringLiteral text: String) { parts = [.text(text)] }
  package init(stringInterpolation: Phrase) { self = stringInterpolation }
  package init(literalCapacity: Int, interpolationCount: Int) {}

  @inline(never) package mutating func appendLiteral(_ text: String) { parts.append(.text(text)) }
  package mutating func appendInterpolation(_ value: some CustomStringConvertible) { appendLiteral(value.description) }
  @inline(never) package mutating func appendInterpolation(_ control: Control) { parts.append(.control(control)) }
  package mutating func appendInterpolation(map assignment: String) { appendInterpolation(.setting(assignment)) }
  @inline(never) package mutating func appendInterpolation(_ other: Phrase) { parts += other.parts }

  package static func + (start: Phrase, end: Phrase) -> Phrase { "\(start)\(end)" }
  package static func += (start: inout Phrase, end: Phrase) { start.parts += end.parts }

  package func text(naming name: (Control) -> String) -> String {
    parts.map { part in
      switch part {
      case .text(let text): text
      case .control(let control): name(control)
      }
    }.joined()
  }

  var libraryText: String { text(naming: \.libraryName) }
}

extension PlanSyntax {
  /// A text as one word, on one line.
  static func spelled(_ text: String) -> String {
    let isPlain =
      !text.isEmpty
      && text.unicodeScalars.allSatisfy { $0.properties.isAlphabetic || "0123456789-_.@:~".unicodeScalars.contains($0) }
    guard !isPlain else { return text }
    let inner = text.unicodeScalars.map { $0 == "\"" ? "\"\"" : Character($0).isNewline ? " " : String($0) }
    return "\"" + inner.joined() + "\""
  }

  /// A step as the line that reads as it. For people to read, `node` and `setting` may word its parts otherwise.
  static func line(
    of action: Plan.Step.Action, node: (String) -> String = spelled, text: (String) -> String = spelled,
    setting: (Plan.Step.Setting) -> String = { "\(spelled($0.field))=\(spelled($0.value))" }
  ) -> String {
    let words: [String] =
      switch action {
      case .move(let mover, let target): ["move", node(mover), "to", node(target)]
      case .moveTeam(let manager, let target): ["move team", node(manager), "to", node(target)]
      case .merge(let merged, let target): ["merge", node(merged), "into", node(target)]
      case .remove(let removed): ["remove", node(removed)]
      case .removeTeam(let top): ["remove team", node(top)]
      case .set(let subject, let settings): ["set", node(subject)] + settings.map(setting)
      case .add(let newcomer, let name, let place, let settings):
        ["add", newcomer.rawValue, text(name)] + (place.map { ["to", node($0)] } ?? []) + settings.map(setting)
      case .unreadable(let reason): ["#", reason]
      }
    return words.joined(separator: " ")
  }
}

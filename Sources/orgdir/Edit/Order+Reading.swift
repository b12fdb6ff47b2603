import Directory

extension PlanEditor.Order {
  /// Reads what the page sends, such as `move?node=3&to=7`. Fields are `field0` and `value0`, and so on.
  init?(named name: String, arguments: (String) -> String?) {
    let node = arguments("node").flatMap { Int($0) }
    let target = arguments("to").flatMap { Int($0) }
    let withTeam = arguments("team") == "true"
    var settings: [Plan.Step.Setting] = []
    while let field = arguments("field\(settings.count)") {
      settings.append((field, arguments("value\(settings.count)") ?? ""))
    }
    switch (name, node, target) {
    case ("look", _, _): self = .look
    case ("undo", _, _): self = .undo
    case ("redo", _, _): self = .redo
    case ("move", let node?, let target?): self = .step(.move(node, to: target, withTeam: withTeam))
    case ("remove", let node?, _): self = .step(.remove(node, withTeam: withTeam))
    case ("set", let node?, _) where !settings.isEmpty: self = .step(.set(node, settings: settings))
    case ("add", _, _):
      guard let newcomer = arguments("kind").flatMap(Plan.Step.Newcomer.init) else { return nil }
      self = .step(.add(newcomer, name: arguments("name") ?? "", to: target, settings: settings))
    default: return nil
    }
  }
}

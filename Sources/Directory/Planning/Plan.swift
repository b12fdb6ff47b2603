/// Steps that change a directory, each of which sees those before it. ``Organization/applying(_:)`` takes them.
///
///     move "Alice Chen" to "Amara Nwosu"
///     add vacancy "Data Lead" to Engineering pay=90000
public struct Plan: Sendable {
  /// One change. Nodes are named as ``Organization/node(named:)`` takes them.
  public struct Step: Sendable {
    package typealias Setting = (field: String, value: String)

    package enum Newcomer: String { case department, person, vacancy }

    enum Action {
      case move(String, to: String)
      case moveTeam(String, to: String)
      case merge(String, into: String)
      case add(Newcomer, name: String, to: String?, settings: [Setting])
      case set(String, settings: [Setting])
      case remove(String)
      case removeTeam(String)
      /// A line that is no step, and why.
      case unreadable(String)
    }

    let action: Action
    /// Where it is written, if it is.
    var place: SourceLocation?

    /// Gives a person a new manager or department, or a department a new parent. A person keeps their reports, who
    /// stay in their own departments.
    public static func move(_ node: String, to destination: String) -> Step {
      Step(action: .move(node, to: destination))
    }

    /// Moves a person to a department, with all below them who are in theirs or in a unit below it. To a person, it is
    /// to that manager and that manager's department.
    public static func moveTeam(of person: String, to destination: String) -> Step {
      Step(action: .moveTeam(person, to: destination))
    }

    /// Removes a department or a person, and gives what was below it to another.
    public static func merge(_ node: String, into other: String) -> Step { Step(action: .merge(node, into: other)) }

    /// Adds a department, under another or at the top.
    public static func addDepartment(_ name: String, to parent: String? = nil, fields: [String: String] = [:]) -> Step {
      Step(action: .add(.department, name: name, to: parent, settings: settings(fields)))
    }

    /// Adds a person to a department, or to a manager and that manager's department.
    public static func addPerson(_ name: String, to place: String? = nil, fields: [String: String] = [:]) -> Step {
      Step(action: .add(.person, name: name, to: place, settings: settings(fields)))
    }

    /// Adds an unfilled post, which goes by its title.
    public static func addVacancy(_ title: String, to place: String? = nil, fields: [String: String] = [:]) -> Step {
      Step(action: .add(.vacancy, name: title, to: place, settings: settings(fields)))
    }

    /// Gives fields new values. An empty value clears one.
    public static func set(_ node: String, fields: [String: String]) -> Step {
      Step(action: .set(node, settings: settings(fields)))
    }

    /// Removes a node. What was below it goes up.
    public static func remove(_ node: String) -> Step { Step(action: .remove(node)) }

    /// Removes a node and all below it.
    public static func removeTeam(of node: String) -> Step { Step(action: .removeTeam(node)) }

    private static func settings(_ fields: [String: String]) -> [Setting] {
      fields.sorted { $0.key < $1.key }.map { ($0.key, $0.value) }
    }
  }

  /// The steps, in order.
  public var steps: [Step]

  /// The number of the line that the last step was read from.
  package var lastLine: Int? { steps.last?.place?.line }

  /// A plan of these steps.
  public init(steps: [Step] = []) { self.steps = steps }

  /// Reads a plan's text. A line that is no step is reported when the plan is applied, with any that do not fit.
  ///
  /// - Throws: ``DirectoryError``, if the input cannot be read.
  public init(reading input: Input) throws {
    let lines = try input.lines()
    steps = []
    for (index, line) in lines.enumerated() {
      guard let action = PlanSyntax.action(in: line) else { continue }
      steps.append(Step(action: action, place: SourceLocation(file: input.name).at(line: index + 1)))
      try DirectoryError.naming(input.name) { try Limit.steps.check(steps.count, line: index + 1) }
    }
  }
}

extension Plan.Step.Action {
  var settings: [Plan.Step.Setting] {
    switch self {
    case .add(_, _, _, let settings), .set(_, let settings): settings
    default: []
    }
  }

  /// The words that name the nodes which it is about.
  var nodes: [String] {
    switch self {
    case .move(let node, let other), .moveTeam(let node, let other), .merge(let node, let other): [node, other]
    case .add(_, _, let place, _): [place].compactMap { $0 }
    case .set(let node, _), .remove(let node), .removeTeam(let node): [node]
    case .unreadable: []
    }
  }
}

/// Why a step cannot be read or taken.
struct StepFault: Error {
  let reason: String

  init(_ reason: String) { self.reason = reason }
}

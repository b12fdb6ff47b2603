/// Carries a plan on. Each further step is about nodes, is tried at once, and comes back as a line that names them.
///
/// A node's number is that of the directory that the plan starts from, and newcomers follow.
package struct PlanWriter {
  /// A step, with its nodes by number.
  package enum Request {
    case move(Int, to: Int, withTeam: Bool)
    case add(Plan.Step.Newcomer, name: String, to: Int?, settings: [Plan.Step.Setting])
    case set(Int, settings: [Plan.Step.Setting])
    case remove(Int, withTeam: Bool)

    fileprivate var nodes: [Int] {
      switch self {
      case .move(let node, let target, _): [node, target]
      case .add(_, _, let place, _): [place].compactMap(\.self)
      case .set(let node, _), .remove(let node, _): [node]
      }
    }
  }

  /// Each step so far in words, with names for ids.
  package private(set) var descriptions: [String] = []
  private let source: Organization
  private var taker: StepTaker
  private let showsValue: (_ field: String) -> Bool

  /// - Parameter showsValue: Whether a description may have what a step sets a field to.
  package init(continuing plan: Plan, on source: Organization, showsValue: @escaping (String) -> Bool = { _ in true })
    throws
  {
    self.source = source
    self.showsValue = showsValue
    taker = StepTaker(on: source)
    var descriptions: [String] = []
    try taker.take(plan) { descriptions.append($0.description(of: $1, showsValue: showsValue)) }
    self.descriptions = descriptions
  }

  /// The number that the next newcomer gets.
  package var nodeCount: Int { taker.revision.count }

  /// The directory as the steps so far leave it.
  package func result() throws -> Organization { try source.revised(by: taker.revision) }

  /// Takes a step, and returns its line. If it does not fit, the error says why, and a part of it may have been taken.
  package mutating func take(_ request: Request) throws -> String {
    do throws(StepFault) {
      prepare(toName: request.nodes)
      let action = try action(for: request)
      let line = PlanSyntax.line(of: action)
      let description = taker.description(of: action, showsValue: showsValue)
      let names = request.nodes.map(taker.revision.name)
      try taker.take(PlanSyntax.action(in: line.tidied) ?? action, at: SourceLocation(file: "plan"))
      descriptions.append(description)
      let isPlain = names.allSatisfy { line.contains(PlanSyntax.spelled($0)) }
      return isPlain ? line : "\(line)  # \(names.joined(separator: " to ").printable)"
    } catch {
      throw DirectoryError(.invalidRequest, error.reason.printable, remedy: "")
    }
  }

  /// Looks these nodes up together, which takes one search of the directory in place of one for each.
  mutating func prepare(toName nodes: some Sequence<Int>) {
    taker.lookup.learn(nodes.flatMap { spellings(of: $0).prefix(1) })
  }

  /// How a step can name a node, and no other.
  mutating func reference(to node: Int) throws(StepFault) -> String {
    for spelling in spellings(of: node) {
      taker.lookup.learn([spelling])
      if (try? taker.lookup.node(spelling)) == node { return spelling }
    }
    let name = Wording.quoted(taker.revision.name(node))
    throw StepFault("\(name) cannot be told from another record; give each an id of its own in the file")
  }

  /// The best comes first. An id that orgdir made is last, since it means nothing to a reader.
  private func spellings(of node: Int) -> [String] {
    let revision = taker.revision
    let id = revision.id(node)
    let name = revision.name(node)
    let ids = [id, "\(revision.kind(node).rawValue):\(id)"]
    let others = [name, revision.text(.email, of: node), NodeFinder.label(name: name, id: id)]
    let spellings = id.withBytes(MadeIDs.isMade) ? others + ids : ids + others
    return spellings.filter { !$0.isEmpty && $0 == $0.printable }
  }

  private mutating func action(for request: Request) throws(StepFault) -> Plan.Step.Action {
    switch request {
    case .move(let node, let target, let withTeam):
      let isPerson = taker.revision.kind(node) == .person
      guard isPerson || taker.revision.kind(target) == .department else {
        throw StepFault("a department goes under a department, and not under a person")
      }
      let (mover, destination) = (try reference(to: node), try reference(to: target))
      return withTeam && isPerson ? .moveTeam(mover, to: destination) : .move(mover, to: destination)
    case .add(let newcomer, let name, let place, let settings):
      guard let place else { return .add(newcomer, name: name, to: nil, settings: settings) }
      return .add(newcomer, name: name, to: try reference(to: place), settings: settings)
    case .set(let node, let settings): return .set(try reference(to: node), settings: settings)
    case .remove(let node, let withTeam):
      let removed = try reference(to: node)
      return withTeam ? .removeTeam(removed) : .remove(removed)
    }
  }
}

extension StepTaker {
  /// A step that is about to be taken, as in `Move Ana Li to Sales`.
  fileprivate func description(of action: Plan.Step.Action, showsValue: (String) -> Bool) -> String {
    func name(_ reference: String) -> String { (try? lookup.node(reference)).map(revision.name) ?? reference }
    let line = PlanSyntax.line(of: action, node: name, text: \.self) { field, value in
      let isLink = Relation.all.contains { $0.fieldName == field }
      return "· \(field): \(value.isEmpty ? "none" : isLink ? name(value) : showsValue(field) ? value : "…")"
    }
    return line.prefix(1).uppercased() + line.dropFirst()
  }
}

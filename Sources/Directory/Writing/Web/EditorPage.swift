import Platform
import Synchronization

/// The web page as the editor of a plan. Its document has today's directory. After each step it is sent the trees, the
/// figures, and only those nodes that differ from today's, as the JSON that Page/plan.js describes.
package final class EditorPage: Sendable {
  /// What the page is to show of a planned directory.
  package struct State: Sendable {
    /// For each node of the page, its number in the plan.
    package let numbers: [Int]
    fileprivate let members: [UInt8]

    package func json(version: Int, file: String, steps: [String], canRedo: Bool, refusal: String?) throws -> [UInt8] {
      let plan = JSONValue.object([
        ("version", .whole(version)), ("file", .text(file)), ("steps", JSONValue(texts: steps)),
        ("canRedo", .flag(canRedo)), ("refusal", refusal.map(JSONValue.text)),
      ])
      return try Output.bytes { $0.write(#"{"plan":"#, plan) } + members + "}".utf8
    }
  }

  package let document: [UInt8]
  private let today: Organization
  private let hierarchy: Hierarchy
  private let measures: [PivotTable.Measure]
  private let options: ExportOptions
  /// For each of today's nodes, its index in the document, or -1.
  private let places: [Int32]
  private let shownFields: Set<String>
  private let todaysFigures = Mutex<[Hierarchy: GroupShapes]>([:])

  package init(of today: Organization, hierarchy: Hierarchy?, measures: [PivotTable.Measure], options: ExportOptions)
    throws
  {
    self.today = today
    self.hierarchy = hierarchy ?? today.defaultHierarchy
    self.measures = measures
    self.options = options
    let format = try PageFormat(today.listing(Selection(hierarchy: hierarchy)), options: options)
    places = format.contents.numbers
    let usual = [Role.id, .name, .title, .email, .description, .vacant, .inactive, .assistant].map(\.rawValue)
    shownFields = Set((usual + format.extras.fields.map(\.heading)).map(\.matchKey))
    document = try Output.bytes { output in
      output.basis = today.basis.statement(isOfPart: true)
      try format.writeDocument(isEditor: true, to: output)
    }
    _ = try figures(ofTodayBy: self.hierarchy)
  }

  /// Whether a field's values may reach the page.
  package func shows(_ field: String) -> Bool { shownFields.contains(field.matchKey) }

  package func state(of planned: Organization, by asked: Hierarchy?) throws -> State {
    guard let lineage = planned.lineage else { preconditionFailure("it is not the result of a plan") }
    let hierarchy = asked ?? self.hierarchy
    let pairing = Pairing(to: planned.store, successors: lineage.successors)
    let halves = inParallel(2) { half in
      Result {
        try half == 0
          ? directory(of: planned, by: hierarchy, lineage: lineage, pairing: pairing)
          : figures(of: planned, by: hierarchy, pairing: pairing)
      }
    }
    let first = try halves[0].get()
    return State(numbers: first.numbers, members: first.members + (try halves[1].get().members))
  }

  private func figures(ofTodayBy hierarchy: Hierarchy) throws -> GroupShapes {
    if let known = todaysFigures.withLock({ $0[hierarchy] }) { return known }
    let shapes = try GroupShapes(of: today, selection: Selection(hierarchy: hierarchy), measures: measures)
    todaysFigures.withLock { $0[hierarchy] = shapes }
    return shapes
  }

  private func figures(of planned: Organization, by hierarchy: Hierarchy, pairing: Pairing) throws -> State {
    let after = try GroupShapes(of: planned, selection: Selection(hierarchy: hierarchy), measures: measures)
    let impact = Impact(from: try figures(ofTodayBy: hierarchy), to: after, pairing: pairing)
    return State(numbers: [], members: try Output.bytes { $0.write(#","figures":"#, impact.json(measures: measures)) })
  }

  private func directory(of planned: Organization, by hierarchy: Hierarchy, lineage: Lineage, pairing: Pairing) throws
    -> State
  {
    let format = try PageFormat(planned.listing(Selection(hierarchy: hierarchy)), options: options)
    let (old, new) = (today.store, planned.store)
    let newcomers = Dictionary(zip(lineage.newcomers.map(Int.init), old.count...)) { first, _ in first }
    let nodes = format.contents.nodes
    var marks: [JSONValue] = []
    var unchanged = [Int32](repeating: -1, count: nodes.count)
    for (index, node) in nodes.enumerated() {
      let twin = pairing.oldNode(of: node)
      let isEdited = twin.map(lineage.edited.contains) ?? true
      let hasMoved = twin.map { Self.hasMoved($0, in: old, to: node, in: new, pairing: pairing) } ?? false
      if isEdited || hasMoved {
        marks.append(.list([.whole(index), .text(twin == nil ? "added" : hasMoved ? "moved" : "changed")]))
      }
      // An added field may follow from others' values, as a manager's name does.
      guard let twin, !isEdited, options.fields == nil, old.isAbsent(twin) == new.isAbsent(node) else { continue }
      unchanged[index] = places[twin]
    }
    // Dotted lines and heads are written as indices, which shift.
    let linked =
      new.links.extras.map { Int($0.node) } + old.links.extras.compactMap { pairing.newNode(of: Int($0.node)) }
    for index in linked.map({ Int(format.contents.numbers[$0]) }) where index >= 0 { unchanged[index] = -1 }
    let removed = places.indices.filter { places[$0] >= 0 && lineage.successors[$0] < 0 }.map { places[$0] }

    let members = try Output.bytes { output in
      output.write(#","marks":"#, .list(marks))
      output.write(#","removed":"#, JSONValue(numbers: removed))
      output.write(#","origins":"#, numbers: nodes.map { pairing.oldNode(of: $0).map { places[$0] } ?? -1 })
      try format.writeChanges(of: nodes.indices.filter { unchanged[$0] < 0 }, to: output)
    }
    return State(numbers: nodes.map { pairing.oldNode(of: $0) ?? newcomers[$0] ?? -1 }, members: members)
  }

  private static func hasMoved(_ twin: Int, in old: Store, to node: Int, in new: Store, pairing: Pairing) -> Bool {
    func differs(_ before: Int32, _ after: Int32) -> Bool {
      before < 0 ? after >= 0 : pairing.newNode(of: Int(before)) != Int(after)
    }
    return differs(old.links.parents[twin], new.links.parents[node])
      || (twin < old.people.count && differs(old.links.managers[twin], new.links.managers[node]))
  }
}

extension Impact {
  /// More would not be read, and `diff --plan` has them all.
  private static let mostGroupsShown = 50

  /// For the whole and for each group, every figure before and after, as people read it.
  fileprivate func json(measures: [PivotTable.Measure]) -> JSONValue {
    let shown = groups.prefix(Self.mostGroupsShown + 1)
    let values = measures.indices.map { index in shown.flatMap { [$0.before.values[index], $0.after.values[index]] } }
    let styles = zip(measures, values).map { $0.style(for: $1) }
    func texts(_ figures: GroupShapes.Figures) -> JSONValue {
      let own = zip(figures.values, styles).map { $0.number.map($1.text) ?? $0.cell.shownText }
      return JSONValue(texts: figures.shape.indices.map { figures.shape[$0].readableText } + own)
    }
    let rows = shown.map { group in
      let name = group.node.map { $0.kind == .person ? "Below \($0.name)" : $0.name }
      return JSONValue.object([
        ("name", .text(name ?? "Everyone")), ("before", texts(group.before)), ("after", texts(group.after)),
      ])
    }
    let headings = Self.shapeNames.map(\.asHeading) + zip(measures, values).map { $0.heading(for: $1) }
    return .object([
      ("headings", JSONValue(texts: headings)), ("groups", .list(rows)), ("more", .whole(groups.count - shown.count)),
    ])
  }
}

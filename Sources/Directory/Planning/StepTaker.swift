/// Takes the steps of a plan, one after another.
struct StepTaker {
  let revision: Revision
  var lookup: PlanLookup
  private let words: StatusWords
  private var fields = ByKind<[String: Result<PlannedField, StepFault>]> { _ in [:] }
  private var spellings = ByKind<[Int: ColumnSpelling]> { _ in [:] }
  private var ids = NewcomerIDs()

  private static let mostFaultsListed = 1000

  init(on organization: Organization) {
    revision = Revision(of: organization.wholeStore.marked(on: organization.store.day))
    lookup = PlanLookup(in: revision)
    words = organization.form.statusWords
  }

  /// Throws one error that names every step that does not fit. `beforeEach` sees things as each step finds them.
  mutating func take(_ plan: Plan, beforeEach: (StepTaker, Plan.Step.Action) -> Void = { _, _ in }) throws {
    try Limit.steps.check(plan.steps.count)
    let settings = plan.steps.flatMap(\.action.settings)
    let named = settings.filter { mayNameNode($0) }.map(\.value)
    lookup.learn(plan.steps.flatMap(\.action.nodes) + named)
    for setting in settings where setting.field.matchKey == Role.id.rawValue { ids.note(setting.value) }
    var faults: [(place: SourceLocation, reason: String)] = []
    for (index, step) in plan.steps.enumerated() {
      let place = step.place ?? SourceLocation(file: "plan").at(line: index + 1)
      beforeEach(self, step.action)
      do { try take(step.action, at: place) } catch { faults.append((place, error.reason.printable)) }
    }
    guard let first = faults.first else { return }
    let others = faults.dropFirst().prefix(Self.mostFaultsListed).map { "\($0.place): \($0.reason)" }
    let those = faults.count == 1 ? "that step" : "those \(Wording.number(faults.count)) steps"
    throw DirectoryError(
      .invalidRequest, ([first.reason] + others).joined(separator: "\n"),
      remedy: "Nothing is changed. Mend or remove \(those).", file: first.place.file, line: first.place.line)
  }

  private mutating func mayNameNode(_ setting: Plan.Step.Setting) -> Bool {
    Node.Kind.both.contains { kind in
      let field = try? field(named: setting.field, kind: kind)
      if case .link = field { return true }
      return field == .own(.id)
    }
  }

  mutating func take(_ action: Plan.Step.Action, at place: SourceLocation) throws(StepFault) {
    switch action {
    case .unreadable(let reason): throw StepFault(reason)
    case .move(let reference, let destination):
      let mover = try lookup.node(reference)
      let target = try lookup.node(destination, kind: revision.kind(mover) == .department ? .department : nil)
      try revision.link(mover, to: target, as: revision.kind(target).upwardRelation)
    case .moveTeam(let reference, let destination):
      let manager = try lookup.node(reference, kind: .person)
      let target = try lookup.node(destination)
      let isToManager = revision.kind(target) == .person
      if isToManager { try revision.link(manager, to: target, as: .manager) }
      try revision.moveTeam(of: manager, to: isToManager ? revision.parent(target, by: .department) : target)
    case .merge(let reference, let other):
      let merged = try lookup.node(reference)
      let target = try lookup.node(other, kind: revision.kind(merged))
      try revision.remove(merged, mergingInto: target)
    case .remove(let reference): try revision.remove(lookup.node(reference))
    case .removeTeam(let reference): try revision.removeTeam(of: lookup.node(reference))
    case .set(let reference, let settings):
      let subject = try lookup.node(reference)
      for setting in settings { try apply(setting, to: subject) }
    case .add(let newcomer, let name, let destination, let settings):
      try add(newcomer, named: name.tidied, to: destination, settings: settings, at: place)
    }
  }

  private mutating func add(
    _ newcomer: Plan.Step.Newcomer, named name: String, to destination: String?, settings: [Plan.Step.Setting],
    at place: SourceLocation
  ) throws(StepFault) {
    guard !name.isEmpty else { throw StepFault("the name is empty") }
    let kind: Node.Kind = newcomer == .department ? .department : .person
    let target = Result { () throws(StepFault) -> Int? in
      guard let destination else { return nil }
      return try lookup.node(destination, kind: kind == .department ? kind : nil)
    }
    // It is added even if its place is unknown, so that later steps are not blamed for that.
    let hasOwnID = settings.contains { (try? field(named: $0.field, kind: kind)) == .own(.id) }
    let id = hasOwnID ? "" : ids.next(for: kind, in: revision.store)
    let added = revision.add(Revision.Newcomer(kind: kind, place: place, id: id))
    lookup.note(id, of: added)
    setOwn(newcomer == .vacancy ? .title : .name, of: added, to: name)
    if newcomer == .vacancy { revision.set(.flag(.vacant), of: added, to: "true") }
    if let target = try target.get() {
      let isManager = revision.kind(target) == .person
      let department = isManager ? revision.parent(target, by: .department) : target
      try revision.link(added, to: department, as: .department)
      if isManager { try revision.link(added, to: target, as: .manager) }
    }
    for setting in settings { try apply(setting, to: added) }
  }

  private mutating func setOwn(_ role: Role, of node: Int, to value: String) {
    revision.set(.own(role), of: node, to: value)
    lookup.note(value, of: node)
  }

  private mutating func apply(_ setting: Plan.Step.Setting, to subject: Int) throws(StepFault) {
    let kind = revision.kind(subject)
    let value = setting.value.tidied
    let field = try field(named: setting.field, kind: kind)
    if mayNameNode(setting) { lookup.learn([value]) }
    switch field {
    case .own(let role):
      if role == .id { try refuseTaken(id: value, for: subject) }
      setOwn(role, of: subject, to: value)
    case .link(let relation):
      let targetKind: Node.Kind = relation == .department ? .department : relation == .dotted ? kind : .person
      let target: Int? = if value.isEmpty { nil } else { try lookup.node(value, kind: targetKind) }
      try revision.link(subject, to: target, as: relation)
    case .flag:
      let isSet = words.yes.contains(value.matchKey)
      guard isSet || value.isEmpty || words.no.contains(value.matchKey) else {
        throw StepFault("\(setting.field) is true or false")
      }
      revision.set(field, of: subject, to: String(isSet))
    case .column(let column):
      if ColumnSpelling.showsHabit(value) { try spelling(ofColumn: column, kind: kind).check(value) }
      revision.set(field, of: subject, to: value)
    }
  }

  private mutating func field(named name: String, kind: Node.Kind) throws(StepFault) -> PlannedField {
    if let known = fields[kind][name] { return try known.get() }
    let field = Result { [store = revision.store] () throws(StepFault) in
      try PlannedField(named: name, kind: kind, in: store)
    }
    fields[kind][name] = field
    return try field.get()
  }

  private mutating func spelling(ofColumn column: Int, kind: Node.Kind) -> ColumnSpelling {
    let spelling = spellings[kind][column] ?? ColumnSpelling(of: column, kind: kind, in: revision.store)
    spellings[kind][column] = spelling
    return spelling
  }

  private func refuseTaken(id: String, for subject: Int) throws(StepFault) {
    guard !id.isEmpty else { throw StepFault("an id cannot be empty") }
    guard let holder = try? lookup.node(id, kind: revision.kind(subject)), holder != subject,
      revision.id(holder) == id
    else { return }
    throw StepFault("\(Wording.quoted(revision.name(holder))) has the id \(Wording.quoted(id)) already")
  }
}

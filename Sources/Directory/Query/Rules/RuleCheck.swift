/// Finds who breaks a user's rules.
final class RuleCheck {
  private(set) var problems: [Problem] = []
  private(set) var notes: [String] = []

  private let organization: Organization
  private let store: Store
  private let selection: Selection
  private let isChosen: [Bool]

  init(_ rules: [Rule], of organization: Organization, selection: Selection) throws {
    self.organization = organization
    self.selection = selection
    store = organization.store
    isChosen = try organization.nodes(chosenBy: selection, notes: &notes)
    for rule in rules.distinct() {
      switch rule.demand {
      case .value(let field): try require(field)
      case .uniqueValue(let field): try requireUnique(field)
      case .absence(let condition): try forbid(condition)
      }
    }
  }

  /// A rule is for people, or for departments if only they have the field.
  private func isOfPeople(_ path: FieldPath) -> Bool { store.people.count > 0 && path.applies(to: .person, in: store) }

  private func subjects(of path: FieldPath) -> [Int] {
    guard isOfPeople(path) else { return store.nodes(of: .department).filter { isChosen[$0] } }
    return store.nodes(of: .person).filter { isChosen[$0] && store.isCounted($0) }
  }

  private func values(of field: String) throws -> NodeValues {
    try NodeValues(try FieldPath(field, in: store), named: field, of: organization, hierarchy: selection.hierarchy)
  }

  private func require(_ field: String) throws {
    let values = try values(of: field)
    for node in subjects(of: values.cells.path)
    where values.values(of: node).allSatisfy({ $0.withBytes(NearMiss.isNull) }) {
      add(.requiredField, field: field, node: node, "has no \(field)")
    }
  }

  private func requireUnique(_ field: String) throws {
    let values = try values(of: field)
    var seen = TextSet()
    var holders: [Int] = []
    for node in subjects(of: values.cells.path) {
      let own = values.values(of: node).filter { !$0.withBytes(NearMiss.isNull) }
      let firsts = own.map { value in
        let (number, isNew) = value.lowercased().withBytes { seen.insert($0) }
        if isNew { holders.append(node) }
        return holders[number]
      }
      guard let first = firsts.first(where: { $0 != node }) else { continue }
      add(
        .duplicateValue, field: field, node: node,
        "has the same \(field) as \(store.label(first)) at \(store.location(first))")
    }
  }

  private func forbid(_ condition: Condition) throws {
    let reading = try condition.reading(in: store)
    let survey = try reading.formula.map { try FormulaSurvey(of: $0, by: FieldResolver(store: store)) }
    let path =
      try survey.map { $0.paths.first(where: isOfPeople) ?? $0.paths.first ?? FieldPath(.name) }
      ?? FieldPath(reading.field, in: store)
    let hierarchy = isOfPeople(path) ? selection.hierarchy : .department
    let arrangement = try Arrangement(Selection(hierarchy: hierarchy, conditions: [condition]), of: organization)
    // The notes quote the cells that cannot be read, which may be private.
    if !arrangement.notes.isEmpty {
      notes.append(
        "some cells cannot be held against \(reading.text); to list them, use it as a condition on the rows")
    }
    let passes = arrangement.chosenNodes
    for node in subjects(of: path) where passes[node] {
      add(.forbiddenValue, field: reading.text, node: node, "is against the rule that forbids \(reading.text)")
    }
  }

  private func add(_ code: Problem.Code, field: String, node: Int, _ fault: String) {
    problems.append(
      Problem(
        severity: .error, code: code, location: store.location(node), node: store.node(node), affectedCount: 0,
        phrase: "\(store.label(node)) \(fault)", field: field,
        cause: code == .duplicateValue ? nil : "\(code) \(field)"))
  }
}

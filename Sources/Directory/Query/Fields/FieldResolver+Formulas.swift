/// The fields that are worked out: those that a user defines, and expressions in the place of a name.
extension FieldResolver {
  /// A name with one of these may be an expression. With nothing but hyphens, it is first tried as a heading.
  private static let signs = "[(*/+<>=×÷"

  /// A definition wins over a column, unless the column's own heading is typed just as the file has it.
  func definition(named name: String) -> FieldPath? {
    let definitions = store.conventions.reckoning.definitions
    guard let found = definitions.isEmpty ? nil : definitions[name.matchKey] else { return nil }
    let isOthers = DerivedNames.reserved.contains(name) || store.fieldNames(includingAbsorbed: true).contains(name)
    guard found.name == name || !isOthers else { return nil }
    return FieldPath(leaf: .formula(found.formula))
  }

  /// The expression that a name is, if it is no heading, and names only fields that there are. So `pay/fte` is not
  /// the column `Pay FTE`.
  func expression(_ name: String, mayBeHyphenated: Bool) -> FieldPath? {
    guard name.contains(where: { Self.signs.contains($0) || (mayBeHyphenated && $0 == "-") }), !isHeading(name),
      let formula = try? Formula(parsing: name), case .call = formula.expression,
      formula.expression.fields.allSatisfy(isKnown)
    else { return nil }
    return FieldPath(leaf: .formula(formula))
  }

  /// Throws what is wrong with a name that is plainly meant as an expression.
  func explain(expression name: String) throws {
    let opensCall = (Function.all.map(\.name) + Aggregate.all.map(\.name)).contains { name.hasPrefix($0 + "(") }
    guard name.contains(where: Self.signs.contains) else { return }
    let formula = opensCall || name.contains("[") ? try Formula(parsing: name) : try? Formula(parsing: name)
    guard let formula, formula.expression.fields.contains(where: isKnown) || opensCall else { return }
    _ = try FormulaSurvey(of: formula, by: self)
  }

  /// The field that a name in a formula means.
  func path(named name: String, at place: Int, in formula: Formula) throws -> FieldPath {
    let isDefined = store.conventions.reckoning.definitions[FullTime.name] != nil
    if name == FullTime.name, !isDefined, let column = store.people.fieldsOfRoles[.fte]?.first {
      return FieldPath(column: column, of: .person)
    }
    if let path = try find(name) { return path }
    let unknown = unknownField(name)
    throw formula.mistake(at: place, unknown.cause, remedy: unknown.advice)
  }

  /// The fields that `--sum A+B` adds: one, if that is a heading or takes more than adding.
  func names(ofAmounts text: String) throws -> [String] {
    let parts = ExpressionParser().value(text).fields
    guard let whole = try find(text) else { return parts }
    guard case .formula = whole.leaf, definition(named: text) == nil else { return [text] }
    let arePlain = try parts.allSatisfy { try find($0) != nil && expression($0, mayBeHyphenated: true) == nil }
    return arePlain ? parts : [text]
  }

  /// The field with its values worked out, if it needs that. So does an amount that is converted, or added up from
  /// several rows of a sheet.
  func computing(_ path: FieldPath, named name: String, in arrangement: Arrangement?) throws -> FieldPath {
    guard let formula = formula(for: path, named: name) else { return path }
    let survey = try FormulaSurvey(of: formula, by: self)
    let subjects = NodeSubjects(of: arrangement ?? Arrangement(of: store, needsTree: survey.needsTree()))
    let field = try subjects.field(of: formula, named: name)
    let isConverted = field.column.units.all.contains { $0.currency != nil } && store.conventions.reckoning.rates != nil
    if case .source = path.leaf, !isConverted, field.column.parts.isEmpty { return path }
    return FieldPath(leaf: .computed(field))
  }

  private func formula(for path: FieldPath, named name: String) -> Formula? {
    let bare = Formula(text: name, expression: .field(name))
    if case .formula(let formula) = path.leaf { return path.steps.isEmpty ? formula : bare }
    guard case .source(let person, let department) = path.leaf, Self.nameInSource(name) == nil else { return nil }
    let isAdded = [(person, store.people), (department, store.departments)].contains { column, table in
      column.flatMap { table.join(holding: $0)?.addedFields.contains($0) } == true
    }
    guard isAdded || store.conventions.reckoning.rates != nil else { return nil }
    let cells = FieldCells(path, named: name, in: store)
    return cells.holdsAmounts && cells.type == .number ? bare : nil
  }

  private func isKnown(_ name: String) -> Bool {
    Expression.field(name).isKeyword || name == FullTime.name || (try? find(name)) != nil
  }

  func isHeading(_ name: String) -> Bool {
    func spelling(_ name: String) -> String { name.lowercased().filter { !$0.isWhitespace } }
    let wanted = spelling(name)
    return store.fieldNames(includingAbsorbed: true).contains { spelling($0) == wanted }
  }
}

/// Finds the columns that are headed as references, and takes the one that is chosen.
extension RoleSearch {
  /// Ids come first, and names last.
  private static let referenceOrder: [HeadingMeaning.Attribute?] = [
    .id, .postID, .path, nil, .email, .login, .distinguishedName, .fullName, .name, .label, .privateID, .description,
  ]
  private static let mostReferences = 8

  /// The fields that may refer to such subjects, each with any that take its place in other rows.
  func references(to subjects: [HeadingMeaning.Subject], partial: Bool = false) -> [Assignment] {
    let about = fields.hinting { $0.subject.map(subjects.contains) == true && $0.isPartial == partial }
    let usable = about.filter { !$0.profile.holds(.flag, .date) && !($0.profile.isEmpty && $0.isFalseThroughout) }
    let found = Self.referenceOrder.flatMap { attribute in usable.filter { $0.meaning?.attribute == attribute } }
      .prefix(Self.mostReferences)
    return found.compactMap { field in Assignment(firstOf: [field] + found.filter { $0.index != field.index }) }
  }

  /// `Manager First Name` and `Manager Last Name` together.
  func splitNames(of subject: HeadingMeaning.Subject) -> [Assignment] {
    func part(_ attribute: HeadingMeaning.Attribute) -> Field? {
      fields.hinting { $0.subject == subject && $0.attribute == attribute }.first
    }
    guard part(.firstName) != nil || part(.lastName) != nil, let first = part(.firstName) ?? part(.name),
      let last = part(.lastName) ?? part(.name)
    else { return [] }
    return [Assignment(ColumnExpression(allOf: [first.index, last.index]), grounds: .heading)]
  }

  /// Those of them whose columns have no role yet.
  func free(_ assignments: [Assignment]) -> [Assignment] {
    let used = roles.usedColumns
    return assignments.filter { used.isDisjoint(with: $0.expression.columns) }
  }

  /// Takes one of these for its role, or none unless a mapping gives the column.
  func choose(among candidates: [Candidate<References.Option>], by chooser: Chooser) {
    guard let role = candidates.first?.choice.references.role else { return }
    let options = candidates.map { Candidate(Optional($0.choice), $0.evidence) }
    if let option = chooser.choose((isGiven(role) ? [] : [Candidate(nil)]) + options) { take(option) }
  }

  func take(_ option: References.Option) {
    roles[option.references.role] = option.assignment
    fits[option.references.role] = option.fit
    if option.references.role == kind.upwardRole { hasGuessedLink = option.isGuess }
  }
}

extension Field {
  /// Whether its values are all `false`, which are markers too.
  fileprivate var isFalseThroughout: Bool {
    column.sample(1).allSatisfy { table.text[$0.value].equals(ignoringCase: "false") }
  }
}

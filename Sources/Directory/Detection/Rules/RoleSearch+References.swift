/// Chooses the columns that refer to other records, by what their headings say and by what resolves.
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

  /// Settles a reference: the key of one that is given, or else the column too. Returns how well it fits.
  @discardableResult
  mutating func chooseReference(
    _ role: Role, into target: RoleSearch? = nil, among headed: [Assignment], otherwise hinted: [Assignment] = []
  ) throws -> ReferenceChooser.Option? {
    let chooser = ReferenceChooser(role: role, source: self, target: target ?? self)
    let found: (best: ReferenceChooser.Option, rival: ReferenceChooser.Option?)?
    if let given = roles[role] {
      found = try chooser.choose(among: [given])
    } else {
      found = isOpen(role) ? try chooser.choose(among: headed, otherwise: hinted) : nil
    }
    guard let (best, rival) = found else { return nil }
    roles[role] = best.assignment
    if let rival, role != .department {
      let key = role.key(for: kind)
      let used = text(of: best.assignment.expression)
      let other = text(of: rival.assignment.expression)
      warnUncertain(
        .warning,
        "the columns \(used) and \(other) both fit \(key), and disagree; \(used) is used. Choose with \(map: "\(key)=COLUMN")"
      )
    }
    return best
  }
}

extension Field {
  /// Whether its values are all `false`, which are markers too.
  fileprivate var isFalseThroughout: Bool {
    column.sample(1).allSatisfy { table.text[$0.value].equals(ignoringCase: "false") }
  }
}

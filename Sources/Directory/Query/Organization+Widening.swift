extension Organization {
  /// The directory that a question is about. That is everyone if it asks for those who have left or are yet to start,
  /// as `Status=Terminated` does, or groups by what tells them from the rest. It is never so after ``active()`` or
  /// ``asOf(_:)``.
  package func widened(for selection: Selection, groupedBy fields: [String] = []) -> Organization {
    guard scope == .usual, store !== wholeStore else { return self }
    let paths = fields.compactMap { try? FieldResolver(store: store).find($0) }
    let conditions = selection.conditions.flatMap { (try? $0.reading(in: store))?.plainParts ?? [] }
    let isWide = paths.contains(where: store.tellsWhoHasGone) || conditions.contains(where: store.asksForOthers)
    return isWide ? everyone() : self
  }
}

extension Store {
  /// What each value of a field says, if the field tells who works here.
  private func meanings(in path: FieldPath) -> [String: Employment?]? {
    guard path.steps.isEmpty else { return nil }
    switch path.leaf {
    case .derived(.inactive): return ["true": .left, "false": .working]
    case .employment: return ["working": .working, "leave": .leave, "starting": .starting, "left": .left]
    case .source(let field?, _):
      var meanings = workforce.statusValues[field]
      if people.fields[field].filled < people.count { meanings?[""] = .working }
      return meanings
    default: return nil
    }
  }

  func isDate(_ path: FieldPath, of roles: [Role]) -> Bool {
    guard path.steps.isEmpty else { return false }
    switch path.leaf {
    case .date(let dates, _): return isDate(dates.base, of: roles)
    case .role(let role): return roles.contains(role)
    case .source(let field?, _): return roles.contains { people.fieldsOfRoles[$0]?.contains(field) == true }
    default: return false
    }
  }

  fileprivate func tellsWhoHasGone(_ path: FieldPath) -> Bool {
    isDate(path, of: [.left]) || meanings(in: path)?.values.contains { $0?.isEmployed != true } == true
  }

  /// A condition on a status does if it lets through one that means gone, and none that means working.
  fileprivate func asksForOthers(_ condition: Condition) -> Bool {
    guard let path = try? FieldResolver(store: self).find(condition.field) else { return false }
    if isDate(path, of: [.left]) {
      return condition.test == .differs ? condition.value.isEmpty : !condition.value.isEmpty
    }
    if isDate(path, of: [.hired, .rehired]) {
      let start = Day(condition.value) ?? Int(condition.value).flatMap { Day(year: $0, month: 1, day: 1) }
      guard let start, [.above, .atLeast, .equals].contains(condition.test) else { return false }
      return start > day || (start == day && condition.test == .above)
    }
    let passing = meanings(in: path)?.filter { condition.passes(text: $0.key) }.map(\.value) ?? []
    return !passing.contains(.working) && passing.contains { $0?.isEmployed != true }
  }
}

extension Condition {
  fileprivate func passes(text: String) -> Bool {
    let wanted = spellings.map { $0.lowercased() }
    switch test {
    case .equals: return wanted.contains(text.lowercased())
    case .differs: return !wanted.contains(text.lowercased())
    case .contains: return wanted.contains(where: text.lowercased().contains)
    default: return false
    }
  }
}

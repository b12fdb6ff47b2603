/// Holds a rewritten file, as it is read again, against the directory that was planned.
struct ReadBack {
  let planned: Store
  let read: Store
  /// The columns that are known to read otherwise.
  let unchecked: Set<String>

  private static let status = "status"

  /// In words. It quotes no field's value, which may be private.
  var firstDifference: String? {
    guard planned.people.count == read.people.count else {
      return "it would have \(Wording.people(read.people.count)), and not \(Wording.number(planned.people.count))"
    }
    let paths = (planned: Self.paths(in: planned), read: Self.paths(in: read))
    let found = Set(paths.read)
    if let lost = paths.planned.first(where: { !found.contains($0) }) {
      let hint =
        read.departments.recordedCount > 0 ? "" : ", since it knows departments only as its people's cells name them"
      return "it would lack the department \(Wording.quoted(lost))\(hint)"
    }
    guard paths.planned.sorted() == paths.read.sorted() else {
      return "it would have other departments than those planned"
    }

    let recordedCount = planned.people.count + min(planned.departments.recordedCount, read.departments.recordedCount)
    for node in 0..<recordedCount {
      if let part = differingPart(of: node, paths: paths) {
        let difference = "\(planned.label(node)) would not have the \(part) that is planned"
        guard part == Self.status,
          let column = (planned.people.fieldsOfRoles[.employment] ?? planned.people.fieldsOfRoles[.status])?.first
        else { return difference }
        return "\(difference); set its column \(planned.people.fields[column].name) instead"
      }
    }
    return nil
  }

  private static func paths(in store: Store) -> [String] {
    store.nodes(of: .department).map { store.names(to: $0, in: .department).joined(separator: " / ") }
  }

  private func differingPart(of node: Int, paths: (planned: [String], read: [String])) -> String? {
    guard planned.status(node) == read.status(node) else { return Self.status }
    // A file may need a name to say that a post is vacant.
    let isNamed = !planned.status(node).contains(.vacant) || !planned.givenName(node).isEmpty
    if isNamed, planned.givenName(node) != read.givenName(node) { return "name" }
    if isNamed, planned.title(node) != read.title(node) { return "title" }
    if planned.email(node) != read.email(node) { return "e-mail address" }
    if planned.login(node) != read.login(node) { return "login" }
    if planned.description(node) != read.description(node) { return "description" }
    if planned.table(of: planned.kind(node)).ownIDCount > 0, planned.id(node) != read.id(node),
      !MadeIDs.isMade(planned.id(node))
    {
      return "id"
    }

    let peopleCount = planned.people.count
    for relation in Relation.all {
      let isSame = planned.targets(node, relation).elementsEqual(read.targets(node, relation)) { one, other in
        one < peopleCount || other < peopleCount
          ? one == other : paths.planned[one - peopleCount] == paths.read[other - peopleCount]
      }
      if !isSame { return relation.label(on: planned.kind(node)) }
    }
    let fields = Dictionary(read.otherFields(node)) { first, _ in first }
    return planned.otherFields(node).first { name, values in
      let other = fields[name] ?? unabsorbed(name, of: node)
      return !unchecked.contains(name) && !values.elementsEqual(other) { planned.arena[$0] == read.arena[$1] }
    }?.name
  }

  private func unabsorbed(_ name: String, of node: Int) -> [Extent] {
    let kind = read.kind(node)
    return read.table(of: kind).fields.first { $0.name == name }?.values(node - read.nodes(of: kind).lowerBound) ?? []
  }
}

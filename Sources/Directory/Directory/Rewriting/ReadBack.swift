/// Holds a rewritten file, as it is read again, against the directory that was planned.
struct ReadBack {
  private let planned: Store
  private let read: Store
  /// The columns that are known to read otherwise.
  private let unchecked: Set<String>
  /// For each planned person, the one that was read. Newcomers are planned last, but a sheet of leavers may follow theirs.
  private let twins: [Int]

  private static let status = "status"

  init(_ organization: Organization, read: Store, unchecked: Set<String>) {
    let planned = organization.store
    self.planned = planned
    self.read = read
    self.unchecked = unchecked
    let lineage = organization.lineage
    let addedCount = lineage?.newcomers.count { planned.nodes(of: .person).contains(Int($0)) } ?? 0
    let roster = lineage?.source.sourceForNewcomers(of: .person)
    let added = Set(read.nodes(of: .person).filter { read.origin($0).source == roster }.suffix(addedCount))
    twins = read.nodes(of: .person).filter { !added.contains($0) } + added.sorted()
  }

  private func twin(of node: Int) -> Int { node < twins.count ? twins[node] : node }

  /// In words. It quotes no field's value, which may be private.
  var firstDifference: String? {
    guard planned.people.count == read.people.count else {
      return "it would have \(Wording.people(read.people.count)), and not \(Wording.number(planned.people.count))"
    }
    // A step may change which letter case is the commonest for a department.
    let spelled = Self.paths(in: planned)
    let paths = (planned: spelled.map { $0.lowercased() }, read: Self.paths(in: read).map { $0.lowercased() })
    let found = Set(paths.read)
    if let lost = spelled.first(where: { !found.contains($0.lowercased()) }) {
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
    let twin = twin(of: node)
    guard planned.status(node) == read.status(twin) else { return Self.status }
    // A file may need a name to say that a post is vacant.
    let isNamed = !planned.status(node).contains(.vacant) || !planned.writtenName(node).isEmpty
    if isNamed, planned.writtenName(node) != read.writtenName(twin) { return "name" }
    if isNamed, planned.title(node) != read.title(twin) { return "title" }
    if planned.email(node) != read.email(twin) { return "e-mail address" }
    if planned.login(node) != read.login(twin) { return "login" }
    if planned.description(node) != read.description(twin) { return "description" }
    if planned.table(of: planned.kind(node)).ownIDCount > 0, planned.id(node) != read.id(twin),
      !MadeIDs.isMade(planned.id(node))
    {
      return "id"
    }

    let peopleCount = planned.people.count
    for relation in Relation.all {
      let isSame = planned.targets(node, relation).elementsEqual(read.targets(twin, relation)) { one, other in
        one < peopleCount || other < peopleCount
          ? self.twin(of: one) == other : paths.planned[one - peopleCount] == paths.read[other - peopleCount]
      }
      if !isSame { return relation.label(on: planned.kind(node)) }
    }
    let fields = Dictionary(read.otherFields(twin)) { first, _ in first }
    return planned.otherFields(node).first { name, values in
      let other = fields[name] ?? unabsorbed(name, of: twin)
      return !unchecked.contains(name) && !values.elementsEqual(other) { planned.arena[$0] == read.arena[$1] }
    }?.name
  }

  private func unabsorbed(_ name: String, of node: Int) -> [Extent] {
    let kind = read.kind(node)
    return read.table(of: kind).fields.first { $0.name == name }?.values(node - read.nodes(of: kind).lowerBound) ?? []
  }
}

/// A field with the heading that it is written under.
package struct NamedField: Sendable {
  package let heading: String
  package let path: FieldPath

  init(_ heading: String, _ path: FieldPath) {
    self.heading = heading
    self.path = path
  }

  package init(_ derived: FieldPath.Derived) { self.init(derived.rawValue, FieldPath(derived)) }
}

extension FieldList {
  /// The fields that are listed. For `all`, the `usual` ones and then every other that holds anything.
  package func resolved(in arrangement: Arrangement, usual: [FieldPath.Derived] = []) throws -> [NamedField] {
    try resolved(in: arrangement.store, arranged: arrangement, usual: usual)
  }

  func resolved(in store: Store, arranged arrangement: Arrangement? = nil, usual: [FieldPath.Derived] = []) throws
    -> [NamedField]
  {
    func field(_ name: String, headed heading: String) throws -> NamedField {
      NamedField(heading, try FieldResolver(store: store).path(named: name, in: arrangement))
    }
    guard isAll else { return try items.map { try field($0.field, headed: $0.heading) } }
    let derived = usual.map(NamedField.init) + store.filledDerivedFields
    let fields = derived + store.sourceFields(avoiding: Set(derived.map(\.heading)))
    let lacksDepartment = store.departments.count > 0 && !fields.contains { $0.heading.matchKey == "department" }
    let department = NamedField("department", FieldPath(link: .department, leaf: .derived(.name)))
    return lacksDepartment && store.people.count > 0 ? fields + [department] : fields
  }
}

extension Store {
  /// The derived fields that not every directory has.
  fileprivate var filledDerivedFields: [NamedField] {
    var fields: [NamedField] = []
    if !people.emails.isEmpty || !departments.emails.isEmpty { fields.append(NamedField(.email)) }
    if !people.descriptions.isEmpty || !departments.descriptions.isEmpty { fields.append(NamedField(.description)) }
    for (heading, link) in [("manager.id", Relation.manager), ("dotted.id", .dotted), ("head.id", .head)] {
      let isUsed = links.extras.contains { $0.relation == link } || (link == .manager && links.hasManagers)
      if isUsed { fields.append(NamedField(heading, FieldPath(link: link, leaf: .derived(.id)))) }
    }
    return fields
  }

  /// The source's fields that no derived one holds. One whose heading is taken is headed `source.NAME`.
  fileprivate func sourceFields(avoiding taken: Set<String>) -> [NamedField] {
    func columnsByName(in table: NodeTable) -> [String: Int] {
      var columns: [String: Int] = [:]
      for index in table.fields.indices.reversed() where !table.absorbedFields.contains(index) {
        columns[table.fields[index].name] = index
      }
      return columns
    }
    let personColumns = columnsByName(in: people)
    let departmentColumns = columnsByName(in: departments)
    return fieldNames(includingAbsorbed: false).map { name in
      let heading = taken.contains(name) ? FieldPath.sourcePrefix + name : name
      let leaf = FieldPath.Leaf.source(person: personColumns[name], department: departmentColumns[name])
      return NamedField(heading, FieldPath(leaf: leaf))
    }
  }

  /// The names of the source's fields, people's first, each once.
  func fieldNames(includingAbsorbed: Bool) -> [String] {
    var names: [String] = []
    for table in [people, departments] {
      for (index, column) in table.fields.enumerated() {
        if includingAbsorbed || (!table.absorbedFields.contains(index) && !column.isEmpty) { names.append(column.name) }
      }
    }
    return names.distinct()
  }
}

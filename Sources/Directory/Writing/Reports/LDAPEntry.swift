/// An account as its export shows it, and what can safely be written to it.
struct LDAPEntry {
  let store: Store
  let node: Int

  private var table: NodeTable { store.people }

  var distinguishedName: String { store.firstValue(of: .dn, node: node).string }

  /// In lower case. PowerShell's accounts are users, whether or not it says so.
  var classes: [String] {
    let given = values(of: LDAPAttribute(column: "objectClass")).map { $0.lowercased() }
    return given.isEmpty && !hasRawAttributes ? ["user"] : given
  }

  /// Whether the columns are the server's own attributes, as in LDIF, and not a program's names for them.
  private var hasRawAttributes: Bool { column(of: .dn).map { table.fields[$0].name.lowercased() } == "dn" }

  /// A table may have several values in one cell.
  func values(of attribute: LDAPAttribute) -> [String] {
    let cells = column(showing: attribute).map { table.fields[$0].values(node) } ?? []
    return cells.flatMap { store.arena[$0].string.split { $0 == ";" || $0 == "|" }.map { String($0).tidied } }
  }

  /// The attribute that a field was read from, unless a change to it could be refused or could overwrite unseen values.
  func attribute(for path: FieldPath) -> LDAPAttribute? {
    // `cn` is often a part of the distinguished name, and `displayName` comes before it.
    let displayName = LDAPAttribute(column: "displayName")
    if path == FieldPath(.name), isWritable(displayName) { return displayName }
    let guarded = (Role.ofStatuses + [.dn, .left, .expires]).flatMap { table.fieldsOfRoles[$0] ?? [] }
    guard let index = column(for: path), !guarded.contains(index), table.join(holding: index) == nil else { return nil }
    let attribute = LDAPAttribute(column: table.fields[index].name)
    let isPartOfName = path == FieldPath(.name) && attribute.key != "cn"
    return !isPartOfName && isWritable(attribute) ? attribute : nil
  }

  /// Whether the attribute is in the first part of the distinguished name.
  func isNamed(by attribute: LDAPAttribute) -> Bool {
    let own = DistinguishedName.split(store.firstValue(of: .dn, node: node)).first
    return DistinguishedName.components(of: own, at: UInt8(ascii: "+")).contains {
      DistinguishedName.type(of: $0).string.lowercased() == attribute.key
    }
  }

  private func isWritable(_ attribute: LDAPAttribute) -> Bool {
    guard values(of: attribute).isEmpty else {
      return attribute.isStandard || (hasRawAttributes && attribute.mayBeCustom)
    }
    let isSeen = hasRawAttributes || column(showing: attribute) != nil
    return isSeen && attribute.isAllowed(in: classes)
  }

  private func column(showing attribute: LDAPAttribute) -> Int? {
    table.fields.firstIndex { LDAPAttribute(column: $0.name).key == attribute.key }
  }

  private func column(of role: Role) -> Int? {
    let columns = table.fieldsOfRoles[role] ?? []
    return columns.first { !table.fields[$0][node].isEmpty } ?? columns.first
  }

  private func column(for path: FieldPath) -> Int? {
    switch (path.steps, path.leaf) {
    case ([], .derived(.name)): column(of: .name)
    case ([], .derived(.title)): column(of: .title)
    case ([], .derived(.email)): column(of: .email)
    case ([], .derived(.description)): column(of: .description)
    case ([.link(.manager)], .derived(.name)): column(of: .manager)
    case ([.link(.department)], .derived(.name)): column(of: .unit) ?? column(of: .department)
    case ([], .role(let role)): column(of: role)
    case ([], .source(let person, _)): person
    default: nil
    }
  }
}

/// The differences that reconciling found, as changes for `ldapmodify` (RFC 2849). It never deletes or disables, and
/// says in comments what it leaves to a person.
package struct LDIFChanges {
  private let reconciliation: Reconciliation
  private var other: Store { reconciliation.other }

  /// The attributes behind the names that PowerShell gives them, by match key.
  private static let attributesOfProperties = [
    "city": "l", "state": "st", "office": "physicalDeliveryOfficeName", "officephone": "telephoneNumber",
    "mobilephone": "mobile", "surname": "sn", "emailaddress": "mail", "organization": "o",
  ]

  /// - Throws: If the other directory has no distinguished names.
  package init(_ reconciliation: Reconciliation) throws {
    self.reconciliation = reconciliation
    guard other.people.fieldsOfRoles[.dn] != nil else {
      throw DirectoryError(
        .invalidRequest, "it has no distinguished names, which LDIF needs",
        remedy: "Export it with them, or name their column with --map '\(other.name):people.dn=COLUMN'.",
        file: other.name)
    }
  }

  package func write(to output: Output) throws {
    try output.line("version: 1")
    let differences = reconciliation.findings.filter { $0.kind == .differs }
    var skipped = 0
    for (_, findings) in Dictionary(grouping: differences, by: { $0.node?.index ?? 0 }).sorted(by: { $0.key < $1.key })
    {
      guard let entry = findings[0].otherNode else { continue }
      let name = other.firstValue(of: .dn, node: entry.index).string
      let changes = findings.map {
        name.isEmpty ? .skipped("it has no distinguished name") : change(for: $0, of: entry)
      }
      try output.line()
      for case (let finding, .skipped(let reason)) in zip(findings, changes) {
        try output.line("# The \(finding.field ?? "") of \(entry.name) is left as it is: \(reason)".printable)
        skipped += 1
      }
      try write(changes, to: name, output: output)
    }
    let others = reconciliation.findings.count - differences.count + skipped
    if others > 0 {
      output.notes.append(
        "\(Wording.count(others, "finding")) cannot be written as changes; --format text lists them all")
    }
  }

  private enum Change {
    case replace(attribute: String, values: [String])
    case skipped(String)
  }

  private func write(_ changes: [Change], to name: String, output: Output) throws {
    var isStarted = false
    for case .replace(let attribute, let values) in changes {
      if !isStarted {
        try output.line(Self.line("dn", name))
        try output.line("changetype: modify")
      }
      isStarted = true
      try output.line("replace: \(attribute)")
      for value in values { try output.line(Self.line(attribute, value)) }
      try output.line("-")
    }
  }

  private func change(for finding: Reconciliation.Finding, of entry: Node) -> Change {
    guard let field = finding.comparison.map({ reconciliation.fields[$0] }), let person = finding.node else {
      return .skipped("it is no difference")
    }
    var values = field.source.values(of: person.index)
    guard !values.isEmpty else { return .skipped("the source has none, and nothing is deleted") }
    if field.isManager {
      let manager = person.manager.flatMap { reconciliation.pairing.newNode(of: $0.index) }
      let name = manager.map { other.firstValue(of: .dn, node: $0).string } ?? ""
      guard !name.isEmpty else { return .skipped("the manager has no entry") }
      values = [name]
    }
    guard let attribute = attribute(for: field.other.cells.path, of: entry.index) else {
      return .skipped("it is no attribute that can safely be replaced")
    }
    let ownName = DistinguishedName.split(other.firstValue(of: .dn, node: entry.index)).first
    let naming = DistinguishedName.components(of: ownName, at: UInt8(ascii: "+")).map {
      DistinguishedName.type(of: $0).string
    }
    guard !naming.contains(where: { $0.lowercased() == attribute.lowercased() }) else {
      return .skipped("it is a part of the entry's own name")
    }
    // An account's further addresses stay.
    if field.other.cells.path == FieldPath(.email) {
      values += other.people.emails.laterValues(entry.index).map { other.arena[$0.value].string }
    }
    return .replace(attribute: attribute, values: values)
  }

  private func attribute(for path: FieldPath, of entry: Int) -> String? {
    let table = other.people
    func column(of role: Role) -> Int? {
      table.fieldsOfRoles[role].flatMap { columns in columns.first { !table.fields[$0][entry].isEmpty } ?? columns.first
      }
    }
    let index: Int?
    switch (path.steps, path.leaf) {
    // `cn` is often a part of the distinguished name, and `displayName` comes before it.
    case ([], .derived(.name)): return "displayName"
    case ([], .derived(.title)): return "title"
    case ([], .derived(.email)): return "mail"
    case ([.link(.manager)], .derived(.name)): return "manager"
    case ([.link(.department)], .derived(.name)): index = column(of: .unit) ?? column(of: .department)
    case ([], .derived(.description)): index = column(of: .description)
    case ([], .role(let role)): index = column(of: role)
    case ([], .source(let person, _)): index = person
    default: index = nil
    }
    let guarded = [Role.status, .active, .inactive, .dn, .left].flatMap { table.fieldsOfRoles[$0] ?? [] }
    guard let index, !guarded.contains(index), table.join(holding: index) == nil else { return nil }
    let name = table.fields[index].name
    let isAttribute =
      name.utf8.first?.isLetter == true && name.utf8.allSatisfy { $0.isLetter || $0.isDigit || $0.is("-") }
    return Self.attributesOfProperties[name.matchKey] ?? (isAttribute ? name : nil)
  }

  /// A value that is not plain ASCII, or that starts or ends with what LDIF gives a meaning, is written in base64.
  private static func line(_ attribute: String, _ value: String) -> String {
    let isPlain =
      value.utf8.allSatisfy { $0 >= .space && $0 < 0x7F } && !" :<".contains(value.first ?? " ") && value.last != " "
    return isPlain ? "\(attribute): \(value)" : "\(attribute):: \(Base64.encode(Array(value.utf8)))"
  }
}

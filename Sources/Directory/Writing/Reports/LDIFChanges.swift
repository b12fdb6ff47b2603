/// The differences that reconciling found, as changes for `ldapmodify` (RFC 2849). It never deletes or disables, and
/// says in comments what it leaves to a person.
package final class LDIFChanges {
  private let reconciliation: Reconciliation
  private var other: Store { reconciliation.other }

  /// - Throws: If the other directory has no distinguished names.
  package init(_ reconciliation: Reconciliation) throws {
    self.reconciliation = reconciliation
    guard other.people.fieldsOfRoles[.dn] != nil else {
      throw DirectoryError(
        .invalidRequest, "it has no distinguished names, which LDIF needs",
        remedy: "Export it with them, or name their column with \(map: "\(other.name):people.dn=COLUMN").",
        file: other.name)
    }
  }

  package func write(to output: Output) throws {
    try output.line("version: 1")
    let differences = reconciliation.findings.filter { $0.kind == .differs }
    var skipped = 0
    for (_, findings) in Dictionary(grouping: differences, by: { $0.node?.index ?? 0 }).sorted(by: { $0.key < $1.key })
    {
      guard let account = findings[0].otherNode else { continue }
      let entry = LDAPEntry(store: other, node: account.index)
      let changes = findings.map { change(for: $0, of: entry) }
      try output.line()
      for case (let finding, .skipped(let reason)) in zip(findings, changes) {
        try output.line("# The \(finding.field ?? "") of \(account.name) is left as it is: \(reason)".printable)
        skipped += 1
      }
      try write(changes, to: entry.distinguishedName, output: output)
    }
    let others = reconciliation.findings.count - differences.count + skipped
    if others > 0 {
      output.notes.append(
        "\(Wording.count(others, "finding")) cannot be written as changes; the other formats list them all")
    }
  }

  private enum Change {
    /// The operation is `add` or `replace`.
    case modify(operation: String, attribute: String, values: [String])
    case skipped(String)
  }

  private func write(_ changes: [Change], to name: String, output: Output) throws {
    var written: Set<String> = []
    for case .modify(let operation, let attribute, let values) in changes where !written.contains(attribute) {
      if written.isEmpty {
        try output.line(Self.line("dn", name))
        try output.line("changetype: modify")
      }
      written.insert(attribute)
      try output.line("\(operation): \(attribute)")
      for value in values { try output.line(Self.line(attribute, value)) }
      try output.line("-")
    }
  }

  private func change(for finding: Reconciliation.Finding, of entry: LDAPEntry) -> Change {
    guard let field = finding.comparison.map({ reconciliation.fields[$0] }), let person = finding.node else {
      return .skipped("it is no difference")
    }
    guard !entry.distinguishedName.isEmpty else { return .skipped("it has no distinguished name") }
    var values = field.source.values(of: person.index).filter { !$0.withBytes(Self.meansNone) }
    guard !values.isEmpty else { return .skipped("the source has none, and nothing is deleted") }
    if field.isManager {
      let manager = person.manager.flatMap { reconciliation.pairing.newNode(of: $0.index) }
      let name = manager.map { other.firstValue(of: .dn, node: $0).string } ?? ""
      guard let manager, !name.isEmpty else { return .skipped("the manager has no entry") }
      guard !other.targets(entry.node, .dotted).contains(manager) else { return .skipped(Self.furtherValues) }
      values = [name]
    }
    guard let attribute = entry.attribute(for: field.other.cells.path) else {
      return .skipped("it is no attribute that can safely be written")
    }
    // The first number of each side is compared, and a desk's must not take the place of a mobile one.
    if field.other.cells.path.leaf == .role(.phone), attribute.key == "mobile" {
      return .skipped("the entry has only a mobile number, which may be another")
    }
    guard !entry.isNamed(by: attribute) else { return .skipped("it is a part of the entry's own name") }
    guard values.allSatisfy(attribute.accepts), values.count == 1 || attribute.takesSeveral(in: entry.classes) else {
      return .skipped("\(attribute.name) cannot hold what the source has")
    }
    // Nothing says which of several values is the stale one, so all of them stay.
    let held = entry.values(of: attribute)
    let keepsHeld = held.count > 1
    var known = Set(keepsHeld ? held.map(\.matchKey) : [])
    values = values.filter { known.insert($0.matchKey).inserted }
    guard !values.isEmpty, !(keepsHeld && entry.classes.contains("user")) else { return .skipped(Self.furtherValues) }
    return .modify(operation: keepsHeld ? "add" : "replace", attribute: attribute.name, values: values)
  }

  private static let furtherValues = "the entry has several values, and nothing is deleted"

  /// `NULL`, `n/a` or `-`, but not `0` or `false`, which may be meant.
  private static func meansNone(_ value: Bytes) -> Bool {
    NearMiss.isPlaceholder(value) && !value.contains(where: \.isDigit) && !value.equals(ignoringCase: "false")
  }

  /// A value that is not plain ASCII, or that starts or ends with what LDIF gives a meaning, is written in base64.
  private static func line(_ attribute: String, _ value: String) -> String {
    let isPlain =
      value.utf8.allSatisfy { $0 >= .space && $0 < 0x7F } && !" :<".contains(value.first ?? " ") && value.last != " "
    return isPlain ? "\(attribute): \(value)" : "\(attribute):: \(Base64.encode(Array(value.utf8)))"
  }
}

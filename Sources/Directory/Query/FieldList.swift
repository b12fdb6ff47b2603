/// Fields to write, each under a heading. They may be the source's or derived: docs/output.md lists those.
public struct FieldList: Hashable, Sendable {
  struct Entry: Hashable, Sendable {
    let field: String
    let heading: String
  }

  let entries: [Entry]

  /// The usual fields, and every other one that the source has.
  public static let all = FieldList(entries: [])

  private init(entries: [Entry]) { self.entries = entries }

  /// Reads `name,site=Location`, or `all`. Double quotes protect a name with a comma or an equals sign.
  ///
  /// - Throws: ``DirectoryError``, if it names no field.
  public init(parsing text: String) throws {
    var (parts, isQuoted) = ([[""]], false)
    for character in text {
      let last = parts.count - 1
      switch character {
      case "\"": isQuoted.toggle()
      case "," where !isQuoted: parts.append([""])
      case "=" where !isQuoted && parts[last].count == 1: parts[last].append("")
      default: parts[last][parts[last].count - 1].append(character)
      }
    }
    let entries = parts.filter { !$0[0].tidied.isEmpty }.map { part in
      let field = part[0].tidied
      return Entry(
        field: field,
        heading: part.count > 1
          ? part[1].tidied
          : field.hasPrefix("source.") && !parts.contains([String(field.dropFirst(7))])
            ? String(field.dropFirst(7)) : field)
    }
    guard !entries.isEmpty else {
      throw DirectoryError(
        .invalidRequest, "the list of fields is empty", remedy: "Write it as name,title,site=Location, or all.")
    }
    self.entries = text == "all" ? [] : entries
  }

  var isAll: Bool { entries.isEmpty }
}

/// A field with the heading that it is written under.
struct NamedField: Sendable {
  let heading: String
  let path: FieldPath

  init(_ heading: String, _ path: FieldPath) { (self.heading, self.path) = (heading, path) }

  init(_ derived: FieldPath.Derived) { self.init(derived.rawValue, FieldPath(derived)) }
}

extension FieldList {
  /// The fields that are listed. For `all`, the `usual` ones and then every other that holds anything.
  func resolved(in store: Store, usual: [FieldPath.Derived] = []) throws -> [NamedField] {
    guard isAll else { return try entries.map { NamedField($0.heading, try FieldPath($0.field, in: store)) } }
    let tables = [store.people, store.departments]
    var fields = usual.map(NamedField.init)
    if tables.contains(where: { !$0.emails.isEmpty }) { fields.append(NamedField(.email)) }
    if tables.contains(where: { !$0.descriptions.isEmpty }) { fields.append(NamedField(.description)) }
    for (name, link) in [("manager.id", Relation.manager), ("dotted.id", .dotted), ("head.id", .head)] {
      let isUsed =
        store.links.extras.contains { $0.relation == link }
        || (link == .manager && store.links.managers.contains { $0 >= 0 })
      if isUsed { fields.append(NamedField(name, FieldPath(link: link, leaf: .derived(.id)))) }
    }
    let taken = Set(fields.map(\.heading))
    let indices = tables.map { table in
      Dictionary(table.fields.indices.filter { !table.absorbedFields.contains($0) }.map { (table.fields[$0].name, $0) })
      { first, _ in first }
    }
    return fields
      + store.fieldNames(includingAbsorbed: false).map { name in
        NamedField(
          taken.contains(name) ? "source." + name : name,
          FieldPath(leaf: .source(person: indices[0][name], department: indices[1][name])))
      }
  }
}

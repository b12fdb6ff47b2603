/// Fields that are written as a label and a value.
enum LabelledValues {
  private static let mostColumns = 6
  private static let genericLists: Set = ["fields", "attributes", "attrs", "properties", "customfields", "columns"]
  /// How `{"type": "home", "address": "…"}` may be spelled.
  private static let contactValues = [
    "value", "address", "email", "emailaddress", "number", "phone", "phonenumber", "uri",
  ]
  private static let contactLabels = [
    "use", "usage", "kind", "category", "emailtype", "phonetype", "typ", "label", "isprivate",
  ]
  /// The codes of SuccessFactors and Oracle, and the flag.
  private static let privateLabels: Set = ["p", "h", "h1", "h2", "hm", "true"]

  /// Turns a list of pairs, such as `{"type": "manager", "value": "…"}`, into a column for each label.
  static func pivot(_ table: inout Table, isInRecords: Bool, text: FrozenText) {
    guard table.parent != nil, !table.isGrid, table.columns.count <= mostColumns else { return }
    let names = table.columns.map { $0.name == Table.textColumn ? "value" : $0.name.matchKey }
    // Personio's `"email": {"label": "Email", "type": "standard", "value": "…"}` is a field with its caption.
    let isCaptioned = !table.isList && names.contains("label")
    let isContact =
      !isCaptioned && (isContact(table.name) || names.contains("emailtype") || names.contains("phonetype"))
    let valueNames = isContact ? contactValues : ["value"]
    guard let value = valueNames.lazy.compactMap(names.firstIndex).first, table.isList || isContact else { return }
    let isGeneric = genericLists.contains(table.name.matchKey)
    let subject = HeadingMeaning.subject(ofTable: table.name)
    guard isGeneric || isContact || subject == nil || subject == .other || subject == .personalDetail else { return }
    // The people themselves may have a `type` and a `value`.
    if !isGeneric, !isContact, !isInRecords, TableEvidence(fields: table.fields(in: text)).readsAsPeople { return }
    let labels =
      isGeneric
      ? ["id", "name", "fieldname", "field", "key", "type"]
      : ["type", "key", "field", "fieldname"] + (isContact ? contactLabels : [])
    guard let label = labels.lazy.compactMap(names.firstIndex).first ?? wordLabel(in: table, names: names, text: text)
    else {
      return
    }
    var merger = ColumnMerger()
    table.columns[value].forEachValue { row, cell in
      let name = text[table.columns[label][row]].string
      let hasPrivateCode = isContact && privateLabels.contains(name.withBytes(\.word).lowercased())
      let heading = hasPrivateCode ? "personal" : name
      merger.put(cell, column: merger.index(of: heading.isEmpty ? "value" : heading), row: row)
    }
    table.columns = merger.finish()
    table.isList = false
  }

  static func saysPrivate(_ label: String) -> Bool {
    privateLabels.contains(label.lowercased()) || HeadingWords(label).mentions(.lesser)
  }

  private static func isContact(_ tableName: String) -> Bool {
    let core = HeadingCore(tableName)
    return core.is(.phone) || core.words.contains { ["email", "emails", "mail", "mails"].contains($0) }
  }

  /// The `label` of `{"label": "Title", "value": "Clerk"}`, if it is a heading and not a name or a number.
  private static func wordLabel(in table: Table, names: [String], text: FrozenText) -> Int? {
    guard let label = names.firstIndex(of: "label"), names.count == 2 else { return nil }
    return HeadingMeaning(heading: text[table.columns[label][0]].string)?.isPartial == false ? label : nil
  }

  /// Drops the captions of fields such as `"team": {"label": "Team", "value": null}`: they are the same in every
  /// record.
  static func dropCaptions(in tables: inout [Table]) {
    let holders = Set(tables.filter { $0.name == "value" }.compactMap(\.parent))
    for index in tables.indices where tables[index].parent != nil && !tables[index].isList {
      let names = tables[index].columns.prefix(mostColumns).map(\.name)
      guard names.contains("label"), names.contains("value") || holders.contains(index) else { continue }
      // A choice such as `"department": {"value": 4, "label": "Sales"}` has no type, and stands among plain fields.
      guard let parent = tables[index].parent, tables[parent].columns.isEmpty else { continue }
      tables[index].columns.removeAll { ["label", "type", "universal_id"].contains($0.name) }
    }
  }
}

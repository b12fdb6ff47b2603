/// Changes the records of a native file where a planned directory differs from the file's own. All else stays, whether
/// or not orgdir knows what it means.
///
/// What differs is told from the conversions of the two directories, which also spell the new values.
final class NativePatch {
  private let old: Organization
  private let planned: Organization
  private let syntax: any NativeContainer.Type
  private let oldLists: [NativePart]
  private let newLists: [NativePart]
  /// The nodes with a near miss for a link, which is written as it was read.
  private let looselyLinked: Set<Int>

  /// These say together which departments someone is in.
  private static let memberships = ["pid", "memberOf", "member"]
  private static let links = ["pid", "manager", "head", "dotted"]

  init(from old: Organization, to planned: Organization, format: ExportFormat) throws {
    self.old = old
    self.planned = planned
    syntax = format == .json ? JSONContainer.self : XMLContainer.self
    oldLists = try syntax.init(old.converted(to: format)).parts
    newLists = try syntax.init(planned.converted(to: format)).parts
    looselyLinked = Set(old.diagnosis.log.findings.filter { $0.name == .looseMatch }.map { Int($0.node) })
  }

  func patched(_ bytes: [UInt8]) throws -> [UInt8] {
    var file = try syntax.init(bytes)
    guard file.parts.contains(where: { $0.name == "version" }) else { throw Plan.refusal(Plan.otherSorts) }
    for (kind, name) in [(Node.Kind.department, "departments"), (.person, "users")] {
      let model = newLists.first { $0.name == name }
      let after = try syntax.init(model?.text ?? []).parts
      let before = try syntax.init(oldLists.first { $0.name == name }?.text ?? []).parts
      guard let place = file.parts.firstIndex(where: { $0.name == name }) else {
        if let model, planned.store.table(of: kind).recordedCount > 0 { file.parts.append(model) }
        continue
      }
      var list = try syntax.init(file.parts[place].text)
      let records = try patched(list.parts.filter { !$0.isAttribute }, of: kind, before: before, after: after)
      list.parts = list.parts.filter(\.isAttribute) + records
      file.parts[place].text = list.text
    }
    return file.text
  }

  private func patched(_ records: [NativePart], of kind: Node.Kind, before: [NativePart], after: [NativePart]) throws
    -> [NativePart]
  {
    guard records.count == old.store.table(of: kind).recordedCount else {
      throw Plan.refusal("its list of \(kind.mappingName) is not one record for each")
    }
    var ownKeys: [String: NativePart] = [:]
    for record in records {
      for part in try syntax.init(record.text).parts where ownKeys[part.name] == nil { ownKeys[part.name] = part }
    }
    // A field may have the name of one of orgdir's own keys.
    for record in before {
      for part in try syntax.init(record.text).parts { ownKeys[part.name] = nil }
    }
    var result: [NativePart] = []
    for (row, var record) in records.enumerated() {
      let node = old.store.nodes(of: kind).lowerBound + row
      guard let successor = planned.lineage?.successors[node] ?? Int32(exactly: node), successor >= 0 else { continue }
      let new = after[Int(successor) - planned.store.nodes(of: kind).lowerBound]
      let forced = (looselyLinked.contains(node) ? Self.links : []) + (MadeIDs.isMade(old.store.id(node)) ? ["id"] : [])
      if new.text != before[row].text || !forced.isEmpty {
        record.text = try patched(record, before: before[row], after: new, forced: forced, ownKeys: ownKeys)
      }
      result.append(record)
    }
    for var record in after.prefix(planned.store.table(of: kind).recordedCount).dropFirst(result.count) {
      let fields = try syntax.init(record.text).partsAndFields().compactMap { $0.fieldName == nil ? nil : $0.name }
      record.text = try patched(record, before: record, after: record, forced: fields, ownKeys: ownKeys)
      result.append(record)
    }
    return result
  }

  /// The `forced` parts are written even if they are the same. A field that the file keeps as one of `ownKeys` stays one.
  private func patched(
    _ record: NativePart, before: NativePart, after: NativePart, forced: [String], ownKeys: [String: NativePart]
  ) throws -> [UInt8] {
    var container = try syntax.init(record.text)
    let olds = try syntax.init(before.text).partsAndFields()
    let news = try syntax.init(after.text).partsAndFields()
    let oldTexts = Dictionary(grouping: olds, by: \.name).mapValues { $0.map(\.text) }
    let newParts = Dictionary(grouping: news, by: \.name)
    var changed = forced + (news + olds).map(\.name).filter { oldTexts[$0] != newParts[$0]?.map(\.text) }
    if changed.contains(where: Self.memberships.contains) { changed += Self.memberships }
    for name in changed.distinct() {
      let parts = newParts[name] ?? []
      let field = (news + olds).first { $0.name == name }?.fieldName
      guard let field, let model = ownKeys[field] else {
        try container.replace(name, with: parts)
        continue
      }
      try container.replace(name, with: [])
      try container.replace(field, with: parts.map { syntax.hoisted($0, like: model) })
    }
    return container.text
  }
}

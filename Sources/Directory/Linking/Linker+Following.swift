extension Linker {
  /// Links every value of a reference column. A value that matches nothing is offered to `elsewhere` before it is
  /// reported, and a nested record needs no report: its place is known.
  mutating func follow(
    _ reference: Reference, as role: Role, of source: Roster, into target: Roster, relation: Relation,
    elsewhere: (Extent) throws -> Bool = { _ in false }
  ) throws {
    var usage = Usage(key: reference.resolver.name)
    let keyNumber = Int32(searchedKeys.count)
    searchedKeys.append((reference.resolver.column, target.records.origins))
    let quick = reference.resolver.plainRows(of: reference.column.dense)
    var distinctMissing = TextSet()
    var lastRow = -1
    try reference.column.forEachValue { row, value in
      let isFirst = row > lastRow
      lastRow = max(row, lastRow)
      let node = source.node(ofRow: row)
      if isFirst, row < quick.count, quick[row] >= 0 {
        usage.resolved += 1
        return connect(node, to: target.node(ofRow: Int(quick[row])), as: relation)
      }
      for (text, match) in try matches(for: value, in: reference.resolver) {
        var finding = Finding(
          name: .missingParent, severity: .error, node: node, origin: source.records.origins[row], relation: relation,
          text: text)
        // A merged record repeats the manager of the one that it was merged into, faults and all.
        let isEcho = source.isMerged(row) && !(relation == .department && source.kind == .person)
        switch match {
        case .nothing: continue
        case .exact(let found), .loose(let found):
          usage.resolved += 1
          connect(node, to: target.node(ofRow: found), as: relation)
          (finding.name, finding.severity, finding.other) = (.looseMatch, .warning, target.node(ofRow: found))
          if match == .loose(found), !isEcho { findings.append(finding) }
          continue
        case .ambiguous(let rows):
          (finding.name, finding.other) = (.ambiguousParent, Int32(ambiguities.count))
          ambiguities.append((rows.prefix(5).map { target.node(ofRow: Int($0)) }, rows.count))
        case .missing:
          if try elsewhere(text) { continue }
          finding.key = keyNumber
          if distinctMissing.count < 2 { _ = distinctMissing.insert(arena[text]) }
        }
        usage.unresolved += 1
        let isNested =
          relation != .dotted && relation != .head && !source.records.containers.isEmpty
          && source.records.containers[row]?.kind == target.kind
        if !isEcho, !isNested { keepBroken(finding) }
      }
    }
    let key = role.key(for: source.kind)
    (source.formulas[role], usages[key]) = (reference.formula, usage)
    if usage.resolved > 0, target.referencedKey == nil { target.referencedKey = reference.resolver }
    if usage.resolved == 0, distinctMissing.count > 1, role != .head, source.records.containers.isEmpty {
      let name = reference.formula.text(among: source.records.columns)
      doubt(
        source,
        "the column \(name) looks like \(key), but none of its values matches a record. Name the right column with --map \(key)=COLUMN, or what it points at with --map \(key).key=COLUMN"
      )
    }
  }

  /// Links a column that lists what is below each record, for the nodes that do not say themselves where they belong.
  mutating func followInverse(_ reference: Reference, as role: Role, of source: Roster, relation: Relation) throws {
    var usage = Usage(key: reference.resolver.name)
    try reference.column.forEachValue { row, value in
      for (text, match) in try matches(for: value, in: reference.resolver) {
        switch match {
        case .nothing: break
        case .exact(let found), .loose(let found):
          usage.resolved += 1
          let member = people.node(ofRow: found)
          if relation == .department || !hasReference[Int(member)] {
            connect(member, to: source.node(ofRow: row), as: relation)
          }
        default:
          usage.unresolved += 1
          findings.append(
            Finding(
              name: .missingLink, severity: .warning, node: source.node(ofRow: row),
              origin: source.records.origins[row], relation: relation, text: text))
        }
      }
    }
    (source.formulas[role], usages[role.key(for: source.kind)]) = (reference.formula, usage)
  }

  /// Links the nested records that no column has placed. A person inside a person is also in that person's department.
  mutating func followNesting(of roster: Roster) {
    for (row, container) in roster.records.containers.enumerated() {
      guard let container else { continue }
      let node = roster.node(ofRow: row)
      let target = self.roster(container.kind).node(ofRow: Int(container.row))
      if container.kind == .department {
        if roster.kind == .person || !hasReference[Int(node)] || roster.isMerged(row) {
          connect(node, to: target, as: .department)
        }
      } else if roster.kind == .department {
        connect(node, to: target, as: .head)
      } else {
        if !hasReference[Int(node)] || roster.isMerged(row) { connect(node, to: target, as: .manager) }
        let outer = sequence(first: container) {
          roster.records.containers[Int($0.row)].flatMap { $0.kind == .person ? $0 : nil }
        }
        let top = outer.prefix(Limit.hierarchyDepth.maximum).reduce(container) { $1 }
        if hasDepartmentStructure, links.parents[Int(node)] < 0, let unit = people.records.containers[Int(top.row)],
          unit.kind == .department
        {
          connect(node, to: departments.node(ofRow: Int(unit.row)), as: .department)
        }
      }
    }
  }
}

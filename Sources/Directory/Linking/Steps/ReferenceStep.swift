/// Follows a column of references, such as `manager`, and keeps those that lead nowhere.
struct ReferenceStep {
  /// How many of a column's references led somewhere.
  struct Tally {
    var resolved = 0
    var unresolved = 0
  }

  let resolver: Resolver
  /// Another key that a value may match instead, in which case it is no fault here.
  var otherResolver: Resolver?
  /// Whether a value that matches nothing is reported. It is not where another step has reported it.
  var reportsMissing = true

  /// Where a key is also that of people who are not here, the rows of those who are, by the first row with the key.
  var holders: [Int32: [Int32]] = [:]
  private let role: Role
  private let source: RecordNodes
  private let target: RecordNodes
  private let text: FrozenText
  private let splitsLists: Bool
  private let relation: Relation

  /// How many candidates of an ambiguous reference a message names.
  private static let mostCandidates = 5

  init(role: Role, of kind: Node.Kind, in linker: Linker, resolver: Resolver, splitsLists: Bool) {
    self.role = role
    self.resolver = resolver
    self.splitsLists = splitsLists
    source = linker.nodes[kind]
    target = linker.nodes[role.target(from: kind)]
    text = linker.text
    relation =
      switch role {
      case .manager, .reports: .manager
      case .dotted: .dotted
      case .head: .head
      default: .department
      }
  }

  /// Links each record to what its values name.
  func apply(to linker: inout Linker) throws {
    var tally = Tally()
    let column = source[role]
    var plainRows = resolver.plainRows(of: column.dense, in: text)
    if !holders.isEmpty { plainRows = plainRows.map { holders[$0]?[0] ?? $0 } }
    let areConnected = connectAtOnce(plainRows, in: &linker)
    var lastRow = -1
    // The key is kept, so that a message can suggest what was meant. Paths along the tree are no values to suggest.
    let keyNumber = resolver.key.expression == nil ? nil : Int32(linker.log.searchedKeys.count)
    if keyNumber != nil { linker.log.searchedKeys.append((resolver.column, target.records.origins)) }
    try column.forEachValue { row, value in
      let isFirstValue = row > lastRow
      lastRow = max(row, lastRow)
      if isFirstValue, row < plainRows.count, plainRows[row] >= 0 {
        tally.resolved += 1
        if areConnected { return }
        return linker.connect(
          source.node(ofRow: row), to: target.referredNode(ofRow: Int(plainRows[row])), as: relation)
      }
      for (part, match) in try matches(for: value) {
        try follow(part, match: match, row: row, in: &linker, tally: &tally, keyNumber: keyNumber)
      }
    }
    linker.tallies[source.kind][role] = tally
    if tally.resolved > 0, linker.referencedKeys[target.kind] == nil {
      let isID = resolver.key.mayBeID && resolver.exact.rowsByDuplicateKey.isEmpty
      linker.referencedKeys[target.kind] = isID ? resolver.column : Column()
    }
  }

  /// Where each row is a node and nobody has a manager yet, the rows that were found are the links.
  private func connectAtOnce(_ plainRows: [Int32], in linker: inout Linker) -> Bool {
    let count = linker.peopleCount
    guard role == .manager, source.rowsAreNodes, !plainRows.isEmpty else { return false }
    guard !linker.hasSolidLine[..<count].contains(true) else { return false }
    // A column ends at its last value, and the people after that have no manager.
    let restCount = count - plainRows.count
    linker.connect(managers: restCount == 0 ? plainRows : plainRows + repeatElement(-1, count: restCount))
    return true
  }

  /// Puts people in their main department, before any other can come first.
  func connectMainDepartments(in linker: inout Linker) throws {
    try source[.mainDepartment].forEachFirstValue { row, value in
      guard let found = try resolver.resolve(text[value]).row else { return }
      linker.connect(source.node(ofRow: row), to: target.referredNode(ofRow: found), as: .department)
    }
  }

  /// Links a column that lists who is below each record, for those that do not say themselves what they are under.
  func applyInverse(to linker: inout Linker) throws {
    var tally = Tally()
    try source[role].forEachValue { row, value in
      let node = source.node(ofRow: row)
      for (part, match) in try matches(for: value) where match != .nothing {
        guard let found = match.row else {
          tally.unresolved += 1
          linker.log.findings.append(finding(.missingLink, .warning, row: row, text: part))
          continue
        }
        tally.resolved += 1
        let member = target.referredNode(ofRow: found)
        if role == .members || !linker.hasSolidLine[Int(member)] {
          linker.connect(member, to: node, as: relation)
        }
      }
    }
    linker.tallies[source.kind][role] = tally
  }

  private func matches(for value: Extent) throws -> [(text: Extent, match: Resolver.Match)] {
    let found = splitsLists ? try resolver.matches(for: value, in: text) : [(value, try resolver.resolve(text[value]))]
    return found.map { part, anyone in
      let match = amongHolders(anyone)
      // Rows that were merged are one candidate.
      guard case .ambiguous(let rows) = match else { return (part, match) }
      let first = target.referredNode(ofRow: Int(rows[0]))
      return (part, rows.allSatisfy { target.referredNode(ofRow: Int($0)) == first } ? .exact(Int(rows[0])) : match)
    }
  }

  private func amongHolders(_ match: Resolver.Match) -> Resolver.Match {
    switch match {
    case .exact(let row): holders[Int32(row)].map { .exact(Int($0[0])) } ?? match
    case .loose(let row): holders[Int32(row)].map { .loose(Int($0[0])) } ?? match
    case .ambiguous(let rows): holders[rows[0]].map { .ambiguous($0) } ?? match
    case .nothing, .missing: match
    }
  }

  private func follow(
    _ part: Extent, match: Resolver.Match, row: Int, in linker: inout Linker, tally: inout Tally,
    keyNumber: Int32?
  ) throws {
    var fault = finding(.missingParent, .error, row: row, text: part)
    switch match {
    case .nothing: return
    case .exact(let found), .loose(let found):
      tally.resolved += 1
      linker.connect(fault.node, to: target.referredNode(ofRow: found), as: relation)
      guard match == .loose(found), !isEcho(row) else { return }
      var loose = finding(.looseMatch, .warning, row: row, text: part)
      loose.other = target.referredNode(ofRow: found)
      return linker.log.findings.append(loose)
    case .ambiguous(let rows):
      fault.name = .ambiguousParent
      fault.ambiguity = Int32(linker.log.ambiguities.count)
      let candidates = rows.prefix(Self.mostCandidates).map { target.referredNode(ofRow: Int($0)) }
      linker.log.ambiguities.append(LinkLog.Ambiguity(firstNodes: candidates, count: rows.count))
    case .missing:
      guard reportsMissing, try otherResolver?.resolve(text[part]) ?? .missing == .missing else { return }
      fault.key = keyNumber
    }
    tally.unresolved += 1
    if !isEcho(row), !isPlacedByNesting(row) { linker.keepBroken(fault) }
  }

  /// A merged record repeats the manager of the one that it was merged into, faults and all.
  private func isEcho(_ row: Int) -> Bool {
    guard source.isMerged(row), role != .department else { return false }
    return text[source[role][row]] == text[source[role][source.earlierRow(of: row)]]
  }

  /// A nested record needs no report: its place is known.
  private func isPlacedByNesting(_ row: Int) -> Bool {
    relation != .dotted && relation != .head && source.records.container(ofRow: row)?.kind == target.kind
  }

  private func finding(_ name: ProblemName, _ severity: Problem.Severity, row: Int, text: Extent) -> Finding {
    Finding(
      name: name, severity: severity, node: source.node(ofRow: row), origin: source.records.origins[row],
      relation: relation, text: text, isPrivate: source.roles[role]?.isPrivate == true)
  }
}

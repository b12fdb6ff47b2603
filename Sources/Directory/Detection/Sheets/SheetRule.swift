/// Finds, among several files, those that plainly are more fields of the people in another.
///
/// `Email,Desk` beside a staff list is one. A second list of other people is not, and neither is a list of departments
/// or one that gives people the managers or departments that they lack.
struct SheetRule {
  private let tree: TableTree
  private let matcher: KeyMatcher
  /// Each file's largest table.
  private let tables: [Int: Int]

  /// The share of its rows that must match, and that for a file which could be a directory by itself.
  private static let leastShare = 0.5
  private static let leastShareOfDirectory = 0.9
  private static let rowsCompared = 100

  /// The files to join, by index, in order.
  static func sheets(in source: SourceTables, mapping: Mapping) -> [Int] {
    let isSettled = !mapping.detects || ["people", "departments", "people.join"].contains { mapping[$0] != nil }
    guard source.documents.count > 1, !isSettled, !arePages(source) else { return [] }
    var named = NamedTables(source)
    var notes = ReadingNotes()
    // Whatever is wrong with a file is said when it is read in earnest.
    guard (try? named.reshapeWithHeadings(mapping: mapping, dialect: nil, notes: &notes)) != nil else { return [] }
    return (try? SheetRule(named).sheets()) ?? []
  }

  /// Whether all the files have the same columns, as the pages of one export do.
  private static func arePages(_ source: SourceTables) -> Bool {
    let shapes = source.documents.map { document in
      source.tables[document.tables].flatMap { table in
        table.columns.map { table.isGrid ? source.text[$0[0]].string : $0.name }
      }
    }
    return shapes.allSatisfy { Set($0) == Set(shapes[0]) }
  }

  private init(_ named: NamedTables) {
    tree = TableTree(named)
    matcher = KeyMatcher(tree)
    let largest = TableNames(named).mainTables
    tables = Dictionary(
      uniqueKeysWithValues: largest.compactMap { table in
        named.documents.firstIndex { $0.tables.contains(table) }.map { ($0, table) }
      })
  }

  private func sheets() throws -> [Int] {
    let lists = tables.values.sorted().filter(holdsPeople)
    let placed = lists.filter(isPlaced)
    let directories = [placed.first ?? lists.first, placed.max { tree[$0].count < tree[$1].count }]
    return try directories.compactMap { $0 }.distinct().map { try sheets(beside: $0, among: lists) }.first {
      !$0.isEmpty
    } ?? []
  }

  private func sheets(beside first: Int, among lists: [Int]) throws -> [Int] {
    let names = tree.evidence(of: first).fieldNames
    let pages = lists.filter { tree.evidence(of: $0).fieldNames.isSubset(of: names) && ($0 == first || isPlaced($0)) }
    let others = tables.filter { !pages.contains($1) && mayBeSheet($1, beside: first) }
    return try others.filter { try sharesKey($1, with: pages) }.keys.sorted()
  }

  private func holdsPeople(_ table: Int) -> Bool {
    let evidence = tree.evidence(of: table)
    guard evidence.hasOwnName, !evidence.readsAsUnits else { return false }
    return evidence.isPersonal || evidence.hasManager || evidence.hasAddress
      || (evidence.hasDepartment && !evidence.hasUnitID)
  }

  private func isPlaced(_ table: Int) -> Bool {
    let evidence = tree.evidence(of: table)
    return evidence.isPlaced || evidence.hasParent
  }

  private func mayBeSheet(_ table: Int, beside people: Int) -> Bool {
    let own = tree.evidence(of: table)
    let theirs = tree.evidence(of: people)
    let bringsLinks =
      own.hasParent || own.hasUnitID || (own.hasManager && !theirs.hasManager)
      || (own.hasDepartment && !theirs.hasDepartment)
    let known = Set(theirs.fieldNames.map { String($0).matchKey })
    let bringsFields = own.fields.contains { field in
      let isKnown = field.says { meaning in
        !meaning.isAside
          && theirs.fields.contains { $0.says { $0.attribute == meaning.attribute && $0.isOwn == meaning.isOwn } }
      }
      return !isKnown && !known.contains(field.name.matchKey)
    }
    // A list of people whose few columns are all known may still give other values for them: `Staff No,pay`.
    let isNameless = !own.hasOwnName && own.fields.count > 1
    return !bringsLinks && (bringsFields || isNameless) && !tree.isOfJobs(table)
      && !own.readsAsUnits && !tree.named.isOfLeavers(table)
  }

  private func sharesKey(_ table: Int, with pages: [Int]) throws -> Bool {
    let evidence = tree.evidence(of: table)
    let least = evidence.hasOwnName && isPlaced(table) ? Self.leastShareOfDirectory : Self.leastShare
    let fields = evidence.fields.hinting { $0.isOwn && $0.isReference }.filter(\.profile.isUnique)
    for field in fields {
      guard let match = try matcher.match(field, in: pages), match.share >= least else { continue }
      if try namesAgree(by: field, key: match.key, sheet: table, people: match.tables[0]) { return true }
    }
    return false
  }

  /// Two lists may both count their ids from 1.
  private func namesAgree(by field: Field, key: String, sheet: Int, people: Int) throws -> Bool {
    guard tree.evidence(of: sheet).hasOwnName else { return true }
    let text = tree.named.text
    func name(ofRow row: Int, in table: Int) -> String {
      let evidence = tree.evidence(of: table)
      let parts = evidence.fields.own(.firstName, .lastName)
      return (parts + [evidence.mainName].compactMap { $0 }).map { $0[row].string }.joined(separator: " ")
    }
    let verdicts = try field.profile.cells.prefix(Self.rowsCompared).compactMap { cell -> Bool? in
      guard let row = try matcher.resolver(key, of: people)?.resolve(text[cell.value]).row else { return nil }
      return name(ofRow: Int(cell.row), in: sheet).withBytes { own in
        name(ofRow: row, in: people).withBytes { MatchKey.namesAgree(own, $0) }
      }
    }
    return verdicts.count { $0 }.isMost(of: verdicts.count)
  }
}

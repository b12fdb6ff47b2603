/// Finds a table that holds what the people's own table lacks, and that they point at.
///
/// `Employee(ContactID, Title)` takes its names from `Contact(ContactID, FirstName)`, and `employees(job_id)` its
/// titles from `jobs(job_id, job_title)`.
struct DetailTables {
  let tree: TableTree
  let matcher: KeyMatcher

  /// The share of people that must be found in the other table.
  private static let leastShare = 0.8

  /// The join that gives nameless people their names.
  func names(for people: Int, among others: [Int]) throws -> PlannedJoin? {
    let ids = tree.evidence(of: people).fields.hinting { $0.isOwn && $0.attribute == .id }.filter(\.profile.isUnique)
    for other in others where tree.evidence(of: other).hasOwnName {
      // An id of the same name comes before one that only runs through the same numbers.
      let sameNames = ids.filter { id in
        tree.evidence(of: other).fields.contains { $0.name.matchKey == id.name.matchKey }
      }
      for id in sameNames.isEmpty ? ids : sameNames {
        guard let match = try matcher.match(id, in: [other]), match.share >= Self.leastShare else { continue }
        return PlannedJoin(kind: .person, join: TableLayout.Join(table: other, column: match.key, key: id.name))
      }
    }
    return nil
  }

  /// The table of jobs or posts that people name by a code, with their column and its key.
  func jobs(for people: Int, among tables: [Int]) throws -> TableLayout.Join? {
    let codes = tree.evidence(of: people).fields.hinting {
      $0.isOwn && ($0.attribute == .postID || $0.attribute == .title)
    }
    for table in tables where tree.isOfJobs(table) && tree[table].isList {
      for code in codes where !code.profile.holds(.text) || code.meaning?.attribute == .postID {
        guard let match = try matcher.match(code, in: [table]), match.share >= Self.leastShare else { continue }
        return TableLayout.Join(table: table, column: match.key, key: code.name)
      }
    }
    return nil
  }

  /// What the columns of a table of jobs mean to those who hold them: its name is their title, and its department is
  /// theirs unless they have one.
  func meanings(ofJobs table: Int, heldBy people: TableEvidence) -> [String: HeadingMeaning] {
    let evidence = tree.evidence(of: table)
    var meanings = Dictionary(evidence.fields.map { ($0.name, HeadingMeaning.other) }) { first, _ in first }
    if let name = (evidence.titles + evidence.plainNames).first {
      meanings[name.name] = HeadingMeaning(attribute: .title, rank: -1)
    }
    for unit in evidence.fields.saying({ $0.isUnit && $0.isReference }) where !people.hasDepartment {
      meanings[unit.name] = unit.meaning
    }
    return meanings
  }
}

/// A join, with what detection knows of the columns that it brings.
struct PlannedJoin {
  let kind: Node.Kind
  let join: TableLayout.Join
  /// By the name that the column has in its own table.
  var meanings: [String: HeadingMeaning] = [:]
}

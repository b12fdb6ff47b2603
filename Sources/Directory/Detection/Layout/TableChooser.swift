/// Decides which of the candidates at the top of the files make up the directory.
struct TableChooser {
  typealias Candidate = TableSurvey.Candidate

  let tree: TableTree
  let matcher: KeyMatcher
  let candidates: [Candidate]
  /// Whether a table of links puts people in departments.
  let hasMemberships: Bool
  /// The tables that a list of edges joins up.
  let linked: Set<Int>

  /// A sheet whose names are nearly all on a larger sheet repeats that list.
  private static let repeatedShare = 0.9
  /// Where nothing else decides, a table with this many times the rows of any other is the directory.
  private static let farLarger = 3

  /// The tables to use among those that are open to choice or named by a mapping.
  func choose(among tops: [Candidate], mayBeEmpty: Bool) throws -> [Candidate] {
    let likely = withoutBystanders(tops)
    let byFile = Dictionary(grouping: likely) { tree.named.file(of: $0.index) }
    return try byFile.keys.sorted().flatMap { file in
      try withoutRepeats(choose(inFile: byFile[file] ?? [], mayBeEmpty: mayBeEmpty || byFile.count > 1))
    }
  }

  /// Beside a directory, a hidden sheet and a list of jobs, places or projects hold none of its nodes.
  private func withoutBystanders(_ tops: [Candidate]) -> [Candidate] {
    let hasPeople = tops.contains { $0.kind == .person && $0.evidence.hasOwnName && !tree.isOfJobs($0.index) }
    let kept = tops.filter { top in
      guard !top.isForced else { return true }
      if tree[top.index].isHidden { return !tops.contains { $0.kind == top.kind && !tree[$0.index].isHidden } }
      guard !holdsRecords(top) else { return !(top.isAside && hasPeople) }
      let isList = tree.isOfJobs(top.index) || top.wording == .unit(.place)
      let isLinked = top.evidence.hasManager || (top.evidence.hasPersonName && top.evidence.hasDepartment)
      return isLinked || !(top.isAside || (hasPeople && isList && !top.evidence.hasPersonName))
    }
    return kept.isEmpty ? tops : kept
  }

  private func holdsRecords(_ top: Candidate) -> Bool { candidates.contains { $0.owner == top.index } }

  private func choose(inFile tops: [Candidate], mayBeEmpty: Bool) throws -> [Candidate] {
    guard tops.count > 1 else { return tops }
    let hasNames = tops.contains { $0.evidence.hasName }
    let usable = tops.filter { $0.evidence.hasName || !hasNames || $0.isForced }
    let isPlain = { (top: Candidate) in top.isPlainlyNamed || linked.contains(top.index) }
    let plain = usable.filter(isPlain)
    let namedKinds = Set(plain.map(\.kind))
    var chosen = try plain + usable.filter { try !isPlain($0) && fits($0, besideNamed: namedKinds) }
    if chosen.isEmpty {
      let areSingle = tops.allSatisfy { !tree[$0.index].isList }
      if areSingle || Set(tops.map(headings)).count == 1 { return tops }
      chosen = usable.filter { $0.score.isClear && tree[$0.index].isList }
      let bySize = usable.sorted { tree[$0.index].count > tree[$1.index].count }
      let isFarLargest = bySize.dropFirst().allSatisfy {
        tree[$0.index].count * Self.farLarger <= tree[bySize[0].index].count
      }
      if chosen.isEmpty, isFarLargest { chosen = Array(bySize.prefix(1)) }
    }
    // A sheet for each site repeats the headings of the others.
    let kindsByHeadings = Dictionary(chosen.map { (headings(of: $0), $0.kind) }) { first, _ in first }
    let indices = Set(chosen.map(\.index))
    for var top in tops where !indices.contains(top.index) && tree[top.index].isGrid {
      guard let kind = kindsByHeadings[headings(of: top)] else { continue }
      top.kind = kind
      chosen.append(top)
    }
    guard chosen.isEmpty, !mayBeEmpty else { return chosen }
    let names = TableNames(tree.named)
    throw DirectoryError(
      .notUnderstood, "several tables could be the directory: \(Wording.list(tops.map { names.name(of: $0.index) }))",
      remedy: "Say which with \(map: "people=TABLE") or \(map: "departments=TABLE").",
      file: tree.named.file(of: tops[0].index))
  }

  private func headings(of top: Candidate) -> Set<String> { Set(tree[top.index].columns.map(\.name)) }

  /// Whether a table whose name does not settle it belongs with those whose names do.
  private func fits(_ top: Candidate, besideNamed namedKinds: Set<Node.Kind>) throws -> Bool {
    top.kind == .person ? peopleFit(top, besideNamed: namedKinds) : try departmentsFit(top, besideNamed: namedKinds)
  }

  private func peopleFit(_ top: Candidate, besideNamed namedKinds: Set<Node.Kind>) -> Bool {
    let evidence = top.evidence
    guard tree[top.index].isList || !namedKinds.contains(.person) || holdsRecords(top) else { return false }
    let leadsOthers = top.wording == .manager || holdsRecords(top)
    if evidence.hasManager || (leadsOthers && evidence.isPersonal) { return true }
    // `team` may be the staff, where `users` are only those who can sign in.
    let arePlainOnesPlaced = people.contains {
      $0.isPlainlyNamed && ($0.evidence.hasDepartment || $0.evidence.hasManager)
    }
    guard !namedKinds.contains(.person) else {
      return !arePlainOnesPlaced && !hasMemberships && evidence.hasOwnName && evidence.hasTitle
        && evidence.hasDepartment
    }
    return evidence.hasParent
      || (evidence.isPersonal && (evidence.hasDepartment || tree[top.index].isList || namedKinds.isEmpty))
  }

  private func departmentsFit(_ top: Candidate, besideNamed namedKinds: Set<Node.Kind>) throws -> Bool {
    let evidence = top.evidence
    guard !namedKinds.contains(.department) else { return false }
    let rivals = candidates.filter { $0.owner == nil && $0.index != top.index }
    // The file's name is about its tree, and not about every other list in it.
    let isOutsideTree =
      tree.wording(of: top.index, owner: nil) == nil
      && rivals.contains { $0.kind == .department && $0.evidence.hasParent }
    let hasWordedRival = rivals.contains { HeadingMeaning(subject: $0.wording).isUnit }
    let isClear = top.score.isClear && !hasWordedRival && !tree.isOfValues(top.index)
    let isWorded = !isOutsideTree && (top.wording != nil || isClear)
    if holdsRecords(top) { return isWorded || namedKinds.isEmpty }
    if isWorded, evidence.hasMembers, top.wording != .unit(.group) { return true }
    if evidence.hasParent, evidence.unitNames.contains(where: \.profile.isKey) { return true }
    return try (evidence.hasParent || isWorded) && (arePeoplePlaced || isReferredTo(top))
  }

  private var people: [Candidate] { candidates.filter { $0.kind == .person } }

  private var arePeoplePlaced: Bool {
    people.isEmpty || hasMemberships || people.contains { $0.evidence.hasDepartment || $0.evidence.hasParent }
  }

  /// Whether a column of people's that no heading explains holds the keys of a table.
  private func isReferredTo(_ top: Candidate) throws -> Bool {
    try people.contains {
      try $0.evidence.fields.unexplained.contains { try matcher.match($0, in: [top.index]) != nil }
    }
  }

  /// Leaves out a sheet that is a copy or a part of another: `All staff` beside `Sales`.
  private func withoutRepeats(_ chosen: [Candidate]) throws -> [Candidate] {
    var kept: [Candidate] = []
    for sheet in chosen.sorted(by: { tree[$0.index].count > tree[$1.index].count }) {
      let larger = kept.filter {
        $0.kind == sheet.kind && tree[$0.index].isGrid && headings(of: sheet).isSubset(of: headings(of: $0))
      }
      let keys = sheet.evidence.fields.saying { $0.isOwn && ($0.isNaming || [.id, .email].contains($0.attribute)) }
      let isRepeat =
        try !sheet.isForced && !larger.isEmpty && !keys.isEmpty
        && keys.allSatisfy { try matcher.match($0, in: larger.map(\.index))?.share ?? 0 >= Self.repeatedShare }
      if !isRepeat { kept.append(sheet) }
    }
    return kept.sorted { $0.index < $1.index }
  }
}

/// Finds the columns that name ever narrower units, and puts them in order by what lies inside what.
///
/// In `Department,GroupName` with `Production,Manufacturing`, each department has one group, so the group is above it.
struct LevelRule {
  let search: RoleSearch

  private static let usualTiers: [HeadingMeaning.Tier] = [.division, .department, .section, .team]
  private static let mostColumns = 12
  private static let shortestRun = 3

  /// The level columns from the widest, which may be only one. `excluded` is a column that names the records
  /// themselves.
  func columns(excluding excluded: Set<Int> = []) -> [Field] {
    let usable = search.fields.filter {
      !excluded.contains($0.index) && ($0.meaning?.level != nil || $0.meaning?.isOwn != true)
    }
    let numbered = usable.saying { $0.level != nil }.filter(\.profile.mayName)
    if !numbered.isEmpty { return numbered.sorted { $0.meaning?.level ?? 0 < $1.meaning?.level ?? 0 } }

    let series = NumberedColumnsRule.levels(among: search.unexplainedFields.filter { !excluded.contains($0.index) })
    if !series.isEmpty { return series }
    if case let run = runOfNamesakes(among: usable), run.count >= Self.shortestRun { return run }

    func named(_ subject: HeadingMeaning.Subject) -> [Field] {
      usable.hinting { $0.subject == subject && ($0.isNaming || ($0.attribute == nil && !$0.isPartial)) }.filter(
        \.profile.mayName)
    }
    // The usual tiers are levels even where the same name is used in two places, as `Sales` in `East` and `West`.
    var levels = inOrderOfContainment(Self.usualTiers.compactMap { named(.unit($0)).first })
    // One company above everybody is a heading for the whole file, not a level.
    let parentUnit = search.kind == .person && !named(.unit(.department)).isEmpty ? named(.parentUnit).first : nil
    let outer = [named(.unit(.company)).first, parentUnit].compactMap { $0 }.filter {
      levels.count > 1 || $0.hasSeveralValues
    }
    let byValues = search.unexplainedFields.filter {
      $0.meaning?.isOwn != true && $0.hints { !$0.isUnit } == false && $0.column.repeats.isEmpty
        && $0.profile.namesUnits
    }
    let further =
      (Self.usualTiers + [.group]).flatMap { named(.unit($0)) } + byValues.filter { !excluded.contains($0.index) }
    levels = (levels.isEmpty ? [] : outer) + levels
    for field in further.prefix(Self.mostColumns) where !levels.contains(where: { $0.index == field.index }) {
      if let position = position(of: field, among: levels) { levels.insert(field, at: position) }
    }
    return levels
  }

  /// Neighbours that are headed with one word for a unit, each inside the last: `org,sub org,2xsub org`.
  private func runOfNamesakes(among fields: [Field]) -> [Field] {
    var run: [Field] = []
    for field in fields where field.hints({ $0.isUnit && $0.givesName }) && field.profile.holds(.text) {
      guard let last = run.last else {
        run = [field]
        continue
      }
      let sharesWord = HeadingWords(field.name).words.last == HeadingWords(last.name).words.last
      guard field.index == last.index + 1, sharesWord, field.column.filled < last.column.filled,
        Containment(of: field, in: last).holds
      else { break }
      run.append(field)
    }
    return run
  }

  /// The columns in the order of their headings, but for those whose values plainly lie the other way round.
  private func inOrderOfContainment(_ fields: [Field]) -> [Field] {
    var ordered: [Field] = []
    for field in fields {
      let position = ordered.firstIndex { Self.liesStrictly($0, in: field) }
      ordered.insert(field, at: position ?? ordered.count)
    }
    return ordered
  }

  /// Where a further column goes: below all that hold it, and above all that it holds. One that cuts across is no
  /// level.
  private func position(of field: Field, among levels: [Field]) -> Int? {
    guard !levels.isEmpty else { return 0 }
    guard field.hasSeveralValues else { return nil }
    let position = levels.prefix { Self.liesStrictly(field, in: $0, mayBeUnique: search.kind == .department) }.count
    guard let next = levels[position...].first else { return position }
    // A group that holds one department each is still a level, where a second name for the department is not.
    let isOtherTier =
      field.meaning?.tier == .group && field.profile.namesUnits && Containment(of: next, in: field).isShown
    let holdsNext = isOtherTier || Self.liesStrictly(next, in: field, mayBeUnique: search.kind == .department)
    return holdsNext && levels[position...].allSatisfy { Containment(of: $0, in: field).holds } ? position : nil
  }

  /// Whether each inner value has one outer value, and some outer value has several inner ones.
  private static func liesStrictly(_ inner: Field, in outer: Field, mayBeUnique: Bool = false) -> Bool {
    let inside = Containment(of: inner, in: outer)
    let reverse = Containment(of: outer, in: inner)
    return (mayBeUnique ? inside.holds : inside.isShown) && !reverse.holds
  }

  /// The levels as a role.
  static func assignment(_ levels: [Field]) -> Assignment {
    let reason: Grounds.Reason = levels.contains { $0.meaning == nil } ? .values : .heading
    return Assignment(ColumnExpression(allOf: levels.map(\.index)), grounds: Grounds(reason: reason))
  }
}

/// Proposes what a family's records are: people, departments, or both.
///
/// `id,name,manager` holds people if the names are `Ida Voss`, and departments if they are `Sales`. Each kind is charged
/// with what speaks against it, so one that is plainly right scores about 0.
struct Kinds {
  enum Option {
    case all(Node.Kind)
    /// A column says of each row what it is. The others are of this kind.
    case byColumn(TableLayout.RowKinds, otherwise: Node.Kind)
    /// Only each row's name and details say.
    case mixed
  }

  let records: Records
  let objections: ByKind<Evidence>

  /// Among this many names, the share that read as people's or as units' counts in full.
  private static let tellingNames = 3.0
  /// With this share of the names, a kind is plainly among them.
  private static let tellingShare = 0.25

  init(of records: Records) {
    self.records = records
    objections = ByKind { Evidence($0 == .person ? Self.againstPeople : Self.againstUnits, of: records) }
  }

  var leaning: Node.Kind { objections.people.score > objections.departments.score ? .person : .department }

  var wholes: [Candidate<Option>] { [Node.Kind.department, .person].map { Candidate(.all($0), objections[$0]) } }

  var mixed: [Candidate<Option>] {
    let mayMix = records.isLinked || (records.fields.nameByValues == nil && !records.fields.hasManager)
    guard mayMix, records.unitShare > 0, records.personShare > 0 || records.lacksDetailsOfUnits else { return [] }
    return [Candidate(.mixed, Evidence(Self.ofMixed, of: records))]
  }

  private static let againstPeople: [Feature<Records>] = [
    .flag("people", -1.7) { _ in true },
    .flag("people: named as departments", -13) { $0.isTableWorded && $0.isWordedAsDepartments },
    .flag("people: named as other units", -6.2) { $0.isTableWorded && $0.tier != nil && !$0.isWordedAsDepartments },
    .flag("people: in a file named as units", -4.9) { !$0.isTableWorded && $0.tier != nil && $0.tier != .company },
    .flag("people: in a file named as an organisation", -2.1) { !$0.isTableWorded && $0.tier == .company },
    .share("people: their names read as units'", -11.1) { $0.fields.hasPersonName ? 0 : $0.unitShare * $0.certainty },
    .flag("people: their names read as nobody's", -3.7) { $0.lacksPersonalNames },
    .flag("people: many names read as units', and none as a person's", -3) {
      !$0.fields.hasPersonName && $0.unitShare > tellingShare && $0.certainty == 1 && $0.share(naming: .person) == 0
    },
    .flag("people: their names are long", -5) {
      !$0.fields.hasPersonName && $0.fields.mainName?.profile.holdsLongNames == true
    },
    .flag("people: they name parents, and nothing is personal", -1.6) { records in
      records.fields.hasParent && !records.fields.isPersonal && records.share(naming: .personLike) == 0
    },
    .flag("people: they have acronyms or the like, and nothing personal", -3) { records in
      !records.fields.isPersonal
        && records.fields.fields.contains { $0.heading.has(word: .acronym) || $0.heading.has(word: .ofBodies) }
    },
    .flag("people: only a unit's name for each", -8) { $0.isNamedAsUnits },
    .flag("people: a unit's id for each, or a parent unit", -6) { $0.hasKeyOfUnits },
    .flag("people: they hold lists of people", -7) { $0.holds([.person, .members]) || $0.fields.hasMembers },
    .flag("people: they hold lists of units", -3) { records in
      records.tree.inner(records.index).contains {
        records.tree[$0].isList && records.tree.subjects[$0].isUnit
      }
    },
  ]

  private static let againstUnits: [Feature<Records>] = [
    .flag("units: named as people", -8) {
      $0.isTableWorded && [.person, .members, .manager, .head].contains($0.wording)
    },
    .flag("units: named as reports", -5.1) { $0.wording == .reports || $0.holds([.reports]) },
    .flag("units: in a file named as people", -4) { !$0.isTableWorded && $0.isWordedAsPeople },
    .flag("units: headed with people's names", -11) { $0.fields.hasPersonName },
    .share("units: their names read as people's", -11.1) { $0.personShare },
    .share("units: their names are only written like people's", -2.9) {
      $0.personShare > 0 ? 0 : $0.share(naming: .personLike)
    },
    .share("units: their names read as jobs", -4) { $0.share(naming: .job) },
    .share("units: they have job titles", -6) {
      $0.hasOwnUnitNames && !$0.fields.hasPersonName ? 0 : $0.family.mean { $0.hasJobTitle ? 1 : 0 }
    },
    .flag("units: their titles read as jobs, beside their names", -6) { records in
      !records.fields.plainNames.isEmpty
        && records.fields.titles.contains { $0.profile.namesJobs && $0.profile.fullness == 1 }
    },
    .flag("units: their names are logins", -3) { !$0.isLinked && $0.fields.mainName?.profile.holdsHandles == true },
    .flag("units: they have logins", -3.2) { $0.fields.logins.contains(where: \.profile.isKey) },
    .flag("units: they have addresses or logins", -2.6) { $0.fields.hasAddressForMost },
    .flag("units: they differ only by address", -10) { $0.fields.hasAddressesAsOnlyKey },
    .flag("units: they have personal details", -4) { $0.fields.hasPersonalDetail },
    .flag("units: they have people's ids", -3) { $0.fields.hasPersonID && !$0.hasOwnUnitNames },
    .flag("units: they have only people's ids", -5) {
      $0.fields.hasPersonID && !$0.fields.hasPlainID && !$0.hasOwnUnitNames
    },
    .flag("units: they name managers", -5) { $0.fields.hasManager },
    .flag("units: they are named, and name a workplace", -2.4) {
      !$0.hasKeyOfUnits && !$0.workplaces.isEmpty && !$0.fields.plainNames.isEmpty
    },
    .flag("units: below a person", -5) { $0.owner?.kind == .person && $0.tier == nil },
    .flag("units: all that a unit has for members", -3) { $0.isUnknownList },
  ]

  private static let ofMixed: [Feature<Records>] = [
    .flag("both kinds", -11.9) { _ in true },
    .share("both kinds: some names read as each", 8.1) {
      min(1, min($0.unitShare, $0.share(naming: .person)) / tellingShare)
    },
    .flag("both kinds: only those that read as units lack an address or a title", 12) { $0.lacksDetailsOfUnits },
    .flag("both kinds: named as departments", -14.9) { $0.isTableWorded && $0.isWordedAsDepartments },
    .flag("both kinds: headed as people", -6) { $0.fields.hasPersonName && $0.fields.plainNames.isEmpty },
    .flag("both kinds: nothing links them", -6) { !$0.isLinked },
  ]

  fileprivate static func certainty(ofNames count: Double) -> Double { min(1, count / tellingNames) }
}

extension Records {
  private static let manyNames = 10
  private static let namesRead = 100
  private static let nextToNone = 0.15

  fileprivate var isTableWorded: Bool { owner != nil || tree.wording(of: index, owner: nil) != nil }
  fileprivate var isWordedAsDepartments: Bool { tier.map { (.division ... .section).contains($0) } == true }

  fileprivate func share(naming sort: NameSort) -> Double {
    family.mean { $0.mainName?.profile.share(naming: sort) ?? 0 }
  }

  fileprivate var personShare: Double {
    share(naming: .person) == 0 ? 0 : family.mean { $0.mainName?.profile.personScore ?? 0 }
  }

  /// The units that a post or an account is in are not its name.
  fileprivate var unitShare: Double { isPost ? 0 : share(naming: .unit) }

  /// One name with a unit's word may be chance.
  fileprivate var certainty: Double { Kinds.certainty(ofNames: unitShare * Double(family.rowCount)) }

  fileprivate var hasOwnUnitNames: Bool {
    let hasTitleAndManager = fields.hasJobTitle && fields.hasManager
    return fields.plainNames.isEmpty && !hasTitleAndManager && fields.unitNames.contains(where: \.profile.isUnique)
  }

  private var isPost: Bool { isNamelessPerson && fields.mainName?.hints(\.isUnit) == true }

  /// Rows may be about people and not name them: `Employee ID,Department`.
  private var isNamelessPerson: Bool {
    let hasDetails = fields.fields.count { $0.hints { $0.subject == .personalDetail } } > 1
    return (fields.hasJobTitle || fields.hasAddress || fields.hasPersonID || hasDetails) && !hasOwnUnitNames
  }

  fileprivate var isNamedAsUnits: Bool {
    // In a tree, a `name` such as `F0001` is a key.
    let hasPlainName = fields.plainNames.contains { !fields.hasParent || !$0.profile.holds(.code) }
    guard !fields.hasPersonName, !hasPlainName, !isNamelessPerson, fields.mainName?.profile.namesPeople != true else {
      return false
    }
    return fields.hasLevels || fields.unitNames.contains { $0.profile.isUnique || !$0.profile.holds(.code) }
  }

  /// Whether some rows have an address or a title, and the others read as units where those do not.
  fileprivate var lacksDetailsOfUnits: Bool {
    guard let names = fields.mainName, isLinked else { return false }
    let details = fields.fields.own(.email, .login, .title)
    return details.contains { detail in
      guard detail.table === names.table, detail.profile.fullness < 1, !detail.profile.isEmpty else { return false }
      let cells = names.profile.cells.prefix(Self.namesRead)
      let groups = Dictionary(grouping: cells) { detail.column[Int($0.row)].isEmpty }
      let readAsUnits = groups.mapValues { cells in
        cells.count { NameSort(names.table.text[$0.value]) == .unit }.isMost(of: cells.count)
      }
      return readAsUnits[true] == true && readAsUnits[false] == false
    }
  }

  /// Many names, of which next to none is written like a person's.
  fileprivate var lacksPersonalNames: Bool {
    guard !fields.hasPersonName, let names = fields.mainName?.profile else { return false }
    return names.distinctCount >= Self.manyNames && names.holds(.text) && names.personScore < Self.nextToNone
      && !names.namesJobs && !names.holdsHandles
  }

  fileprivate var workplaces: [Field] {
    fields.fields.saying { ($0.isUnit && $0.tier != .company && $0.isReference) || $0.level != nil }
  }

  /// `team_id,name,division_id` has a key of its own.
  fileprivate var hasKeyOfUnits: Bool {
    let hasUnitKey = fields.fields.contains { $0.says { $0.isUnit && $0.attribute == .id } && $0.profile.isKey }
    let opensWithIt = fields.fields.first?.says { $0.isUnit && $0.attribute == .id } == true
    let isOwn =
      (fields.hasUnitID && fields.hasParent || hasUnitKey && opensWithIt) && !fields.hasPlainID && !fields.hasPersonID
    return isOwn || (fields.hasParentUnit && workplaces.isEmpty && fields.fields.own(.login).isEmpty)
  }

  fileprivate func holds(_ subjects: [HeadingMeaning.Subject?]) -> Bool {
    tree.inner(index).contains {
      tree[$0].isList && tree[$0].name != table.name && subjects.contains(tree.subjects[$0])
    }
  }
}

/// Weighs whether a table holds people or departments. No one column decides, and neither does the file's name.
///
/// `id,name,manager` holds people if the names are `Ida Voss`, and departments if they are `Sales`.
struct KindScore {
  /// What speaks for people, and what for departments.
  private(set) var forPeople = 0.0
  private(set) var forDepartments = 0.0

  /// Whether it has many names, of which next to none is written like a person's, and nothing else that only people
  /// have.
  let lacksSignsOfPeople: Bool

  private enum Weight {
    static let decisive = 5.0
    static let strong = 4.0
    static let fair = 3.0
    static let some = 2.0
    static let slight = 1.5
  }

  /// The share of names with a unit's words that counts for nothing, and the share that counts in full.
  private static let unitShares = 0.2...0.6
  /// One name with a unit's word may be chance, where this many are not.
  private static let tellingUnitCount = 3.0
  /// The share of values written like people's names that counts, where none is a known name.
  private static let personLikeShare = 0.8
  private static let fewestPersonLike = 3
  /// Among this many names of people, more than this share would look it.
  private static let manyNames = 10
  private static let nextToNone = 0.15

  /// `wording` is what the table's own name says, and `fileWording` its file's. `inner` is what the tables inside say.
  init(
    of evidence: TableEvidence, wording: HeadingMeaning.Subject?, fileWording: HeadingMeaning.Subject?,
    inner: [HeadingMeaning.Subject?]
  ) {
    let names = evidence.mainName?.profile
    lacksSignsOfPeople =
      wording == nil && fileWording == nil && !evidence.isPersonal && !evidence.hasPersonalDetail
      && !evidence.hasManager
      && names.map { $0.distinctCount >= Self.manyNames && $0.holds(.text) && $0.personScore < Self.nextToNone } == true
    weigh(wording, weight: Weight.strong)
    weigh(fileWording, weight: Weight.some)
    weighNames(evidence)
    weighDetails(evidence)
    weighLinks(evidence)
    if inner.contains(.reports) { forPeople += Weight.some }
    if inner.contains(.person) || inner.contains(.members) { forDepartments += Weight.some }
  }

  /// Above 0 for people.
  var balance: Double { forPeople - forDepartments }
  var kind: Node.Kind { balance > 0 ? .person : .department }
  /// Whether it outweighs whatever the tables around it are.
  var isClear: Bool { abs(balance) > Weight.fair }
  /// Whether there is much to be said for each.
  var isContested: Bool { min(forPeople, forDepartments) >= Weight.strong && abs(balance) < Weight.slight }

  private mutating func weigh(_ wording: HeadingMeaning.Subject?, weight: Double) {
    switch wording {
    case .person, .members, .manager, .head: forPeople += weight
    case .reports: forPeople += weight / 2
    case .unit(.company), .unit(.place), .unit(.group), .unit(.team): forDepartments += weight / 2
    case .unit: forDepartments += weight
    default: break
    }
  }

  private mutating func weighNames(_ evidence: TableEvidence) {
    if evidence.hasPersonName {
      forPeople += Weight.decisive
      return
    }
    let name = evidence.mainName
    // In a tree, a `name` such as `F0001` is a key.
    let hasPlainName = evidence.plainNames.contains { !evidence.hasParent || !$0.profile.holds(.code) }
    let isNamedAsUnit =
      !hasPlainName && name?.profile.namesPeople != true
      && evidence.unitNames.contains { $0.profile.isUnique || !$0.profile.holds(.code) }
    let isPost =
      (evidence.hasJobTitle || evidence.hasAddress) && !evidence.unitNames.contains(where: \.profile.isUnique)
    if isNamedAsUnit, !isPost { forDepartments += Weight.strong }
    guard let profile = name?.profile else { return }
    if profile.namesPeople {
      forPeople += Weight.decisive
    } else if profile.namesJobs
      || (profile.share(naming: .personLike) >= Self.personLikeShare && profile.distinctCount >= Self.fewestPersonLike)
    {
      forPeople += Weight.slight
    } else if !isNamedAsUnit || !isPost {
      let excess =
        (profile.share(naming: .unit) - Self.unitShares.lowerBound)
        / (Self.unitShares.upperBound - Self.unitShares.lowerBound)
      let certainty = min(1, profile.share(naming: .unit) * Double(profile.distinctCount) / Self.tellingUnitCount)
      forDepartments += Weight.decisive * min(1, max(0, excess)) * certainty
    }
  }

  private mutating func weighDetails(_ evidence: TableEvidence) {
    if evidence.hasJobTitle { forPeople += Weight.fair }
    if evidence.hasAddressForMost { forPeople += Weight.slight }
    if evidence.hasAddressesAsOnlyKey { forPeople += Weight.decisive }
    if evidence.hasPersonalDetail { forPeople += Weight.some }
    let isUnitTable = evidence.plainNames.isEmpty && evidence.unitNames.contains(where: \.profile.isUnique)
    if evidence.hasPersonID, !isUnitTable { forPeople += evidence.hasPlainID ? Weight.slight : Weight.strong }
  }

  private mutating func weighLinks(_ evidence: TableEvidence) {
    if evidence.hasManager { forPeople += Weight.slight }
    // `team_id,name,division_id` opens with its own key.
    let opensWithUnitID = evidence.fields.first.map { $0.says { $0.isUnit && $0.attribute == .id } && $0.profile.isKey }
    let isOwnUnitID =
      evidence.hasUnitID && (evidence.hasParent || opensWithUnitID == true) && !evidence.hasPlainID
      && !evidence.hasPersonID
    let workplaces = evidence.fields.saying { ($0.isUnit && $0.tier != .company && $0.isReference) || $0.level != nil }
    if isOwnUnitID || (evidence.hasParentUnit && workplaces.isEmpty) {
      forDepartments += Weight.fair
    } else if !workplaces.isEmpty, !evidence.plainNames.isEmpty {
      forPeople += Weight.slight
    }
  }
}

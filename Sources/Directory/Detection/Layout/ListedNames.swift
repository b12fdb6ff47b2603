/// Proposes the people and units that are nothing but names in a department's list.
///
/// In `{"name": "Works", "members": ["Ida Voss"], "teams": ["Kiln Team"]}`, Ida is a person and the team a department.
struct ListedNames {
  let field: Field
  private let departments: [Int]
  private let survey: TableSurvey

  /// The largest column of each name that could be such a list.
  static func lists(in departments: [Int], survey: TableSurvey) -> [ListedNames] {
    let fields = departments.flatMap { survey.tree.profile(of: $0).fields() }.filter { field in
      let isHeaded = field.says {
        $0.attribute == nil && ($0.isUnit || [.members, .person, .children].contains($0.subject))
      }
      // `employeeIds` may be all that is known of them.
      let listsKeys = field.says { $0.subject == .person || $0.subject == .members } && !field.column.repeats.isEmpty
      if listsKeys, field.profile.holds(.email) { return true }
      return (isHeaded || (field.meaning == nil && !field.column.repeats.isEmpty)) && field.profile.mayName
    }
    let largestFirst = fields.ranked { -Double($0.column.filled) }
    let largest = Set(fields.map(\.name)).sorted().compactMap { name in largestFirst.first { $0.name == name } }
    return largest.map { ListedNames(field: $0, departments: departments, survey: survey) }
  }

  func evidence(for kind: Node.Kind) -> Evidence { Evidence(kind == .person ? Self.ofPeople : Self.ofUnits, of: self) }

  private static let ofPeople: [Feature<Self>] = [
    .flag("listed people", -6) { _ in true },
    .flag("listed people: headed as such", 13) { $0.field.says { $0.subject == .members || $0.subject == .person } },
    .share("listed people: read as such", 7) { $0.field.profile.personScore },
    .flag("listed people: read as jobs or units", -14) { $0.field.profile.namesJobs || $0.field.profile.namesUnits },
  ]

  private static let ofUnits: [Feature<Self>] = [
    .flag("listed units", -8) { _ in true },
    .flag("listed units: headed as such", 13) { $0.field.says(\.isUnit) && $0.field.profile.holds(.text) },
    .flag("listed units: read as such, under a heading of members", 13) {
      $0.field.meaning != nil && $0.field.profile.namesUnits
    },
    .flag("listed units: read as such, under no heading", 6) { $0.field.meaning == nil && $0.field.profile.namesUnits },
    .flag("listed units: read as people", -20) { $0.field.profile.namesPeople },
    .flag("listed units: one to a record", -30) { $0.field.column.repeats.isEmpty },
    .flag("listed units: they have records", -30) { list in
      let match = try? list.survey.matcher.match(list.field, in: list.departments)
      return match != nil && match?.key != list.field.name
    },
  ]
}

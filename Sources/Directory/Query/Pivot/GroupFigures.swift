/// Some measures for each place of a pivot table, with those of small groups withheld.
struct GroupFigures {
  /// For each measure, its value in each place.
  private(set) var values: [[PivotTable.Value]] = []
  private(set) var notes: [String] = []

  /// Conditions that part people into more classes than this leave none large enough to be worth looking for.
  private static let mostClasses = 256

  init(_ measures: [PivotTable.Measure], of groups: PivotGroups, minimumGroup: Int?, mayBeEmpty: Bool = false) throws {
    let subjects = GroupSubjects(of: groups, isMember: groups.isMember, mayBeEmpty: mayBeEmpty)
    for measure in measures {
      let column = try Evaluator(formula: measure.formula, subjects: subjects).whole
      values.append((0..<groups.count).map { PivotTable.Value($0, of: column) })
    }
    notes = subjects.notes.distinct()
    if let minimumGroup { try withhold(measures, below: minimumGroup, in: groups, of: subjects) }
  }

  private mutating func withhold(
    _ measures: [PivotTable.Measure], below least: Int, in groups: PivotGroups, of subjects: GroupSubjects
  ) throws {
    let surveys = try measures.map {
      try FormulaSurvey(of: $0.formula, by: FieldResolver(store: subjects.store), isMeasure: true)
    }
    var contributors = subjects.aggregations.filter { $0.aggregate != .vacancies }.map { aggregation in
      groups.counts { [contributes = aggregation.contributes] in contributes[$0] }
    }
    contributors += try Self.classSizes(under: surveys.flatMap(\.conditions), of: subjects)
    let withholding = Withholding(
      in: groups.grid, least: least, sizes: groups.peopleCounts, contributors: contributors,
      totalsAddUp: !groups.overlaps)

    for (index, survey) in surveys.enumerated() where survey.aggregates != [.vacancies] {
      let picksValue = survey.aggregates.contains(where: \.picksValue)
      for place in 0..<groups.count
      where withholding.isWithheld[place] || (picksValue && withholding.holdsWithheld[place]) {
        values[index][place] = PivotTable.Value(isWithheld: true)
      }
    }
    let count = (0..<groups.grid.cellCount).count { withholding.isWithheld[$0] }
    guard count > 0 else { return }
    notes.append(
      "the values of \(Wording.count(count, "group")) are withheld, as each has fewer than \(Wording.people(least)) "
        + "or would give such a group away")
  }

  /// The conditions part people into classes, whose sums follow from those that are printed: all pay, less the men's,
  /// is the one woman's. Gives the size of each class in each place.
  private static func classSizes(under conditions: [FormulaSurvey.InnerCondition], of subjects: GroupSubjects) throws
    -> [[Int]]
  {
    let arrangement = subjects.groups.arrangement
    var classes = [Int](repeating: 0, count: subjects.isMember.count)
    var classCount = 0
    for condition in conditions where condition.isInSum {
      let column = try Evaluator(formula: condition.formula, subjects: subjects.nodes).values(
        of: condition.expression, as: .flag)
      let flags = column.converted(to: .flag, flags: subjects.store.conventions.flags) ?? column
      var numbers: [Int: Int] = [:]
      for row in classes.indices where subjects.isMember[row] {
        let code = classes[row] * 2 + (flags.values[arrangement.node(row)] == 1 ? 1 : 0)
        classes[row] = numbers[code] ?? numbers.count
        numbers[code] = classes[row]
      }
      classCount = numbers.count
    }
    guard classCount <= mostClasses else { return [Array(repeating: 1, count: subjects.count)] }
    return (0..<classCount).map { own in subjects.groups.counts { subjects.isMember[$0] && classes[$0] == own } }
  }
}

import Testing

@testable import Directory
@testable import DirectoryQuery
@testable import DirectoryWriting

private struct Employee {
  let id: Int
  let manager: Int?
  let site: Int
  let grade: Int
  let cents: Int?
  let start: Day?
}

/// A random roster, and the text that one of three countries would save it as.
private struct RandomRoster {
  var people: [Employee] = []
  var organization: Organization

  init(count: Int, sites: Int, grades: Int, gaps: Double, using random: inout SeededGenerator) throws {
    for id in 0..<count {
      let start = Day(
        year: 2015 + random.number(below: 5), month: 1 + random.number(below: 12), day: 1 + random.number(below: 28))
      people.append(
        Employee(
          id: id, manager: id == 0 ? nil : random.number(below: id), site: random.number(below: sites),
          grade: 8 + random.number(below: grades),
          cents: id > 0 && random.chance(gaps) ? nil : 1 + random.number(below: 500_000),
          start: id > 0 && random.chance(gaps) ? nil : start))
    }
    let country = random.number(below: 3)
    let lines = people.shuffled(using: &random).map { person in
      let pay = person.cents.map { (Double($0) / 100).grouped(decimals: 2) } ?? ""
      let swapped = String(pay.map { $0 == "," ? "." : $0 == "." ? "," : $0 })
      let start = person.start.map {
        [$0.description, "\($0.month)/\($0.day)/\($0.year)", "\($0.day).\($0.month).\($0.year)"][country]
      }
      let manager = person.manager.map { "E\($0)" } ?? ""
      return
        "E\(person.id);P\(person.id);\(manager);S\(person.site);G\(person.grade);\(country == 2 ? swapped : pay);\(start ?? "")"
    }
    let text = "id;name;manager;site;grade;pay;start\n" + lines.joined(separator: "\n")
    organization = try read(text, map: country == 1 ? ["dates=mdy"] : [])
  }

  func isUnder(_ root: Int, _ person: Employee) -> Bool {
    sequence(first: person) { $0.manager.map { people[$0] } }.contains { $0.id == root }
  }
}

@Test(arguments: 1...40)
func conditionsAndPivotsAgreeWithANaiveModel(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  let roster = try RandomRoster(count: 5 + random.number(below: 150), sites: 3, grades: 4, gaps: 0.15, using: &random)
  let operators: [(String, (Int, Int) -> Bool)] = [("<", (<)), ("<=", (<=)), (">", (>)), (">=", (>=))]
  let tests = (0..<3).map { _ in random.pick(operators) }
  let cents = random.pick(roster.people.compactMap(\.cents))
  let start = random.pick(roster.people.compactMap(\.start))
  let conditions: [(text: String, passes: (Employee) -> Bool)] = [
    ("pay\(tests[0].0)\(Double(cents) / 100)", { $0.cents.map { tests[0].1($0, cents) } ?? false }),
    ("start\(tests[1].0)\(start)", { $0.start.map { tests[1].1($0.daysSince1970, start.daysSince1970) } ?? false }),
    ("grade\(tests[2].0)G10", { tests[2].1($0.grade, 10) }), ("site!=s1", { $0.site != 1 }),
  ].filter { _ in random.chance(0.4) }
  let root = random.number(below: 3)
  let selection = Selection(root: "E\(root)", conditions: try conditions.map { try Condition(parsing: $0.text) })
  let chosen = roster.people.filter { person in
    roster.isUnder(root, person) && conditions.allSatisfy { $0.passes(person) }
  }
  #expect(Set(try roster.organization.ids(selection)) == Set(chosen.map { "E\($0.id)" }))

  let table = try PivotTable(
    of: roster.organization, selection: selection, rows: ["site"], columns: "grade",
    values: [.people, .sum("pay"), .mean("pay"), .median("pay"), .minimum("pay"), .maximum("pay")])
  let sites = Set(chosen.map(\.site)).sorted()
  let grades = Set(chosen.map(\.grade)).sorted()
  try #require(table.rowKeys == sites.map { ["S\($0)"] })
  try #require(table.columnKeys == grades.map { "G\($0)" })
  for row in Array(sites.indices) + [nil] {
    for column in Array(grades.indices) + [nil] {
      let group = chosen.filter {
        $0.site == row.map { sites[$0] } ?? $0.site && $0.grade == column.map { grades[$0] } ?? $0.grade
      }
      let pay = group.compactMap(\.cents).sorted().map { Double($0) / 100 }
      var expected: [Double?] = [Double(group.count), nil, nil, nil, pay.first, pay.last]
      if !pay.isEmpty {
        let sum = pay.reduce(0, +)
        expected[1...3] = [sum, sum / Double(pay.count), (pay[(pay.count - 1) / 2] + pay[pay.count / 2]) / 2]
      }
      for (value, wanted) in zip(table.values(row: row, column: column), expected) {
        #expect(abs((value.number ?? -1) - (wanted ?? -1)) < 1e-6)
      }
    }
  }
}

/// For each withheld place there must be another company, with one person moved, that prints the same table. Moving the
/// person's pay along shows the same for sums and means.
@Test(arguments: 1...150)
func noWithheldValueCanBeWorkedOut(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  let roster = try RandomRoster(
    count: 2 + random.number(below: 40), sites: 3, grades: 1 + random.number(below: 3), gaps: 0, using: &random)
  let least = 2 + random.number(below: 4)
  let columns = random.chance(0.8) ? "grade" : nil
  let open = try PivotTable(of: roster.organization, rows: ["site"], columns: columns)
  let table = try PivotTable(
    of: roster.organization, rows: ["site"], columns: columns, values: [.people, .sum("pay"), .maximum("pay")],
    minimumGroup: least)
  let grid = table.grid
  let positions = (0..<grid.count).map(grid.position)
  let sizes = positions.map { Int(open.values(row: $0.row, column: $0.column)[0].number ?? 0) }
  let values = positions.map { table.values(row: $0.row, column: $0.column) }
  let withheld = Set(values.indices.filter { values[$0][0].isWithheld })
  for place in values.indices {
    if (1..<least).contains(sizes[place]) { #expect(withheld.contains(place)) }
    if withheld.contains(place) { #expect(values[place].allSatisfy { $0.number == nil }) }
  }

  let cells = withheld.filter { $0 < grid.cellCount }.sorted()
  var uncertain: Set<Int> = []
  for code in 0..<cells.reduce(1, { count, _ in count * 3 }) {
    var changes = sizes.map { _ in 0 }
    var rest = code
    for cell in cells {
      grid.forEachPlace(holding: cell) { changes[$0] += rest % 3 - 1 }
      rest /= 3
    }
    let changed = changes.indices.filter { changes[$0] != 0 }
    if changed.allSatisfy({ withheld.contains($0) && sizes[$0] + changes[$0] > 0 }) { uncertain.formUnion(changed) }
  }
  #expect(uncertain == withheld)

  // What a printed total leaves over is no small group, and its greatest value is not shown.
  for total in grid.cellCount..<grid.count where !withheld.contains(total) {
    var hidden = 0
    for cell in cells { grid.forEachPlace(holding: cell) { if $0 == total { hidden += sizes[cell] } } }
    #expect(hidden == 0 || hidden >= least)
    #expect(hidden == 0 || values[total][2].isWithheld)
  }
}

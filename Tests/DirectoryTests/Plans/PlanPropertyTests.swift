import Testing

@testable import Directory

/// A directory as lists that each step searches and changes in the plainest way.
private struct Model {
  struct Entry {
    var name: String
    var department: String?
    var manager: String?
    var pay = ""
  }

  var departments = [Entry(name: "Unit 0")]
  var people: [Entry] = []
  private var nameCount = 0

  private mutating func newName(_ word: String) -> String {
    nameCount += 1
    return "\(word) \(nameCount)"
  }

  private func isInside(_ name: String?, _ top: String) -> Bool {
    guard let name else { return false }
    return name == top
      || isInside(people.first { $0.name == name }?.manager ?? departments.first { $0.name == name }?.department, top)
  }

  private mutating func redirect(_ name: String, to heir: String?) {
    for index in people.indices where people[index].manager == name { people[index].manager = heir }
    for index in people.indices where people[index].department == name { people[index].department = heir }
    for index in departments.indices where departments[index].department == name {
      departments[index].department = heir
    }
  }

  private mutating func moveTeam(of manager: Entry, to destination: String) {
    guard let origin = manager.department, origin != destination else { return }
    let old = self
    func isInTeam(_ person: Entry) -> Bool { old.isInside(person.name, manager.name) }
    func goesWhole(_ unit: String?) -> Bool {
      guard let unit, unit != origin, old.isInside(unit, origin), !old.isInside(destination, unit) else { return false }
      let staff = old.people.filter { old.isInside($0.department, unit) }
      return !staff.isEmpty && staff.allSatisfy(isInTeam)
    }
    func isThere(_ unit: String?) -> Bool { old.isInside(destination, origin) && old.isInside(unit, destination) }
    for (index, unit) in departments.enumerated()
    where goesWhole(unit.name) && !goesWhole(unit.department) && !isThere(unit.name) {
      departments[index].department = destination
    }
    for (index, person) in people.enumerated() where isInTeam(person) && old.isInside(person.department, origin) {
      if !goesWhole(person.department), !isThere(person.department) { people[index].department = destination }
    }
  }

  /// Takes a random step that fits, and returns its line.
  mutating func step(onlyAdding: Bool, _ random: inout SeededGenerator) -> String {
    let unit = random.number(below: departments.count)
    let (department, otherDepartment) = (departments[unit], random.pick(departments).name)
    let choice = random.number(below: onlyAdding || people.count < 4 ? 3 : 13)
    if choice == 0 {
      departments.append(Entry(name: newName("Unit"), department: department.name))
      return "add department '\(departments[departments.count - 1].name)' to '\(department.name)'"
    }
    if choice < 3 {
      let manager = people.isEmpty ? nil : random.pick(people).name
      people.append(Entry(name: newName("Agent"), department: department.name, manager: manager, pay: "5"))
      return "add person '\(people[people.count - 1].name)' to '\(department.name)' manager='\(manager ?? "")' pay=5"
    }
    let index = random.number(below: people.count)
    let (person, other) = (people[index], random.pick(people).name)
    switch choice {
    case 3 where !isInside(other, person.name):
      people[index].manager = other
      return "move '\(person.name)' to '\(other)'"
    case 4 where !isInside(otherDepartment, department.name):
      departments[unit].department = otherDepartment
      return "move '\(department.name)' to '\(otherDepartment)'"
    case 5 where !isInside(otherDepartment, department.name):
      redirect(departments.remove(at: unit).name, to: otherDepartment)
      return "merge '\(department.name)' into '\(otherDepartment)'"
    case 6 where unit > 0:
      redirect(departments.remove(at: unit).name, to: department.department)
      return "remove '\(department.name)'"
    case 7 where person.manager != nil:
      redirect(people.remove(at: index).name, to: person.manager)
      return "remove '\(person.name)'"
    case 9, 10:
      moveTeam(of: person, to: department.name)
      return "move team '\(person.name)' to '\(department.name)'"
    case 11 where person.manager != nil:
      let team = people.filter { isInside($0.name, person.name) }.map(\.name)
      people.removeAll { team.contains($0.name) }
      return "remove team '\(person.name)'"
    case 8:
      people[index].name = newName("Agent")
      people[index].pay = String(random.number(below: 99))
      redirect(person.name, to: people[index].name)
      return "set '\(person.name)' name='\(people[index].name)' pay=\(people[index].pay)"
    default:
      people[index].department = department.name
      return "move '\(person.name)' to '\(department.name)'"
    }
  }

  var summary: [String] {
    (people + departments).map { [$0.name, $0.department ?? "", $0.manager ?? "", $0.pay].joined(separator: "|") }
  }

  func csv(separator: String) -> String {
    func id(_ name: String?) -> String { name?.replacing(" ", with: "") ?? "" }
    let rows = [("department", departments), ("person", people)].flatMap { kind, entries in
      entries.map { [kind, id($0.name), id($0.department), $0.name, id($0.manager), $0.pay] }
    }
    return ([["kind", "id", "pid", "name", "manager", "pay"]] + rows).map { $0.joined(separator: separator) + "\r\n" }
      .joined()
  }
}

extension Organization {
  fileprivate var summary: [String] {
    (Array(people) + departments).map {
      [$0.name, $0.departments.first?.name ?? "", $0.manager?.name ?? "", $0[field: "pay"] ?? ""].joined(separator: "|")
    }
  }
}

@Test(arguments: 0..<45)
func aPlanDoesWhatANaiveModelDoesAndAppliedReadsBackTheSame(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  var model = Model()
  for _ in 0..<30 { _ = model.step(onlyAdding: true, &random) }
  var file = Array(model.csv(separator: random.pick([",", ";", "\t"])).utf8)
  if let native = random.pick([nil, ExportFormat.xml, .json]) {
    file = try read(bytes: file).converted(to: native)
  }
  let lines = (0..<random.number(below: 40)).map { _ in model.step(onlyAdding: false, &random) }
  let steps = try plan(lines.joined(separator: "\n").replacing("'", with: "\""))

  #expect(try read(bytes: file).applying(steps).summary == model.summary)
  #expect(try read(bytes: steps.rewrite(.bytes(file, name: "a"))).summary == model.summary)
}

@Test(arguments: 0..<40)
func thePlanOfADifferenceMakesTheOldIntoTheNew(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  var model = Model()
  for _ in 0..<30 { _ = model.step(onlyAdding: true, &random) }
  let old = try read(model.csv(separator: ","))
  for _ in 0..<random.number(below: 40) { _ = model.step(onlyAdding: false, &random) }

  let difference = try DifferencePlan(from: old, to: read(model.csv(separator: ";")))
  #expect(difference.notes == [])
  #expect(try old.applying(plan(difference.lines.joined(separator: "\n"))).summary.sorted() == model.summary.sorted())
}

@Test(arguments: 0..<10)
func aWorkbookIsHandedBackAsTheModelHasIt(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  var model = Model()
  for _ in 0..<30 { _ = model.step(onlyAdding: true, &random) }
  let rows = model.csv(separator: ",").split(separator: "\r\n").map { line in
    let cells = line.split(separator: ",", omittingEmptySubsequences: false).map {
      Int($0) == nil ? "<c t='inlineStr'><is><t>\($0)</t></is></c>" : "<c><v>\($0)</v></c>"
    }
    return "<row>\(cells.joined())</row>"
  }
  let file = try workbook(rows: rows.joined())
  let lines = (0..<random.number(below: 40)).map { _ in model.step(onlyAdding: false, &random) }
  let steps = try plan(lines.joined(separator: "\n").replacing("'", with: "\""))
  #expect(try read(bytes: steps.rewrite(.bytes(file, name: "a.xlsx"))).summary == model.summary)
}

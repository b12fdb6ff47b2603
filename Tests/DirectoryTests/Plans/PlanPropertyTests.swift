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

  /// Takes a random step that fits, and returns its line.
  mutating func step(onlyAdding: Bool, _ random: inout SeededGenerator) -> String {
    let unit = random.number(below: departments.count)
    let (department, otherDepartment) = (departments[unit], random.pick(departments).name)
    let choice = random.number(below: onlyAdding || people.count < 4 ? 3 : 12)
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
      let members = people.indices.filter {
        isInside(people[$0].name, person.name) && people[$0].department == person.department
      }
      for member in members { people[member].department = department.name }
      return "move team '\(person.name)' to '\(department.name)'"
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

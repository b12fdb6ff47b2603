import Testing

@testable import Directory

/// A person as the naive model has them.
private struct Person {
  let manager: Int?
  let site: String
  let cells: [Double?]
}

/// An expression beside what it gives for one person, worked out a row at a time.
private struct Modelled {
  let text: String
  let value: (_ person: Int, [Person]) -> Double?

  static func number(depth: Int, _ random: inout SeededGenerator) -> Modelled {
    guard depth > 0 else { return leaf(&random) }
    let (left, right) = (number(depth: depth - 1, &random), number(depth: random.number(below: depth), &random))
    func both(_ sign: String, _ work: @escaping (Double, Double) -> Double?) -> Modelled {
      Modelled(text: "(\(left.text)\(sign)\(right.text))") { person, all in
        left.value(person, all).flatMap { one in right.value(person, all).flatMap { work(one, $0) } }
      }
    }
    switch random.number(below: 6) {
    case 0: return both("+", +)
    case 1: return both("-", -)
    case 2: return both("*", *)
    case 3: return Modelled(text: "coalesce(\(left.text),\(right.text))") { left.value($0, $1) ?? right.value($0, $1) }
    case 4: return Modelled(text: "(\(left.text)/4)") { left.value($0, $1).map { $0 / 4 } }
    default:
      let test = condition(depth: depth - 1, &random)
      return Modelled(text: "if(\(test.text),\(left.text),\(right.text))") { person, all in
        test.value(person, all).flatMap { ($0 == 1 ? left : right).value(person, all) }
      }
    }
  }

  static func condition(depth: Int, _ random: inout SeededGenerator) -> Modelled {
    if depth > 0, random.chance(0.5) {
      let sides = [condition(depth: depth - 1, &random), condition(depth: depth - 1, &random)]
      let decisive = Double(random.number(below: 2))
      return Modelled(text: "(\(sides[0].text) \(decisive == 1 ? "or" : "and") not \(sides[1].text))") { person, all in
        let values = [sides[0].value(person, all), sides[1].value(person, all).map { 1 - $0 }]
        return values.contains(decisive) ? decisive : values.contains(nil) ? nil : 1 - decisive
      }
    }
    let (left, right) = (number(depth: depth, &random), leaf(&random))
    let tests: [(String, (Double, Double) -> Bool)] = [("<", (<)), (">=", (>=)), ("=", (==)), ("!=", (!=))]
    let (sign, holds) = random.pick(tests)
    return Modelled(text: "(\(left.text)\(sign)\(right.text))") { person, all in
      left.value(person, all).flatMap { one in right.value(person, all).map { holds(one, $0) ? 1 : 0 } }
    }
  }

  private static func leaf(_ random: inout SeededGenerator) -> Modelled {
    let choice = random.number(below: 2)
    let name = ["alpha", "beta"][choice]
    switch random.number(below: 4) {
    case 0: return Modelled(text: "\(choice + 2)") { _, _ in Double(choice + 2) }
    case 1:
      return Modelled(text: "[manager.\(name)]") { person, all in all[person].manager.flatMap { all[$0].cells[choice] }
      }
    default: return Modelled(text: name) { $1[$0].cells[choice] }
    }
  }
}

private let aggregates: [(name: String, figure: @Sendable ([Double]) -> Double?)] = [
  ("sum", { $0.isEmpty ? nil : $0.reduce(0, +) }), ("min", { $0.min() }), ("max", { $0.max() }),
  ("mean", { $0.isEmpty ? nil : $0.reduce(0, +) / Double($0.count) }), ("distinct", { Double(Set($0).count) }),
  ("median", { $0.isEmpty ? nil : ($0.sorted()[$0.count / 2] + $0.sorted()[($0.count - 1) / 2]) / 2 }),
]

@Test(arguments: 0..<120)
func expressionsAgreeWithANaiveModel(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  let people = (0..<25).map { index in
    let cells = (0..<2).map { _ in index > 0 && random.chance(0.15) ? nil : Double(random.number(below: 9)) }
    return Person(
      manager: index == 0 ? nil : random.number(below: index), site: random.pick(["Leeds", "Lyon", "York"]),
      cells: cells)
  }
  let rows = people.enumerated().map { index, person in
    let cells = person.cells.map { $0?.plainText ?? "" }.joined(separator: ",")
    return "\(index + 10),Name \(index),\(person.manager.map { String($0 + 10) } ?? ""),\(person.site),\(cells)\n"
  }
  let map = ["detection=off", "people.id=id", "people.name=name", "people.manager=manager"]
  let organization = try read("id,name,manager,site,alpha,beta\n" + rows.joined(), map: map)
  let (value, test) = (Modelled.number(depth: 3, &random), Modelled.condition(depth: 1, &random))
  let aggregate = random.pick(aggregates)
  let measure = "\(aggregate.name)(\(value.text),\(test.text))"
  func figure(where isMember: (Int) -> Bool) -> String {
    let members = people.indices.filter { isMember($0) && test.value($0, people) == 1 }
    return aggregate.figure(members.compactMap { value.value($0, people) })?.plainText ?? ""
  }

  #expect(
    try organization.defining("x", as: value.text).column("x")
      == people.indices.map { value.value($0, people)?.plainText ?? "" }, "\(value.text)")
  let bySite =
    Set(people.map(\.site)).sorted().map { site in figure { people[$0].site == site } } + [figure { _ in true }]
  #expect(try organization.figures(measure, by: "site").map { $0?.plainText ?? "" } == bySite, "\(measure)")
  let rolledUp = people.indices.map { top in figure { sequence(first: $0) { people[$0].manager }.contains(top) } }
  #expect(try organization.defining("x", as: measure).column("x") == rolledUp, "\(measure)")
}

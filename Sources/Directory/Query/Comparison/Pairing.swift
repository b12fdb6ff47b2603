/// Says which node of one directory is which node of another, in linear time.
package struct Pairing: Sendable {
  /// For each old node its new one, and for each new node its old one, or -1.
  private(set) var forward: [Int32]
  private(set) var backward: [Int32]
  /// The people who could be one another, and are not paired.
  let rivals: [Matcher.Rivals]
  /// How many people each key paired.
  let counts: [(key: String, count: Int)]
  /// For a new person whose id or number others have too, as a second account does, the old one with it.
  private(set) var holdersOfSharedKeys: [Int: Int] = [:]

  init(from old: Store, to new: Store) {
    let people = KindPairing(.person, from: old, to: new)
    let departments = KindPairing(.department, from: old, to: new)
    forward = people.matcher.forward + departments.matcher.forward.map { $0 < 0 ? -1 : $0 + Int32(new.people.count) }
    backward = people.matcher.backward + departments.matcher.backward.map { $0 < 0 ? -1 : $0 + Int32(old.people.count) }
    rivals = people.matcher.rivals
    counts = people.counts
    holdersOfSharedKeys = people.holdersOfSharedKeys
    if departments.matcher.forward.contains(-1) { pairRenamedDepartments(from: old, to: new) }
  }

  /// Where a plan made one of the other, nothing need be matched.
  package init(to new: Store, successors: [Int32]) {
    forward = successors
    backward = [Int32](repeating: -1, count: new.count)
    rivals = []
    counts = []
    for (node, successor) in successors.enumerated() where successor >= 0 { backward[Int(successor)] = Int32(node) }
  }

  package func newNode(of oldNode: Int) -> Int? { forward[oldNode] < 0 ? nil : Int(forward[oldNode]) }
  package func oldNode(of newNode: Int) -> Int? { backward[newNode] < 0 ? nil : Int(backward[newNode]) }

  /// A department known only by name has been renamed if all that was in it, two or more, went to one new department.
  private mutating func pairRenamedDepartments(from old: Store, to new: Store) {
    var destinations: [Int: [Int?]] = [:]
    for node in 0..<old.count where !old.isAbsent(node) {
      guard let twin = newNode(of: node), let department = old.parent(node, in: .department) else { continue }
      guard forward[department] < 0, old.hasWeakID(department) else { continue }
      destinations[department, default: []].append(new.parent(twin, in: .department))
    }
    for department in destinations.keys.sorted() {
      guard let all = destinations[department], all.count > 1, let destination = all[0] else { continue }
      guard backward[destination] < 0, all.allSatisfy({ $0 == destination }) else { continue }
      forward[department] = Int32(destination)
      backward[destination] = Int32(department)
    }
  }
}

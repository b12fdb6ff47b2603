/// The nodes that a list of references names, for a selection of only those.
struct NodeList {
  private(set) var isListed: [Bool]
  /// The references that name nobody, or several.
  private(set) var notes: [String] = []

  private static let mostNamed = 500

  init(_ references: [String], in store: Store) {
    isListed = [Bool](repeating: false, count: store.count)
    let found = NodeFinder(references, in: store).found
    for nodes in found where nodes.count == 1 { isListed[nodes[0]] = true }

    func note(_ fault: String, where test: ([Int]) -> Bool) {
      let faulty = zip(references, found).filter { test($1) }.map { Wording.quoted($0.0) }
      guard !faulty.isEmpty else { return }
      let share = "\(Wording.number(faulty.count)) of the \(Wording.number(references.count)) listed"
      notes.append("\(share) \(fault): \(Wording.list(faulty, most: Self.mostNamed))")
    }
    note("cannot be found", where: \.isEmpty)
    note("could be several records, and must be given by id") { $0.count > 1 }
  }
}

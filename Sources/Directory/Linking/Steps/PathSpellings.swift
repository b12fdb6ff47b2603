/// Names each derived department as most of its people spell it, and reports the others. One stray `sales` at the top
/// of a file then names nothing, and costs one warning.
struct PathSpellings {
  /// A department on some path, with the name that it was first met under.
  struct Place {
    let node: Int32
    let name: Extent
    /// An index among the places.
    let parent: Int?
  }

  private var placements: [(row: Int32, place: Int32)] = []
  /// By placement, the names along the paths that have another letter case than when they were first met.
  private var variants: [Int: [Extent]] = [:]

  mutating func add(row: Int, place: Int, variant: [Extent]?) {
    if let variant { variants[placements.count] = variant }
    placements.append((Int32(row), Int32(place)))
  }

  func settle(among places: @autoclosure () -> [Place], in linker: inout Linker) throws {
    guard !variants.isEmpty else { return }
    let places = places()
    let text = linker.text
    var names = places.map(\.name)
    for (place, name) in commonestNames(among: places, text: text) where places[place].node >= linker.derived.firstNode
    {
      names[place] = name
      linker.derived.names[Int(places[place].node) - linker.derived.firstNode] = name
    }

    let people = linker.nodes.people
    var new = TextBuilder(after: text)
    for (index, placement) in placements.enumerated() {
      let path = path(of: index, among: places)
      guard path.contains(where: { text[$0.name] != text[names[$0.place]] }) else { continue }
      let row = Int(placement.row)
      let written = try new.add(path.map { text[$0.name].string }.joined(separator: " / "))
      linker.log.findings.append(
        Finding(
          name: .looseMatch, severity: .warning, node: people.node(ofRow: row), origin: people.records.origins[row],
          text: written, other: places[Int(placement.place)].node))
    }
    linker.text.append(new)
  }

  /// Of spellings that are as common, the first.
  private func commonestNames(among places: [Place], text: FrozenText) -> [Int: Extent] {
    var spellings = TextSet()
    var tallies: [(place: Int, name: Extent, count: Int)] = []
    for index in placements.indices {
      for (place, name) in path(of: index, among: places) {
        let (number, isNew) = spellings.insert(text[name], scope: place)
        if isNew { tallies.append((place, name, 0)) }
        tallies[number].count += 1
      }
    }
    return Dictionary(tallies.map { ($0.place, $0) }) { $1.count > $0.count ? $1 : $0 }.mapValues(\.name)
  }

  /// The places from the top, each with its name as the placement has it.
  private func path(of placement: Int, among places: [Place]) -> [(place: Int, name: Extent)] {
    let line = Array(sequence(first: Int(placements[placement].place)) { places[$0].parent }.reversed())
    return Array(zip(line, variants[placement] ?? line.map { places[$0].name }))
  }
}

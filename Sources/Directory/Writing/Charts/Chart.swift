/// Cards and the lines between them, which every chart format draws in its own way.
struct Chart {
  /// What to call it, and whether the user said so.
  let title: String
  let hasOwnTitle: Bool
  /// Each comes after its parent, and each subtree is together.
  var cards: [ChartCard] = []
  /// The dotted lines that have both ends in the chart, as indices of cards.
  var dottedLines: [(from: Int, to: Int)] = []
  var legend: Legend?
  /// Whom it is about, if anybody does not work here.
  var basis: String?
  /// What the user should know, such as whose photos are missing.
  var notes: [String] = []
}

extension Chart {
  init(_ listing: Listing, options: ExportOptions) throws {
    self.init(title: (options.title ?? listing.title).printable, hasOwnTitle: options.title != nil)
    let extras = RowCells(try listing.extraFields(options), of: listing)
    let store = listing.store
    let forest = listing.forest
    let colors = try options.colorField.map {
      try RowColors(by: $0, in: listing, rows: listing.rows, colored: options.coloredValues)
    }
    let nodes = listing.rows.map { listing.arrangement.node(Int($0)) }
    let photos = try options.photos?.thumbnails(of: nodes, in: store, notes: &notes)
    let heads = listing.hierarchy == .department ? listing.selectedHeads : [:]
    legend = colors?.legend
    basis = listing.basisStatement

    var above: [Int] = []
    var firstCards: [Int: Int] = [:]
    for (index, row) in listing.rows.lazy.map(Int.init).enumerated() {
      above.removeLast(above.count - Int(forest.depths[row]))
      var card = ChartCard(row: row, of: listing, parent: above.last, extras: extras, head: heads[nodes[index]])
      card.color = colors?[row]
      if let photos, card.look == .person || card.look == .inactive {
        card.portrait = photos[nodes[index]].map(ChartCard.Portrait.photo) ?? .initials(of: card.name)
      }
      cards.append(card)
      above.append(index)
      if firstCards[nodes[index]] == nil { firstCards[nodes[index]] = index }
    }

    // A line between two people says nothing in a chart of departments.
    let kind: Node.Kind = listing.hierarchy == .manager ? .person : .department
    for link in store.links.extras where link.relation == .dotted && store.kind(Int(link.node)) == kind {
      guard let from = firstCards[Int(link.target)], let to = firstCards[Int(link.node)], from != to else { continue }
      dottedLines.append((from, to))
    }
  }
}

extension Listing {
  /// What to call a chart or a page: the name of its one root, if it has only one.
  var title: String {
    rows.count { forest.depths[Int($0)] == 0 } == 1 ? self[0].node.name : "Directory"
  }

  /// The head of each department, unless that is someone outside the selection.
  fileprivate var selectedHeads: [Int: Int] {
    let links = store.links.extras.filter { $0.relation == .head && $0.target >= 0 }
    guard !links.isEmpty else { return [:] }
    let selected = Set((0..<forest.count).filter(isMatch).map { forest.items[$0] })
    var heads: [Int: Int] = [:]
    for link in links.reversed() where selected.contains(link.target) { heads[Int(link.node)] = Int(link.target) }
    return heads
  }
}

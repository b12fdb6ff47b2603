/// What one box of a chart says.
struct ChartCard {
  enum Look: String, CaseIterable {
    case department, person
    /// A post that is vacant or eliminated.
    case vacancy
    /// Someone who has gone.
    case inactive

    /// The colours that all chart formats share.
    var colors: (fill: String, border: String, text: String) {
      switch self {
      case .department: ("#e3edfb", "#7c9fd4", "#12305c")
      case .person: ("#ffffff", "#b4bdca", "#1b2430")
      case .vacancy: ("#fff8e8", "#c08a1e", "#6b4a08")
      case .inactive: ("#f1f3f6", "#c5cdd9", "#6b7686")
      }
    }
  }

  /// What a part is for, which settles its size and colour.
  enum Purpose { case name, detail, count, fault }

  typealias Part = (text: String, purpose: Purpose)

  enum Portrait {
    case photo(Thumbnail)
    case letters(String)

    /// The first letters of the first and the last word.
    static func initials(of name: String) -> Portrait {
      let letters = name.split(separator: " ").compactMap { $0.first(where: \.isLetter) }
      return .letters(String(letters.prefix(1) + letters.dropFirst().suffix(1)).uppercased())
    }
  }

  var parent: Int?
  let look: Look
  /// The name, and then all else that it has to say.
  var parts: [Part]
  /// Whether it has children that the chart leaves out.
  var isClosed = false
  /// Whether a search or a condition picked it out.
  var isHighlighted = false
  /// Whether it sits beside the line below its parent.
  var isAssistant = false
  /// The people below it.
  var headcount = 0
  /// Its colour in the chart's legend.
  var color: String?
  var portrait: Portrait?

  var name: String { parts[0].text }

  /// A card with a colour has it as its border, and a tint of it as its fill.
  var colors: (fill: String, border: String, text: String) {
    color.map { (Palette.tint(of: $0), $0, look.colors.text) } ?? look.colors
  }
}

extension ChartCard {
  init(row: Int, of listing: Listing, parent: Int?, extras: RowCells, head: Int?) {
    let store = listing.store
    let node = listing.arrangement.node(row)
    self.init(of: store.node(node), detail: store.detail(of: node).string, parent: parent)
    isClosed = listing.hiddenCount(row) != nil
    isHighlighted = listing.expansion.filter?.matches[row] ?? false
    isAssistant =
      store.status(node).contains(.assistant) && listing.hierarchy == .manager && !listing.forest.isGroup(row)
    headcount = Int(listing.arrangement.headcounts[row])

    if let head { parts.append(("Head: " + store.name(head).string, .detail)) }
    extras.forEach(row: row) { field, value in parts.append(("\(field.heading): \(value.string)", .detail)) }
    if isClosed || (look == .department && listing.forest.isGroup(row)) {
      parts.append(((isClosed ? "+ " : "") + Wording.people(headcount), .count))
    }
    if let mark = listing.arrangement.mark(row) {
      parts.append((listing.arrangement.wording(of: mark, node: node, quotingReference: false), .fault))
    }
  }

  /// A card with a node's name, its detail, and a word if nobody is in its post.
  init(of node: Node, detail: String, parent: Int?) {
    let isEmptyPost = node.isVacant || node.isEliminated
    let look: Look =
      node.kind == .department ? .department : isEmptyPost ? .vacancy : node.mark != nil ? .inactive : .person
    self.init(parent: parent, look: look, parts: [(node.name, .name)] + (detail.isEmpty ? [] : [(detail, .detail)]))
    let status =
      look == .inactive ? (node.isInactive ? "Inactive" : "Starting") : node.isVacant ? "Vacant" : "Eliminated"
    if look == .inactive || isEmptyPost, name.matchKey != status.matchKey { parts.append((status, .detail)) }
  }
}

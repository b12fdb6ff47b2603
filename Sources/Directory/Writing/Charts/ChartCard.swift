/// What one box of a chart says, in lines that fit its width.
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
      case .inactive: ("#f1f3f6", "#c5cdd9", "#6b7686")
      case .vacancy: ("#fff8e8", "#c08a1e", "#6b4a08")
      }
    }
  }

  /// What a line is for, which settles its size and colour.
  enum Purpose {
    case name, detail, count, fault

    var fontSize: Double { self == .name ? 13 : 11 }
  }

  typealias Line = (text: String, purpose: Purpose)

  /// The room for text, in pixels.
  static let textWidth = 148.0
  /// How many lines a name or another part may wrap to.
  private static let mostLinesForPart = 4

  let parent: Int?
  let look: Look
  /// Whether it has children that the chart leaves out.
  let isClosed: Bool
  /// Whether a search or a condition picked it out.
  let isHighlighted: Bool
  private(set) var lines: [Line] = []
  /// All that it would say with more room, if anything was cut.
  private(set) var wholeText: String?

  init(row: Int, of listing: Listing, parent: Int?, extras: ExtraFields) {
    let store = listing.store
    let node = listing.arrangement.node(row)
    self.parent = parent
    if store.kind(node) == .department {
      look = .department
    } else if store.status(node).contains(.inactive) {
      look = .inactive
    } else {
      look = store.isCounted(node) ? .person : .vacancy
    }
    isClosed = listing.hiddenCount(row) != nil
    isHighlighted = listing.expansion.filter?.matches[row] ?? false
    wrap(parts(row: row, of: listing, extras: extras))
  }

  /// All that the card has to say, before it is wrapped.
  private func parts(row: Int, of listing: Listing, extras: ExtraFields) -> [Line] {
    let node = listing.arrangement.node(row)
    let name = listing.store.name(node).string
    var parts: [Line] = [(name, .name), (listing.detail(of: node).string, .detail)]
    extras.forEach(row: row) { field, value in parts.append(("\(field.heading): \(value.string)", .detail)) }
    if look == .inactive { parts.append(("Inactive", .detail)) }
    if look == .vacancy {
      let status = listing.store.status(node).contains(.vacant) ? "Vacant" : "Eliminated"
      if name.matchKey != status.matchKey { parts.append((status, .detail)) }
    }
    if isClosed || (look == .department && listing.forest.isGroup(row)) {
      let headcount = Wording.people(Int(listing.arrangement.headcounts[row]))
      parts.append((isClosed ? "+ \(headcount)" : headcount, .count))
    }
    if let mark = listing.arrangement.mark(row) { parts.append(("! " + mark.rawValue, .fault)) }
    return parts
  }

  private mutating func wrap(_ parts: [Line]) {
    var isCut = false
    for (text, purpose) in parts where !text.isEmpty {
      let ems = Self.textWidth / purpose.fontSize
      let wrapped = WrappedText(text, width: ems, isBold: purpose == .name, mostLines: Self.mostLinesForPart)
      lines += wrapped.lines.map { ($0, purpose) }
      if wrapped.isCut { isCut = true }
    }
    if isCut { wholeText = parts.map(\.text.printable).filter { !$0.isEmpty }.joined(separator: "\n") }
  }
}

/// Draws a row for people to read, after its guide lines: marker, name, headcount, fault and detail.
///
/// It keeps scratch space, so each thread needs its own.
package struct RowPainter {
  /// The cells between the parts of a row, and those that a group's marker takes.
  private static let gap = 2
  private static let markerWidth = 2
  /// With no width to fit, the room for a title, and for a title with departments.
  private static let usualRoom = gap + 80
  private static let roomWithDepartments = gap + 160
  /// A detail that would be cut shorter than this is left out.
  private static let shortestCutDetail = 6

  private let arrangement: Arrangement
  private let store: Store
  private let style: TextStyle
  private var search: Search?
  private let detail = ByteBuffer()

  package init(_ arrangement: Arrangement, search: Search?, style: TextStyle) {
    self.arrangement = arrangement
    store = arrangement.store
    self.search = search
    self.style = style
  }

  /// Appends the row. `used` is the width that the line has taken so far, and `extra` goes after the detail.
  @inline(__always)
  package mutating func append(
    row: Int, isOpen: Bool, isMatch: Bool, showsCount: Bool, used: Int, extra: Bytes? = nil, to buffer: ByteBuffer
  ) {
    let node = arrangement.node(row)
    let isGroup = arrangement.view.forest.isGroup(row)
    var room = style.width.map { $0 - used - (isGroup ? Self.markerWidth : 0) }
    if isGroup { buffer.append(literal: marker(isOpen: isOpen)) }
    append(store.name(node), tone: toneOfName(node), highlighting: isMatch, isName: true, to: buffer)
    if room != nil { room? -= DisplayWidth.fit(store.name(node), in: .max).width }

    if isGroup, showsCount {
      detail.truncate()
      detail.append(people: Int(arrangement.headcounts[row]))
      appendNote(detail.bytes, tone: .dim, room: &room, to: buffer)
    }
    if store.status(node).contains(.vacant), store.name(node).string.matchKey != "vacant" {
      appendNote(Bytes("vacant"), tone: .caution, room: &room, to: buffer)
    }
    store.status(node).mark?.withBytes { appendNote($0, tone: .caution, room: &room, to: buffer) }
    if let mark = arrangement.mark(row) {
      let fault = arrangement.wording(of: mark, node: node, quotingReference: true)
      fault.withBytes { appendNote($0, tone: .bad, room: &room, to: buffer) }
    }

    detail.truncate()
    let text = store.detail(of: node)
    if arrangement.hierarchy == .department, extra == nil {
      return appendDetail(text, room: room, highlighting: isMatch, to: buffer)
    }
    detail.append(text)
    if arrangement.hierarchy == .manager, let first = store.parent(node, in: .department) {
      addToDetail(store.name(first))
      for other in store.links.extras(of: node) where other.relation == .department && other.target >= 0 {
        addToDetail(store.name(Int(other.target)))
      }
    }
    if let extra { addToDetail(extra) }
    appendDetail(
      detail.bytes, room: room ?? (extra == nil ? Self.roomWithDepartments : .max), highlighting: isMatch, to: buffer)
  }

  private func marker(isOpen: Bool) -> StaticString {
    if style.isASCII { return isOpen ? "- " : "+ " }
    return isOpen ? "▾ " : "▸ "
  }

  private func toneOfName(_ node: Int) -> TextStyle.Tone? {
    if store.kind(node) == .department { return .strong }
    if !store.status(node).employment.isEmployed { return .dim }
    return store.isCounted(node) ? nil : .caution
  }

  private func addToDetail(_ text: Bytes) {
    if detail.count > 0, !text.isEmpty { detail.append(literal: style.isASCII ? ", " : " · ") }
    detail.append(text)
  }

  private func appendNote(_ text: Bytes, tone: TextStyle.Tone, room: inout Int?, to buffer: ByteBuffer) {
    buffer.append(literal: "  ")
    style.paint(text, tone, to: buffer)
    if room != nil { room? -= DisplayWidth.fit(text, in: .max).width + Self.gap }
  }

  /// Appends as much of the detail as fits.
  @inline(__always)
  private mutating func appendDetail(_ text: Bytes, room: Int?, highlighting: Bool, to buffer: ByteBuffer) {
    let room = (room ?? Self.usualRoom) - Self.gap
    guard !text.isEmpty else { return }
    let isCut = text.count > room && DisplayWidth.fit(text, in: room).length < text.count
    if isCut, room < Self.shortestCutDetail { return }
    buffer.append(literal: "  ")
    let shown = isCut ? text.head(DisplayWidth.fit(text, in: room - style.ellipsis.count).length).trimmed : text
    append(shown, tone: .dim, highlighting: highlighting, isName: false, to: buffer)
    if isCut { buffer.append(style(style.ellipsis, .dim)) }
  }

  @inline(__always)
  private mutating func append(
    _ text: Bytes, tone: TextStyle.Tone?, highlighting: Bool, isName: Bool, to buffer: ByteBuffer
  ) {
    var position = 0
    if highlighting, let ranges = search?.highlights(in: text, isName: isName) {
      for range in ranges {
        style.paint(text.slice(position, range.lowerBound), tone, to: buffer)
        style.paint(text.slice(range.lowerBound, range.upperBound), .match, to: buffer)
        position = range.upperBound
      }
    }
    style.paint(text.slice(position), tone, to: buffer)
  }
}

extension Arrangement {
  /// Why a node is a root. A chart is handed round, so it leaves out the reference, which may be an address.
  func wording(of mark: ProblemName, node: Int, quotingReference: Bool) -> String {
    let relation = hierarchy.relation
    let link = relation.label(on: store.kind(node))
    let reference = Wording.quoted(store.brokenReferences(node, relation).first?.string ?? "")
    let subject = quotingReference ? "\(link) \(reference)" : link
    return switch mark {
    case .cycle: "! in a loop, through \(subject)"
    case .selfParent: "! is \(store.kind(node) == .person ? "their" : "its") own \(link)"
    case .ambiguousParent: "! \(subject) matches several"
    default: "! \(subject) not found"
    }
  }
}

import Directory

extension Browser {
  /// The lines that a notch of the wheel, or a key that scrolls the card, moves by.
  private static let scrollStep = 3
  /// The rows that a key keeps in sight beyond the cursor.
  private static let cursorMargin = 2

  mutating func press(_ key: Keystroke) {
    guard ending == nil else { return }
    notice = nil
    needsChoice = false
    switch key {
    case .click(let column, let line): click(column: column, line: line)
    case .wheel(let direction, let column, let line):
      scroll(by: Self.scrollStep * direction, column: column, line: line)
    default:
      if helpTop != nil {
        readHelp(key)
      } else if isTyping {
        type(key)
      } else {
        command(key)
      }
      return settle(margin: Self.cursorMargin)
    }
    // With no margin, so that the rows do not shift under the pointer.
    settle()
  }

  private mutating func command(_ key: Keystroke) {
    let height = max(1, layout.tree.height)
    switch key {
    case .down, .text("j"), .control("n"): pane.move(by: 1)
    case .up, .text("k"), .control("p"): pane.move(by: -1)
    case .pageDown, .control("f"): pane.page(by: height)
    case .pageUp, .control("b"): pane.page(by: -height)
    case .control("d"): pane.page(by: (height + 1) / 2)
    case .control("u"): pane.page(by: -(height + 1) / 2)
    case .home, .text("g"): pane.move(by: -pane.rows.count)
    case .end, .text("G"): pane.move(by: pane.rows.count)
    case .text("p"), .backspace: pane.moveToParent()
    case .text("}"), .text("{"): pane.moveToSibling(forward: key == .text("}"))
    case .right, .text("l"): pane.openOrEnter()
    case .left, .text("h"): pane.closeOrLeave()
    case .text(" "): pane.toggle()
    case .text("L"): pane.openSubtree()
    case .text("*"): pane.open(toLevel: .max)
    case .text(let digit) where ("0"..."9").contains(digit):
      pane.open(toLevel: Int(UInt8(ascii: digit) - UInt8(ascii: "0")))
    case .text("/"): beginTyping()
    case .text("n"), .text("N"):
      if query.isEmpty { notice = "Press / to search first" } else { pane.moveToMatch(forward: key == .text("n")) }
    case .text("]"), .text("["): if !pane.moveToChange(forward: key == .text("]")) { notice = "No changes to go to" }
    case .tab, .text("v"): needsSwitch.toggle()
    case .text("i"): showsCard.toggle()
    case .text("J"): cardTop += Self.scrollStep
    case .text("K"): cardTop -= Self.scrollStep
    case .text("r"):
      if source.read == nil { notice = "Data from a pipe cannot be read again" } else { needsReload = true }
    case .text("?"): helpTop = 0
    case .enter: needsChoice = true
    case .escape: dismiss()
    case .text("q"): ending = .left
    default: break
    }
  }

  /// Esc takes away one thing at a time, and leaves when there is nothing to take.
  private mutating func dismiss() {
    if !prompt.text.isEmpty {
      prompt = Prompt()
    } else if !pane.marks.isEmpty {
      pane.marks = []
    } else if showsCard {
      showsCard = false
    } else {
      ending = .left
    }
  }

  private mutating func beginTyping() {
    isTyping = true
    if pane.matches == nil { origin = (pane.selected, pane.top) }
  }

  private mutating func type(_ key: Keystroke) {
    switch key {
    case .enter: isTyping = false
    case .backspace where prompt.text.isEmpty, .escape:
      prompt = Prompt()
      isTyping = false
      returnToOrigin()
    case .down, .control("n"): pane.moveToMatch(forward: true)
    case .up, .control("p"): pane.moveToMatch(forward: false)
    case .pageDown, .pageUp, .tab: command(key)
    default:
      let before = query
      guard prompt.edit(key), query != before else { return }
      keepsPlace = false
      if query.isEmpty { returnToOrigin() }
    }
  }

  private mutating func returnToOrigin() {
    guard pane.matches != nil else { return }
    pane.clearFilter(selecting: origin.row ?? pane.selected)
    pane.top = origin.top
  }

  private mutating func readHelp(_ key: Keystroke) {
    let height = layout.bodyHeight
    switch key {
    case .down, .text("j"): helpTop? += 1
    case .up, .text("k"): helpTop? -= 1
    case .pageDown, .text(" "), .control("f"): helpTop? += height
    case .pageUp, .control("b"): helpTop? -= height
    default: helpTop = nil
    }
  }

  /// A click selects a row. On its marker, or on the row that is selected, it opens or closes the group.
  private mutating func click(column: Int, line: Int) {
    guard helpTop == nil else {
      helpTop = nil
      return
    }
    let area = layout.tree
    let position = pane.top + line - area.top
    guard area.contains(column: column, line: line), pane.rows.indices.contains(position) else { return }
    var trail = Trail()
    let indent = pane.guides?.lines.append(row: Int(pane.rows[position]), trail: &trail, to: ByteBuffer()) ?? 0
    let toggles = position == pane.cursor || (0..<2).contains(column - Layout.gutter - indent)
    pane.cursor = position
    if toggles { pane.toggle() }
  }

  private mutating func scroll(by distance: Int, column: Int, line: Int) {
    if helpTop != nil {
      helpTop? += distance
    } else if layout.card?.contains(column: column, line: line) == true {
      cardTop += distance
    } else {
      pane.scroll(by: distance, height: layout.tree.height)
    }
  }
}

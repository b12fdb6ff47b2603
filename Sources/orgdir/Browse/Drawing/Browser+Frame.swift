import Directory

extension Browser {
  /// Draws the window, at a cost that depends on its size and not on the directory's.
  var frame: Frame {
    let layout = layout
    var frame = Frame(lines: layout.hasPath ? [pathLine] : [])
    frame.lines +=
      helpTop.map { window(on: helpLines, from: $0, width: size.columns, height: layout.bodyHeight) } ?? body(layout)
    frame.lines += faultLines.map { fit(source.style($0, .bad), to: size.columns) }
    if layout.hasStatus {
      let status = statusLine
      frame.lines.append(status.text)
      frame.caret = status.caret
    }
    return frame
  }

  /// Why a reload failed, in as many lines as can be spared.
  var faultLines: [String] {
    fault.map { Array(Cells.wrap($0.printable, to: size.columns).prefix(max(0, min(4, size.rows - 3)))) } ?? []
  }

  func fit(_ line: String, to width: Int) -> String { Cells.fit(line, to: width, ellipsis: source.style.ellipsis) }

  private func body(_ layout: Layout) -> [String] {
    let tree = treeLines(in: layout.tree)
    let style = source.style
    guard let area = layout.card else { return tree }
    let details = window(on: card, from: cardTop, width: area.width, height: area.height, more: "J for more")
    guard area.left == 0 else {
      return zip(tree, details).map { $0 + style(style.isASCII ? " | " : " │ ", .dim) + $1 }
    }
    return tree + [style(String(repeating: style.isASCII ? "-" : "─", count: area.width), .dim)] + details
  }

  /// Exactly `height` lines of a longer or shorter text. The last says so if more follow.
  private func window(on text: [String], from top: Int, width: Int, height: Int, more: String = "j for more")
    -> [String]
  {
    var lines = Array(text.dropFirst(top).prefix(height))
    if top + height < text.count, height > 3 {
      lines[height - 1] = source.style("\(source.style.ellipsis) \(more)", .dim)
    }
    return (lines + Array(repeating: "", count: height - lines.count)).map { fit($0, to: width) }
  }

  private func treeLines(in area: Layout.Area) -> [String] {
    let style = style(width: area.width - Layout.gutter)
    let expansion = pane.expansion
    var painter = RowPainter(pane.arrangement, search: pane.matches?.search, style: style)
    var trail = Trail()
    let buffer = ByteBuffer()
    var lines = pane.rows.indices.dropFirst(pane.top).prefix(area.height).map { position in
      let row = Int(pane.rows[position])
      let isSelected = position == pane.cursor
      let isOpen = pane.isOpen(row)
      let tag = tag(row: row)
      buffer.truncate()
      buffer.append(isSelected ? style.isASCII ? "> " : "❯ " : "  ")
      let used =
        (pane.guides?.lines.append(row: row, trail: &trail, to: buffer) ?? 0)
        + (tag.isEmpty ? 0 : Cells.width(of: tag) + 1)
      pane.fields.text(row: row).withBytes { extra in
        // Above a search's matches, a count of everybody would read as a count of matches.
        painter.append(
          row: row, isOpen: isOpen, isMatch: pane.matches != nil && expansion.filter?.matches[row] == true,
          showsCount: pane.matches == nil || !isOpen, used: used, extra: extra.isEmpty ? nil : extra, to: buffer)
      }
      let line = Cells.spread(buffer.bytes.string, tag, width: area.width, least: 12, ellipsis: style.ellipsis)
      return isSelected && style.isColored ? Cells.fit(line, to: area.width, ellipsis: "", isInverted: true) : line
    }
    if pane.rows.isEmpty {
      let reason = pane.matches == nil ? "Nothing to show." : "Nothing matches. \(advice ?? "")"
      lines = Cells.wrap(reason.printable, to: area.width - Layout.gutter).map { fit("  " + $0, to: area.width) }
    }
    return Array((lines + Array(repeating: fit("", to: area.width), count: area.height)).prefix(area.height))
  }

  /// What the last reload did to a row, in a word.
  private func tag(row: Int) -> String {
    switch pane.marks.isEmpty ? .none : pane.marks[row] {
    case .none: ""
    case .changesInside: pane.isOpen(row) ? "" : source.style("[changes inside]", .caution)
    case .lostChild: source.style("[removals]", .bad)
    case .changed: source.style("[changed]", .caution)
    case .moved: source.style("[moved]", .caution)
    case .added: source.style("[new]", .good)
    }
  }
}

import Directory

extension Browser {
  /// The way to the selected row. Where it is too long, it loses ancestors from the top.
  var pathLine: String {
    let style = source.style
    let label = style("by \(hierarchy.rawValue)", .dim)
    var (names, width, row) = ([String](), 0, pane.selected ?? -1)
    while row >= 0 {
      let name = pane.arrangement.record(row).name.printable
      let parent = Int(pane.forest.parents[row])
      let needed = width + DisplayWidth.of(name) + (names.isEmpty ? 0 : 3)
      guard names.isEmpty || needed + (parent < 0 ? 0 : style.ellipsis.count + 3) <= size.columns else {
        names.append(style.ellipsis)
        width += style.ellipsis.count + 3
        break
      }
      names.append(name)
      (width, row) = (needed, parent)
    }
    let path = names.enumerated().reversed().map { style($1, $0 == 0 ? .strong : nil) }.joined(
      separator: style(" / ", .dim))
    return Cells.spread(path, label, width: size.columns, least: width + 1, ellipsis: style.ellipsis)
  }

  /// The query, a remark or the main keys, and then the cursor's place.
  var statusLine: (text: String, caret: Int?) {
    let style = source.style
    func line(_ left: String, least: Int) -> String {
      Cells.spread(left, style(place, .dim), width: size.columns, least: least, ellipsis: style.ellipsis)
    }
    if helpTop != nil { return (fit(style("Any other key goes back", .dim), to: size.columns), nil) }
    let remark = notice ?? (pane.rows.isEmpty && pane.matches != nil ? nil : advice)
    if isTyping || !query.isEmpty {
      // A long query slides to the left, so that the caret stays in sight.
      var before = prompt.before.printable[...]
      var excess = DisplayWidth.of(String(before)) - (size.columns - 3)
      while excess > 0, let first = before.popFirst() { excess -= DisplayWidth.of(String(first)) }
      let typed = style("/", .strong) + before + prompt.after.printable
      let text = typed + (remark.map { "  " + style($0, .caution) } ?? "")
      let caret = min(size.columns - 1, 1 + DisplayWidth.of(String(before)))
      let hint =
        isTyping || remark != nil
        ? "" : hints(["n next", "enter choose", "esc clear"], after: Cells.width(of: text) + 3)
      return (line(text + (hint.isEmpty ? "" : "   " + hint), least: Cells.width(of: text) + 1), isTyping ? caret : nil)
    }
    if let remark { return (line(style(remark, .caution), least: DisplayWidth.of(remark)), nil) }
    let keys = ["? help", "/ search", "tab \(hierarchy.other.rawValue)s", "i details", "enter choose", "q quit"]
    return (line(hints((pane.marks.isEmpty ? [] : ["] next change"]) + keys, after: 0), least: 6), nil)
  }

  /// As many of the hints as fit, each a key and its meaning.
  private func hints(_ hints: [String], after used: Int) -> String {
    var room = size.columns - used - DisplayWidth.of(place)
    return hints.prefix { hint in
      room -= hint.count + 2
      return room >= 0
    }.map { $0.prefix { $0 != " " } + source.style(String($0.drop { $0 != " " }), .dim) }.joined(separator: "  ")
  }

  private var place: String {
    if searching != nil { return "searching" + source.style.ellipsis }
    if needsSwitch { return "arranging" + source.style.ellipsis }
    if isLoading, otherPane != nil { return "reloading" + source.style.ellipsis }
    guard let found = pane.matches?.rows else {
      return "\(Wording.number(pane.selected == nil ? 0 : pane.cursor + 1))/\(Wording.number(pane.rows.count))"
    }
    let (total, row) = (Wording.count(found.count, "match", "matches"), pane.selected ?? -1)
    let index = found.partitionPoint { $0 >= row }
    return found.count > 1 && index < found.count && found[index] == row
      ? "\(Wording.number(index + 1)) of \(total)" : total
  }
}

/// Lays the pages of a pack out: a heading, the page's content, and the basis at the foot.
struct PageLayout {
  var width = 960.0
  var height = 540.0
  /// Where a template has its titles. With one, it keeps its own margins and foot, and its own look for the title.
  var titleFrame: Scene.Frame?

  private static let usualMargin = 40.0
  private static let gutter = 28.0
  private static let footSize = 9.0
  private static let tableSize = 13.0
  static let mostColumns = 5
  private static let largestCardScale = 1.5

  /// `caption` stands above the title, and `number` at the right of the foot. `further` may draw more in the room for content.
  func scene(
    of page: ReportPage, caption: String?, basis: String?, number: String?,
    adding further: (inout Scene, Scene.Frame) -> Void = { _, _ in }
  ) -> Scene {
    var scene = Scene(width: width, height: height, title: page.title, lineWidth: 0.9)
    let margin = titleFrame.map { max(Self.usualMargin / 2, min($0.x, width / 4)) } ?? Self.usualMargin
    // A template's own foot is below ours.
    var area = Scene.Frame(
      x: margin, y: 22, width: width - 2 * margin, height: height - 22 - (titleFrame == nil ? 18 : 44))
    let heading = Scene.Line(
      text: page.title, size: max(14, min(24, area.width / (WrappedText.width(of: page.title, isBold: true) + 1))),
      isBold: true)
    if let titleFrame {
      scene.labels.append(Scene.Label(frame: titleFrame, lines: [heading]))
      area.cut(top: min(titleFrame.bottom, height / 3) - area.y)
    } else {
      add(Scene.Line(text: caption ?? "", size: 11, color: Palette.quietText), to: &scene, in: &area)
      add(heading, to: &scene, in: &area)
    }
    scene.headingLabel = scene.labels.count - 1
    area.cut(top: 2)
    add(Scene.Line(text: page.remark, size: 13, color: Palette.quietText), to: &scene, in: &area)
    area.cut(top: 14)
    addFoot(
      [titleFrame == nil ? nil : caption, basis].compactMap(\.self).joined(separator: "  ·  "), number: number,
      to: &scene, in: &area)

    switch page.look {
    case .plots(let plots):
      let each = (area.width + Self.gutter) / Double(plots.count)
      scene.plots = plots.enumerated().map { index, plot in
        (
          plot,
          Scene.Frame(
            x: area.x + each * Double(index), y: area.y, width: each - Self.gutter,
            height: min(area.height, plot.tallest))
        )
      }
    case .tiles: addTiles(of: page.tables[0], to: &scene, in: area)
    case .table: add(page.tables[0], to: &scene, in: area)
    case .chart(let chart):
      scene.add(Book.firstPage(of: chart, mostColumns: Self.mostColumns), in: area, largestScale: Self.largestCardScale)
    }
    further(&scene, area)
    return scene
  }

  private func add(_ line: Scene.Line, to scene: inout Scene, in area: inout Scene.Frame) {
    let lines = line.wrapped(to: area.width, mostLines: 2).lines
    guard !lines.isEmpty else { return }
    let height = Double(lines.count) * line.height
    scene.labels.append(
      Scene.Label(frame: Scene.Frame(x: area.x, y: area.y, width: area.width, height: height), lines: lines))
    area.cut(top: height)
  }

  private func addFoot(_ text: String, number: String?, to scene: inout Scene, in area: inout Scene.Frame) {
    let numberWidth = 60.0
    let line = Scene.Line(text: text, size: Self.footSize, color: Palette.quietText)
    let lines = line.wrapped(to: area.width - numberWidth, mostLines: 2).lines
    let height = Double(max(1, lines.count)) * line.height
    let frame = Scene.Frame(x: area.x, y: area.bottom - height, width: area.width - numberWidth, height: height)
    scene.labels.append(Scene.Label(frame: frame, lines: lines))
    if let number {
      let own = Scene.Line(text: number, size: Self.footSize, color: Palette.quietText)
      scene.labels.append(
        Scene.Label(own, x: frame.right, y: area.bottom - line.height, width: numberWidth, alignment: .right))
    }
    area.cut(bottom: height + 10)
  }

  private func addTiles(of table: ReportTable, to scene: inout Scene, in area: Scene.Frame) {
    let gap = 16.0
    let tallest = 150.0
    let columns = table.rowCount <= 4 ? max(3, table.rowCount) : [5, 6, 9].contains(table.rowCount) ? 3 : 4
    let rows = (table.rowCount + columns - 1) / columns
    let width = (area.width + gap) / Double(columns) - gap
    let height = min(tallest, (area.height + gap) / Double(rows) - gap)
    for row in 0..<table.rowCount {
      let frame = Scene.Frame(
        x: area.x + Double(row % columns) * (width + gap), y: area.y + Double(row / columns) * (height + gap),
        width: width, height: height)
      scene.boxes.append(Scene.Box(frame: frame, fill: Palette.panel, border: Palette.panel, cornerRadius: 6))
      let texts = (0..<3).map { table.shownText(row: row, column: $0) }
      let size = min(40, height * 0.36, (width - 2 * gap) / (WrappedText.width(of: texts[1], isBold: true) + 0.2))
      let lines = [
        Scene.Line(text: texts[0], size: 14, isBold: true),
        Scene.Line(text: texts[1], size: size, color: Palette.colors[0], isBold: true),
        Scene.Line(text: texts[2], size: 11, color: Palette.quietText),
      ].flatMap { $0.wrapped(to: width - 2 * gap, mostLines: 1).lines }
      let textHeight = lines.reduce(0) { $0 + $1.height }
      let inner = Scene.Frame(
        x: frame.x + gap, y: frame.middle.y - textHeight / 2, width: width - 2 * gap, height: textHeight)
      scene.labels.append(Scene.Label(frame: inner, lines: lines))
    }
  }

  /// The first column takes the room that the others leave. Rows that do not fit are counted.
  private func add(_ table: ReportTable, to scene: inout Scene, in area: Scene.Frame) {
    guard table.rowCount > 0 else { return }
    let columns = table.titledColumns
    let rowHeight = max(Self.tableSize * 1.4, min(Self.tableSize * 2.4, area.height / Double(table.rowCount + 1)))
    let room = Int(area.height / rowHeight + 0.01) - 1
    let count = table.rowCount <= room ? table.rowCount : max(0, room - 1)
    let narrow = min(150, area.width / Double(columns.count + 1))
    let wide = area.width - narrow * Double(columns.count - 1)
    for row in -1..<count {
      let top = area.y + Double(row + 1) * rowHeight
      for (position, column) in columns.enumerated() {
        let text = row < 0 ? table.headings[column].key : table.shownText(row: row, column: column)
        let line = Scene.Line(text: text, size: Self.tableSize, isBold: row < 0)
        scene.labels.append(
          Scene.Label(
            line, x: area.x + (position == 0 ? 0 : wide + narrow * Double(position - 1)),
            y: top + (rowHeight - line.height) / 2,
            width: position == 0 ? wide : narrow, alignment: table.headings[column].isLabel ? .left : .right))
      }
      let rule = Scene.Frame(x: area.x, y: top + rowHeight, width: area.width, height: 0.5)
      scene.boxes.append(Scene.Box(frame: rule, fill: Palette.rule, border: Palette.rule, borderWidth: 0.25))
    }
    guard count < table.rowCount else { return }
    let rest = Scene.Line(
      text: "and \(Wording.number(table.rowCount - count)) more", size: Self.tableSize, color: Palette.quietText)
    scene.labels.append(Scene.Label(rest, x: area.x, y: area.y + Double(count + 1) * rowHeight + 2, width: area.width))
  }
}

/// Lays a plot out as boxes, strokes and labels.
struct PlotDrawing {
  private let plot: Plot
  private let scale: PlotScale
  private var scene: Scene
  /// Where the marks go. It shrinks as titles and labels take their room.
  private var area: Scene.Frame

  static let textSize = 11.0
  private static let smallestSize = 8.0
  static let titleSize = 13.0
  private static let gap = 6.0
  private static let lineHeight = Scene.Line(text: "", size: textSize).height
  /// The share of a category's room that its marks fill, and that of the width which its name may take.
  static let filledShare = 0.66
  static let widestLabelShare = 0.38

  /// The scene with its plots drawn.
  static func drawingPlots(of original: Scene) -> Scene {
    var scene = original
    scene.plots = []
    for (plot, frame) in original.plots {
      var drawing = PlotDrawing(plot: plot, scale: plot.scale, scene: scene, area: frame)
      drawing.drawHeading()
      if plot.isHorizontal { drawing.drawRowAxes() } else { drawing.drawColumnAxes() }
      if plot.kind == .lines { drawing.drawLines() } else { drawing.drawBars() }
      scene = drawing.scene
    }
    return scene
  }

  /// The room of each category along its axis.
  private var pitch: Double { (plot.isHorizontal ? area.height : area.width) / Double(max(1, plot.count)) }

  private func place(of value: Double) -> Double {
    let share = scale.share(of: value)
    return plot.isHorizontal ? area.x + area.width * share : area.bottom - area.height * share
  }

  private static func width(of text: String, size: Double = textSize) -> Double {
    (WrappedText.width(of: text, isBold: false) + 0.1) * size
  }

  private mutating func drawHeading() {
    if let title = plot.title {
      let line = Scene.Line(text: title, size: Self.titleSize, isBold: true)
      scene.labels.append(Scene.Label(line, x: area.x, y: area.y, width: area.width))
      area.cut(top: line.height + Self.gap)
    }
    if plot.hasLegend {
      let legend = Legend(title: "", entries: plot.series.map { (plot.name(of: $0), $0.color) })
      area.cut(top: scene.add(legend, at: (area.x, area.y), width: area.width, size: Self.textSize) + Self.gap)
    }
    let title = plot.isHorizontal ? plot.categoryTitle : plot.valueTitle
    write(title, x: area.x, y: area.y, width: area.width, color: Palette.quietText)
    area.cut(top: Self.lineHeight + Self.gap * (plot.isHorizontal ? 1 : 2))
  }

  /// Names down the left, and values along the bottom.
  private mutating func drawRowAxes() {
    area.cut(bottom: 2 * Self.lineHeight + 2 * Self.gap)
    let categories = plot.categories
    let size = min(Self.textSize, pitch * 0.75)
    let width = min(area.width * Self.widestLabelShare, categories.map { Self.width(of: $0, size: size) }.max() ?? 0)
    for (row, category) in categories.enumerated() {
      let line = Scene.Line(text: category, size: size)
      let lines = line.wrappedKeepingEnd(to: width, mostLines: max(1, min(3, Int(pitch / line.height))))
      let height = Double(lines.count) * line.height
      let frame = Scene.Frame(
        x: area.x, y: area.y + pitch * (Double(row) + 0.5) - height / 2, width: width, height: height)
      scene.labels.append(Scene.Label(frame: frame, lines: lines, alignment: .right))
    }
    let style = scale.style(like: plot.style)
    let tickWidth = Self.width(of: plot.style.text(-max(scale.most, -scale.least)))
    area.cut(left: width + Self.gap + (scale.least < 0 ? tickWidth / 2 : 0))
    area.width -= tickWidth
    let spacing = area.width / Double(max(1, scale.ticks.count - 1))
    for (index, tick) in scale.ticks.enumerated() {
      let x = place(of: tick)
      rule(from: (x, area.y), to: (x, area.bottom), isBase: tick == 0)
      guard tickWidth < spacing || index.isMultiple(of: 2) else { continue }
      write(style.text(tick), around: x, y: area.bottom + Self.gap / 2, color: Palette.quietText)
    }
    write(
      plot.valueTitle, x: area.x, y: area.bottom + Self.lineHeight + Self.gap, width: area.width,
      color: Palette.quietText, alignment: .centre)
  }

  /// Values up the left, and names along the bottom. Where those would touch, only some are written, and the last is.
  private mutating func drawColumnAxes() {
    let style = scale.style(like: plot.style)
    let left = area.x
    let tickWidth = scale.ticks.map { Self.width(of: style.text($0)) }.max() ?? 0
    area.cut(left: tickWidth + Self.gap)
    let categories = plot.categories
    let widestWord = categories.flatMap { $0.split(separator: " ") }.map { Self.width(of: String($0)) }.max() ?? 0
    let size = max(Self.smallestSize, min(Self.textSize, Self.textSize * (pitch - Self.gap / 2 - 0.1) / widestWord))
    let step = max(1, Int(((widestWord * size / Self.textSize + Self.gap / 2) / pitch).rounded(.up)))
    let width = pitch * Double(step) - Self.gap / 2
    let names = categories.map { Scene.Line(text: $0, size: size).wrapped(to: width, mostLines: 3).lines }
    let height = Double(names.map(\.count).max() ?? 0) * Self.lineHeight
    area.cut(bottom: height + Self.lineHeight + 2 * Self.gap)
    for tick in scale.ticks {
      let y = place(of: tick)
      rule(from: (area.x, y), to: (area.right, y), isBase: tick == 0)
      write(
        style.text(tick), x: left, y: y - Self.lineHeight / 2, width: tickWidth, color: Palette.quietText,
        alignment: .right)
    }
    for row in stride(from: names.count - 1, through: 0, by: -step) {
      let x = area.x + pitch * (Double(row) + 0.5) - width / 2
      let frame = Scene.Frame(x: x, y: area.bottom + Self.gap, width: width, height: height)
      scene.labels.append(Scene.Label(frame: frame, lines: names[row], alignment: .centre))
    }
    write(
      plot.categoryTitle, x: area.x, y: area.bottom + height + 2 * Self.gap, width: area.width,
      color: Palette.quietText, alignment: .centre)
  }

  private mutating func drawBars() {
    let thickness = pitch * Self.filledShare / Double(plot.isStacked ? 1 : plot.series.count)
    for (index, spans) in plot.spans.enumerated() where plot.kind != .bridge || index > 0 {
      for case (let row, let span?) in spans.enumerated() {
        let offset =
          pitch * (Double(row) + (1 - Self.filledShare) / 2) + (plot.isStacked ? 0 : thickness * Double(index))
        let start = min(place(of: span.start), place(of: span.end))
        let length = abs(place(of: span.end) - place(of: span.start))
        let frame =
          plot.isHorizontal
          ? Scene.Frame(x: start, y: area.y + offset, width: length, height: thickness)
          : Scene.Frame(x: area.x + offset, y: start, width: thickness, height: length)
        let color = plot.kind == .bridge ? plot.pointColors[row] : plot.series[index].color
        if length > 0 { scene.boxes.append(Scene.Box(frame: frame, fill: color, border: color, borderWidth: 0)) }
        if plot.labelsValues, length > 0 || plot.kind != .columns { label(span.end - span.start, of: frame) }
      }
    }
    guard plot.kind == .bridge else { return }
    // A column that falls is left at its foot.
    let spans = plot.spans[1].map { $0 ?? (0, 0) }
    for (row, next) in zip(spans.indices, spans.dropFirst()) {
      let level = plot.pointColors[row] == Palette.falling ? spans[row].start : spans[row].end
      guard level == next.start || level == next.end else { continue }
      let x = area.x + pitch * (Double(row) + 0.5) + thickness / 2
      rule(from: (x, place(of: level)), to: (x + pitch - thickness, place(of: level)), isBase: true)
    }
  }

  /// Writes a bar's value past its end.
  private mutating func label(_ value: Double, of bar: Scene.Frame) {
    let text = plot.style.text(value)
    let width = Self.width(of: text)
    guard plot.isHorizontal else {
      // Two equal values side by side must not read as one.
      let size = min(Self.textSize, Self.textSize * bar.width * (plot.series.count == 1 ? 1.4 : 0.85) / width)
      return write(text, around: bar.middle.x, y: value < 0 ? bar.bottom + 2 : bar.y - size * 1.5, size: size)
    }
    let x = value < 0 ? bar.x - Self.gap / 2 - width : bar.right + Self.gap / 2
    write(text, x: x, y: bar.middle.y - Self.lineHeight / 2, width: width, alignment: value < 0 ? .right : .left)
  }

  private mutating func drawLines() {
    let radius = 3.0
    for series in plot.series {
      let values = plot.values(of: series)
      let points = values.enumerated().map { row, value in
        value.map { (x: area.x + pitch * (Double(row) + 0.5), y: place(of: $0)) }
      }
      for run in points.split(whereSeparator: { $0 == nil }) {
        scene.strokes.append(Scene.Stroke(points: run.compactMap(\.self), color: series.color, width: 2.25))
      }
      let texts = values.map { $0.map(plot.style.text) ?? "" }
      for case (let row, let point?) in points.enumerated() where pitch > 4 * radius {
        let dot = Scene.Frame(x: point.x - radius, y: point.y - radius, width: 2 * radius, height: 2 * radius)
        scene.boxes.append(Scene.Box(frame: dot, fill: series.color, border: series.color, cornerRadius: radius))
        if plot.labelsValues { write(texts[row], around: point.x, y: point.y - Self.lineHeight - Self.gap) }
      }
    }
  }

  private mutating func rule(from start: Scene.Point, to end: Scene.Point, isBase: Bool) {
    scene.strokes.append(Scene.Stroke(points: [start, end], color: isBase ? Palette.line : Palette.rule, width: 0.75))
  }

  private mutating func write(
    _ text: String, around x: Double, y: Double, size: Double = textSize, color: String = Palette.text
  ) {
    let width = Self.width(of: text, size: size)
    let line = Scene.Line(text: text, size: size, color: color)
    scene.labels.append(Scene.Label(line, x: x - width / 2, y: y, width: width, alignment: .centre))
  }

  private mutating func write(
    _ text: String, x: Double, y: Double, width: Double, color: String = Palette.text,
    alignment: Scene.Label.Alignment = .left
  ) {
    let line = Scene.Line(text: text, size: Self.textSize, color: color)
    scene.labels.append(Scene.Label(line, x: x, y: y, width: width, alignment: alignment))
  }
}

extension Scene.Line {
  /// A name that is too long loses its middle, since `… Region 4` is what tells it from the next.
  fileprivate func wrappedKeepingEnd(to width: Double, mostLines: Int) -> [Scene.Line] {
    let longest = 200
    var line = self
    var kept = min(text.count, longest)
    while kept > 4, line.wrapped(to: width, mostLines: mostLines).isCut {
      kept = kept * 9 / 10
      line.text = text.prefix(kept * 2 / 3) + "…" + text.suffix(kept / 3)
    }
    return line.wrapped(to: width, mostLines: mostLines).lines
  }
}

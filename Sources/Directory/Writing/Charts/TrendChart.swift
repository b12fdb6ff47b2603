/// A trend as a picture: a line of headcount for each group, and below it bars for those who joined and left.
package struct TrendChart {
  private let trend: Trend
  private let output: Output
  private let lines: [(label: String, counts: [Int])]

  private static let size = (width: 960.0, height: 590.0)
  /// The edges of the two plots.
  private static let left = 72.0
  private static let right = 760.0
  private static let upper = (top: 84.0, bottom: 370.0)
  private static let lower = (top: 420.0, bottom: 536.0)
  private static let mostDateLabels = 7
  private static let labelHeight = 15.0
  /// Yellow is too faint for a line.
  private static let colors = Palette.colors.filter { $0 != "#f0e442" } + [Palette.text]

  package init(_ trend: Trend, to output: Output) {
    self.trend = trend
    self.output = output
    let all = trend.rowFields.isEmpty ? [TrendSeries(keys: ["People"], rows: trend.totals, of: trend)] : trend.series
    let largest = all.sorted { $0.summary.closing > $1.summary.closing }.prefix(Self.colors.count)
    lines = largest.map { ($0.keys.map { $0.isEmpty ? "(none)" : $0 }.joined(separator: ", "), $0.headcounts) }
  }

  private var days: [Day] { [trend.totals[0].from.adding(days: -1)] + trend.totals.map(\.to) }

  /// Where each day is across the plots.
  private var places: [Double] {
    let numbers = days.map { Double($0.daysSince1970) }
    return numbers.map {
      Self.left + (Self.right - Self.left) * ($0 - numbers[0]) / (numbers[numbers.count - 1] - numbers[0])
    }
  }

  package func write(title ownTitle: String?) throws {
    let width = Self.size.width.plainText
    let height = Self.size.height.plainText
    let grouping = trend.rowFields.isEmpty ? "" : " by " + trend.rowFields.joined(separator: " and ")
    let title = ownTitle?.printable ?? "Headcount" + grouping
    try output.line(#"<?xml version="1.0" encoding="UTF-8"?>"#)
    try output.line(
      """
      <svg xmlns="http://www.w3.org/2000/svg" width="\(width)" height="\(height)" viewBox="0 0 \(width) \(height)" \
      font-family="Helvetica, Arial, 'Liberation Sans', sans-serif"><title>\(title.escapedForXML)</title>
      <rect width="\(width)" height="\(height)" fill="#ffffff"/>
      """)
    let whole = TrendSeries(keys: [], rows: trend.totals, of: trend).summary
    let span = "From \(Wording.number(whole.opening)) to \(Wording.number(whole.closing)) people"
    let flow = "\(Wording.number(whole.joined)) joined, \(Wording.number(whole.left)) left"
    try text(title, x: 24, y: 36, size: 19, color: Palette.text, extra: #" font-weight="bold""#)
    try text("\(span) between \(whole.from) and \(whole.to): \(flow)", x: 24, y: 57, size: 13)
    try writeLines()
    try writeBars()
    let step = (days.count + Self.mostDateLabels - 1) / Self.mostDateLabels
    for index in stride(from: days.count - 1, through: 0, by: -step) {
      try text(days[index].description, x: places[index], y: Self.lower.bottom + 24, anchor: "middle")
    }
    try output.line("</svg>")
    let groupCount = trend.series.count
    if groupCount > lines.count {
      output.notes.append("the chart has the \(lines.count) largest of \(Wording.count(groupCount, "group"))")
    }
  }

  private func writeLines() throws {
    let step = Self.roundStep(for: lines.flatMap(\.counts).max() ?? 0)
    let most = max(step, ((lines.flatMap(\.counts).max() ?? 0) + step - 1) / step * step)
    func y(_ count: Int) -> Double {
      Self.upper.bottom - (Self.upper.bottom - Self.upper.top) * Double(count) / Double(most)
    }
    for count in stride(from: 0, through: most, by: step) { try rule(Wording.number(count), y: y(count)) }

    // The lines are in order of their ends, so a label that would touch the one above moves down.
    var labelTops = lines.map { y($0.counts[$0.counts.count - 1]) }
    for index in labelTops.indices.dropFirst() {
      labelTops[index] = max(labelTops[index], labelTops[index - 1] + Self.labelHeight)
    }
    var lowest = Self.upper.bottom
    for index in labelTops.indices.reversed() {
      labelTops[index] = min(labelTops[index], lowest)
      lowest = labelTops[index] - Self.labelHeight
    }
    for (index, line) in lines.enumerated() {
      let points = zip(places, line.counts).map { "\(Self.number($0)),\(Self.number(y($1)))" }.joined(separator: " ")
      try output.line(
        #"<polyline fill="none" stroke="\#(Self.colors[index])" stroke-width="2.25" stroke-linejoin="round" points="\#(points)"/>"#
      )
      let label = "\(DisplayWidth.cut(line.label, to: 22))  \(Wording.number(line.counts[line.counts.count - 1]))"
      try key(label, color: Self.colors[index], y: labelTops[index])
    }
  }

  private func writeBars() throws {
    let most = max(1, trend.totals.map { max($0.joined, $0.left) }.max() ?? 0)
    let middle = (Self.lower.top + Self.lower.bottom) / 2
    let scale = (middle - Self.lower.top) / Double(most)
    for (label, y) in [(most, Self.lower.top), (0, middle), (most, Self.lower.bottom)] {
      try rule(Wording.number(label), y: y)
    }
    let colors = (joined: "#586474", left: "#b4bdca")
    let places = places
    for (index, row) in trend.totals.enumerated() {
      let room = places[index + 1] - places[index]
      let width = min(room * 0.7, 48)
      for (count, isJoined) in [(row.joined, true), (row.left, false)] where count > 0 {
        let height = Double(count) * scale
        try output.line(
          """
          <rect x="\(Self.number(places[index] + (room - width) / 2))" y="\(Self.number(isJoined ? middle - height : middle))" \
          width="\(Self.number(width))" height="\(Self.number(height))" fill="\(isJoined ? colors.joined : colors.left)">\
          <title>\(row.to): \(count) \(isJoined ? "joined" : "left")</title></rect>
          """)
      }
    }
    try key("Joined", color: colors.joined, y: middle - Self.labelHeight)
    try key("Left", color: colors.left, y: middle + Self.labelHeight)
  }

  /// 1, 2 or 5 times a power of ten, which gives at most six steps.
  private static func roundStep(for most: Int) -> Int {
    let mostSteps = 6
    let steps = sequence(first: 1) { $0 * 10 }.lazy.flatMap { (power: Int) -> [Int] in [power, power * 2, power * 5] }
    return steps.first { $0 * mostSteps >= most } ?? 1
  }

  private func rule(_ label: String, y: Double) throws {
    let path = "M\(Self.number(Self.left)) \(Self.number(y))H\(Self.number(Self.right))"
    try output.line(#"<path stroke="\#(Palette.rule)" d="\#(path)"/>"#)
    try text(label, x: Self.left - 10, y: y + 4, anchor: "end")
  }

  private func key(_ label: String, color: String, y: Double) throws {
    try output.line(
      #"<circle cx="\#(Self.number(Self.right + 14))" cy="\#(Self.number(y))" r="4.5" fill="\#(color)"/>"#)
    try text(label, x: Self.right + 24, y: y + 4, color: Palette.text)
  }

  @inline(never)
  private func text(
    _ text: String, x: Double, y: Double, size: Int = 12, color: String = Palette.quietText, anchor: String = "start",
    extra: String = ""
  ) throws {
    try output.line(
      """
      <text x="\(Self.number(x))" y="\(Self.number(y))" font-size="\(size)" fill="\(color)" text-anchor="\(anchor)"\(extra)>\
      \(text.escapedForXML)</text>
      """)
  }

  @inline(never)
  private static func number(_ value: Double) -> String { ((value * 10).rounded() / 10).plainText }
}

/// A chart of some columns of a table, whose first column has the categories. ``PlotDrawing`` lays it out for pictures,
/// and ``NativeChart`` hands it to PowerPoint and Excel.
struct Plot {
  enum Kind {
    /// Bars that lie along a row each, side by side or one after another.
    case bars, stackedBars
    case columns, lines
    /// Columns that float. The first series is what each stands on, and is not seen.
    case bridge
  }

  struct Series {
    let column: Int
    let color: String
  }

  let kind: Kind
  let table: ReportTable
  let series: [Series]
  /// What its values are, which labels their axis.
  let valueTitle: String
  var title: String?
  /// For a bridge, the colour of each column.
  var pointColors: [String] = []

  /// More bars than this cannot be read. The table keeps the rest.
  static let mostBars = 20

  var isHorizontal: Bool { kind == .bars || kind == .stackedBars }
  var isStacked: Bool { kind == .stackedBars || kind == .bridge }
  var hasLegend: Bool { kind != .bridge && (series.count > 1 || kind == .stackedBars) }
  var categoryTitle: String { table.headings[0].key }
  var style: NumberStyle { table.headings[series[series.count - 1].column].style }

  /// How many of the table's rows it shows.
  var count: Int {
    isHorizontal ? min(table.rowCount, max(1, Self.mostBars / (isStacked ? 1 : series.count))) : table.rowCount
  }
  var categories: [String] { (0..<count).map { table.cell($0, 0)?.shownText ?? "" } }

  func name(of series: Series) -> String { table.headings[series.column].key }

  func values(of series: Series) -> [Double?] { (0..<count).map { table.cell($0, series.column)?.number } }

  /// Whether each value is written beside its mark. Many would cover each other.
  var labelsValues: Bool {
    let mostOnColumns = 26
    let mostOnLine = 8
    if isHorizontal { return kind == .bars }
    return kind == .lines ? series.count == 1 && count <= mostOnLine : count * series.count <= mostOnColumns
  }

  /// For each series, where each of its marks starts and ends. Stacks grow away from zero on both sides.
  var spans: [[(start: Double, end: Double)?]] {
    var rises = [Double](repeating: 0, count: count)
    var falls = rises
    return series.map { series in
      values(of: series).enumerated().map { row, value in
        guard let value else { return nil }
        guard isStacked else { return (0, value) }
        let start = value < 0 ? falls[row] : rises[row]
        if value < 0 { falls[row] += value } else { rises[row] += value }
        return (start, start + value)
      }
    }
  }

  var scale: PlotScale {
    let ends = spans.joined().compactMap { $0?.end }
    // One line shows a change, which a baseline of zero would flatten. Bars compare lengths, and need it.
    let needsZero = kind != .lines || style.isPercentage || series.count > 1
    return PlotScale(ends + (needsZero ? [0] : []), isWhole: style.decimals == 0)
  }

  /// The most height that it can use well.
  var tallest: Double {
    let tallestRow = 72.0
    let surroundings = 120.0
    return isHorizontal ? surroundings + Double(count * (isStacked ? 1 : series.count)) * tallestRow : .infinity
  }
}

/// A value axis, from a round number to a round number.
struct PlotScale {
  let least: Double
  let most: Double
  let step: Double

  private static let mostSteps = 5.0

  init(_ values: [Double], isWhole: Bool) {
    let low = values.min() ?? 0
    let high = values.max() ?? 0
    let smallest = isWhole ? 1 : 0.0001
    let extent = high > low ? high - low : max(1, abs(high)) / 2
    let steps = sequence(first: smallest) { $0 * 10 }.lazy.flatMap { (power: Double) in [power, power * 2, power * 5] }
    let step = steps.first { $0 * Self.mostSteps >= extent || !$0.isFinite } ?? smallest
    self.step = step
    // There is room for a label past the last mark.
    let room = step / 4
    least = low == 0 ? 0 : max(low > 0 ? 0 : -.infinity, ((low - room) / step).rounded(.down) * step)
    most = ((high + room) / step).rounded(.up) * step
  }

  var ticks: [Double] { (0...(Int(exactly: ((most - least) / step).rounded()) ?? 0)).map { least + Double($0) * step } }

  /// From 0 at the least to 1 at the most.
  func share(of value: Double) -> Double { most > least ? (value - least) / (most - least) : 0 }

  /// That of the ticks, which need fewer decimals than the values.
  func style(like values: NumberStyle) -> NumberStyle {
    NumberStyle(
      decimals: step.decimalCount, isPercentage: values.isPercentage)
  }
}

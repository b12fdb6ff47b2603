/// A plot as a chart that PowerPoint and Excel can edit (ECMA-376, DrawingML Charts). It refers to the cells of a sheet,
/// and has a copy of their values.
struct NativeChart {
  let plot: Plot
  /// The sheet that has the plot's table, and the column in which that starts.
  let sheet: String
  var firstColumn = 0
  var title: String?
  /// Whether the sheet is in a workbook of its own, which is the first link of the chart's part.
  var hasOwnWorkbook = false

  static let namespace = OfficePackage.schemas + "drawingml/2006/chart"

  /// What puts the chart that a link leads to into a frame.
  static func graphic(link: String) -> String {
    """
    <a:graphic><a:graphicData uri="\(namespace)"><c:chart xmlns:c="\(namespace)" xmlns:r="\(OfficePackage.relations)" \
    r:id="\(link)"/></a:graphicData></a:graphic>
    """
  }

  var xml: String {
    let heading = title.map { Self.title($0, size: PlotDrawing.titleSize, color: Palette.text, isBold: true) } ?? ""
    let legend = plot.hasLegend ? #"<c:legend><c:legendPos val="t"/><c:overlay val="0"/></c:legend>"# : ""
    let data = hasOwnWorkbook ? #"<c:externalData r:id="rId1"><c:autoUpdate val="0"/></c:externalData>"# : ""
    let background = hasOwnWorkbook ? "<a:noFill/>" : DeckTheme.fill("#ffffff")
    return """
      <c:chartSpace xmlns:c="\(Self.namespace)" xmlns:a="\(OfficePackage.schemas)drawingml/2006/main" \
      xmlns:r="\(OfficePackage.relations)"><c:roundedCorners val="0"/><c:chart>\(heading)\
      <c:autoTitleDeleted val="\(title == nil ? 1 : 0)"/><c:plotArea>\(layout)\(marks)\(categoryAxis)\(valueAxis)\
      <c:spPr><a:noFill/></c:spPr></c:plotArea>\(legend)<c:plotVisOnly val="1"/><c:dispBlanksAs val="gap"/></c:chart>\
      <c:spPr>\(background)<a:ln><a:noFill/></a:ln></c:spPr>\(Self.textStyle(Palette.text))\(data)</c:chartSpace>
      """
  }

  /// Long names would take all the room from the bars, unless they are made to wrap.
  private var hasLongNames: Bool {
    let longestUnwrapped = 24
    return plot.isHorizontal && plot.categories.contains { DisplayWidth.of($0) > longestUnwrapped }
  }

  private var layout: String {
    guard hasLongNames else { return "<c:layout/>" }
    let left = PlotDrawing.widestLabelShare + 0.04
    let top = title != nil || plot.hasLegend ? 0.14 : 0.06
    return """
      <c:layout><c:manualLayout><c:layoutTarget val="inner"/><c:xMode val="edge"/><c:yMode val="edge"/>\
      <c:x val="\(left.plainText)"/><c:y val="\(top)"/><c:w val="\((0.94 - left).plainText)"/><c:h val="\((0.84 - top).plainText)"/></c:manualLayout></c:layout>
      """
  }

  private var marks: String {
    let all =
      #"<c:varyColors val="0"/>"# + (0..<plot.series.count + (plot.kind == .bridge ? 1 : 0)).map(series).joined()
    let axes = #"<c:axId val="1"/><c:axId val="2"/>"#
    guard plot.kind != .lines else {
      return #"<c:lineChart><c:grouping val="standard"/>\#(all)<c:marker val="1"/>\#(axes)</c:lineChart>"#
    }
    let barsInGroup = Double(plot.isStacked ? 1 : plot.series.count)
    let gap = min(500, Int(100 * barsInGroup * (1 / PlotDrawing.filledShare - 1)))
    return """
      <c:barChart><c:barDir val="\(plot.isHorizontal ? "bar" : "col")"/>\
      <c:grouping val="\(plot.isStacked ? "stacked" : "clustered")"/>\(all)<c:gapWidth val="\(gap)"/>\
      <c:overlap val="\(plot.isStacked ? 100 : 0)"/>\(axes)</c:barChart>
      """
  }

  private func series(_ index: Int) -> String {
    let series = plot.series[min(index, plot.series.count - 1)]
    let fill = DeckTheme.fill(series.color)
    let name = Self.texts([plot.name(of: series)], in: cells(column: series.column, rows: 1...1))
    let rows = 2...plot.count + 1
    let points = plot.values(of: series).enumerated().compactMap { row, value in
      value.map { #"<c:pt idx="\#(row)"><c:v>\#($0.plainText)</c:v></c:pt>"# }
    }
    let data = """
      <c:cat>\(Self.texts(plot.categories, in: cells(column: 0, rows: rows)))</c:cat>\
      <c:val><c:numRef><c:f>\(cells(column: series.column, rows: rows))</c:f><c:numCache>\
      <c:formatCode>\(Self.code(of: plot.style))</c:formatCode><c:ptCount val="\(plot.count)"/>\(points.joined())\
      </c:numCache></c:numRef></c:val>
      """
    let look: String
    switch plot.kind {
    case .lines:
      look = """
        <c:spPr><a:ln w="28575" cap="rnd">\(fill)<a:round/></a:ln></c:spPr><c:marker><c:symbol val="circle"/>\
        <c:size val="6"/><c:spPr>\(fill)<a:ln><a:noFill/></a:ln></c:spPr></c:marker>\(labels(at: "t"))\(data)<c:smooth val="0"/>
        """
    case .bridge where index != 1:
      // A stacked column can have a label only inside it. So an unseen copy on top of a bridge's holds those.
      look =
        #"<c:spPr><a:noFill/></c:spPr><c:invertIfNegative val="0"/>"# + (index == 0 ? "" : labels(at: "inBase")) + data
    default:
      let own = plot.pointColors.enumerated().map {
        #"<c:dPt><c:idx val="\#($0)"/><c:invertIfNegative val="0"/><c:spPr>\#(DeckTheme.fill($1))</c:spPr></c:dPt>"#
      }
      look =
        #"<c:spPr>\#(fill)</c:spPr><c:invertIfNegative val="0"/>"# + own.joined()
        + (plot.isStacked ? "" : labels(at: "outEnd")) + data
    }
    return #"<c:ser><c:idx val="\#(index)"/><c:order val="\#(index)"/><c:tx>\#(name)</c:tx>\#(look)</c:ser>"#
  }

  private func labels(at position: String) -> String {
    guard plot.labelsValues else { return "" }
    // A third part that is empty leaves zeros out.
    let code = Self.code(of: plot.style)
    return """
      <c:dLbls><c:numFmt formatCode="\(plot.kind == .columns ? "\(code);-\(code);" : code)" sourceLinked="0"/><c:spPr><a:noFill/></c:spPr>\
      \(Self.textStyle(Palette.text, size: plot.count > Plot.mostBars / 2 ? 9 : 11))<c:dLblPos val="\(position)"/><c:showLegendKey val="0"/><c:showVal val="1"/>\
      <c:showCatName val="0"/><c:showSerName val="0"/><c:showPercent val="0"/><c:showBubbleSize val="0"/></c:dLbls>
      """
  }

  /// Bars are read from the top down, and each has its name.
  private var categoryAxis: String {
    """
    <c:catAx><c:axId val="1"/><c:scaling><c:orientation val="\(plot.isHorizontal ? "maxMin" : "minMax")"/></c:scaling>\
    <c:delete val="0"/><c:axPos val="\(plot.isHorizontal ? "l" : "b")"/>\(Self.title(plot.categoryTitle, isTurned: plot.isHorizontal && !hasLongNames, isInCorner: hasLongNames))\
    <c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="low"/>\(Self.line(Palette.line))\
    \(Self.textStyle(Palette.text, size: plot.isHorizontal && plot.count > Plot.mostBars / 2 ? 9 : 10, isLevel: plot.isHorizontal))<c:crossAx val="2"/><c:crosses val="autoZero"/>\
    \(plot.isHorizontal ? #"<c:tickLblSkip val="1"/>"# : "")</c:catAx>
    """
  }

  /// Its top is left open for data that is edited, but for a bridge's, which must cut off the unseen copy.
  private var valueAxis: String {
    let scale = plot.scale
    let least = scale.least < 0 ? "" : #"<c:min val="\#(scale.least.plainText)"/>"#
    let most = plot.kind == .bridge ? #"<c:max val="\#(scale.most.plainText)"/>"# : ""
    return """
      <c:valAx><c:axId val="2"/><c:scaling><c:orientation val="minMax"/>\(most)\(least)</c:scaling><c:delete val="0"/>\
      <c:axPos val="\(plot.isHorizontal ? "b" : "l")"/><c:majorGridlines>\(Self.line(Palette.rule))</c:majorGridlines>\
      \(Self.title(plot.valueTitle, isTurned: !plot.isHorizontal))\
      <c:numFmt formatCode="\(Self.code(of: scale.style(like: plot.style)))" sourceLinked="0"/>\
      <c:majorTickMark val="none"/><c:minorTickMark val="none"/><c:tickLblPos val="nextTo"/>\
      <c:spPr><a:ln><a:noFill/></a:ln></c:spPr>\(Self.textStyle(Palette.quietText, size: 10))<c:crossAx val="1"/>\
      <c:crosses val="\(plot.isHorizontal ? "max" : "autoZero")"/><c:crossBetween val="between"/>\
      <c:majorUnit val="\(scale.step.plainText)"/></c:valAx>
      """
  }

  private func cells(column: Int, rows: ClosedRange<Int>) -> String {
    let letters = Wording.letters(ofColumn: firstColumn + column)
    let ends = [rows.lowerBound, rows.upperBound].distinct().map { "$\(letters)$\($0)" }
    return Workbook.reference(to: sheet) + "!" + ends.joined(separator: ":")
  }

  private static func code(of style: NumberStyle) -> String { (style.code ?? "General").escapedForXML }

  private static func texts(_ texts: [String], in cells: String) -> String {
    let points = texts.enumerated().map { #"<c:pt idx="\#($0)"><c:v>\#($1.printable.escapedForXML)</c:v></c:pt>"# }
    return
      #"<c:strRef><c:f>\#(cells)</c:f><c:strCache><c:ptCount val="\#(texts.count)"/>\#(points.joined())</c:strCache></c:strRef>"#
  }

  private static func line(_ color: String) -> String {
    #"<c:spPr><a:ln w="9525">\#(DeckTheme.fill(color))</a:ln></c:spPr>"#
  }

  private static func font(_ color: String, size: Double, isBold: Bool = false) -> String {
    #"<a:pPr><a:defRPr sz="\#(Int(size * 100))" b="\#(isBold ? 1 : 0)">\#(DeckTheme.fill(color))</a:defRPr></a:pPr>"#
  }

  private static func textStyle(_ color: String, size: Double = PlotDrawing.textSize, isLevel: Bool = false) -> String {
    "<c:txPr><a:bodyPr\(isLevel ? #" rot="0" vert="horz""# : "")/><a:p>\(font(color, size: size))</a:p></c:txPr>"
  }

  private static func title(
    _ text: String, size: Double = PlotDrawing.textSize, color: String = Palette.quietText, isBold: Bool = false,
    isTurned: Bool = false, isInCorner: Bool = false
  ) -> String {
    let corner =
      #"<c:layout><c:manualLayout><c:xMode val="edge"/><c:yMode val="edge"/><c:x val="0.01"/><c:y val="0"/></c:manualLayout></c:layout>"#
    return """
      <c:title><c:tx><c:rich><a:bodyPr rot="\(isTurned ? -5_400_000 : 0)" vert="horz"/><a:p>\(font(color, size: size, isBold: isBold))\
      <a:r><a:t>\(text.printable.escapedForXML)</a:t></a:r></a:p></c:rich></c:tx>\(isInCorner ? corner : "")<c:overlay val="0"/></c:title>
      """
  }
}

/// The least theme that a deck can have: the charts' colours, and Arial, by which their text was measured.
enum DeckTheme {
  private static var named: [(name: String, color: String)] {
    [("dk1", Palette.text), ("lt1", "#ffffff"), ("dk2", Palette.quietText), ("lt2", Palette.rule)]
      + Palette.colors.prefix(6).enumerated().map { ("accent\($0 + 1)", $1) }
      + [("hlink", Palette.link), ("folHlink", Palette.link)]
  }

  /// A fill in the theme's own colour where it has that one, so that another theme changes it. Greys are the colour of
  /// text with the background showing through, which suits a dark theme too.
  static func fill(_ color: String) -> String {
    let greys = [Palette.text: 100, Palette.quietText: 72, Palette.line: 45, Palette.rule: 15, Palette.panel: 6]
    let accent = named.first { $0.color == color && $0.name.hasPrefix("accent") }?.name
    guard let name = greys[color] == nil ? accent : "tx1" else { return Slide.fill(color) }
    let opacity = greys[color] ?? 100
    let alpha = opacity == 100 ? "" : #"<a:alpha val="\#(opacity * 1000)"/>"#
    return #"<a:solidFill><a:schemeClr val="\#(name)">\#(alpha)</a:schemeClr></a:solidFill>"#
  }

  static var xml: String {
    let colors = named.map { #"<a:\#($0)><a:srgbClr val="\#($1.dropFirst())"/></a:\#($0)>"# }.joined()
    let font = #"<a:latin typeface="Arial"/><a:ea typeface=""/><a:cs typeface=""/>"#
    let fill = #"<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>"#
    func thrice(_ list: String, _ item: String) -> String { "<a:\(list)>\(item)\(item)\(item)</a:\(list)>" }
    return """
      <a:theme xmlns:a="\(OfficePackage.schemas)drawingml/2006/main" name="orgdir"><a:themeElements>\
      <a:clrScheme name="orgdir">\(colors)</a:clrScheme>\
      <a:fontScheme name="orgdir"><a:majorFont>\(font)</a:majorFont><a:minorFont>\(font)</a:minorFont></a:fontScheme>\
      <a:fmtScheme name="orgdir">\(thrice("fillStyleLst", fill))\(thrice("lnStyleLst", #"<a:ln w="9525">\#(fill)</a:ln>"#))\
      \(thrice("effectStyleLst", "<a:effectStyle><a:effectLst/></a:effectStyle>"))\(thrice("bgFillStyleLst", fill))\
      </a:fmtScheme></a:themeElements></a:theme>
      """
  }
}

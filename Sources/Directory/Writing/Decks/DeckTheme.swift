/// The least theme that a deck can have: the charts' colours, and Arial, by which their text was measured.
enum DeckTheme {
  static var xml: String {
    let named =
      [("dk1", Palette.text), ("lt1", "#ffffff"), ("dk2", Palette.quietText), ("lt2", Palette.rule)]
      + Palette.colors.prefix(6).enumerated().map { ("accent\($0 + 1)", $1) } + [
        ("hlink", Palette.link), ("folHlink", Palette.link),
      ]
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

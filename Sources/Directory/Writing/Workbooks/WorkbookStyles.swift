/// The styles of a workbook: the default, the header's, and then a plain and a group's style for each indent and for
/// each number format.
struct WorkbookStyles: Sendable {
  static let header = 1
  static let mostIndents = 15
  static let dateFormat = "yyyy\\-mm\\-dd"
  /// Lower numbers are those of Excel's own formats.
  private static let firstFormatID = 164

  private var numberFormats: [String] = []

  /// The index of a number format, which is added if it is new.
  mutating func add(numberFormat: String) -> Int {
    if let index = numberFormats.firstIndex(of: numberFormat) { return index }
    numberFormats.append(numberFormat)
    return numberFormats.count - 1
  }

  static func style(indent: Int, isGroup: Bool) -> Int { 2 + 2 * min(indent, mostIndents) + (isGroup ? 1 : 0) }

  static func style(numberFormat: Int, isGroup: Bool) -> Int {
    style(indent: mostIndents, isGroup: isGroup) + 2 * (numberFormat + 1)
  }

  var xml: String {
    func font(_ extra: String) -> String { #"<font>\#(extra)<name val="Calibri"/><family val="2"/></font>"# }
    func fill(_ colour: String) -> String {
      #"<fill><patternFill patternType="solid"><fgColor rgb="FF\#(colour)"/></patternFill></fill>"#
    }
    let size = #"<sz val="11"/>"#
    let formats =
      [Self.format(font: 0, fill: 0), Self.format(font: 2, fill: 2)]
      + (0...Self.mostIndents).flatMap { Self.plainAndGroup(indent: $0) }
      + numberFormats.indices.flatMap { Self.plainAndGroup(numberFormat: Self.firstFormatID + $0) }
    return """
      <styleSheet xmlns="\(Workbook.namespace)">\(numberFormatList)<fonts count="3">\(font(size))\
      \(font("<b/>" + size))\(font("<b/>" + size + #"<color rgb="FFFFFFFF"/>"#))</fonts><fills count="4">\
      <fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>\
      \(fill("1F3A5F"))\(fill("EAF0F7"))</fills><borders count="1"><border><left/><right/><top/><bottom/><diagonal/>\
      </border></borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>\
      <cellXfs count="\(formats.count)">\(formats.joined())</cellXfs>\
      <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>
      """
  }

  private var numberFormatList: String {
    guard !numberFormats.isEmpty else { return "" }
    let entries = numberFormats.enumerated().map {
      #"<numFmt numFmtId="\#(Self.firstFormatID + $0)" formatCode="\#($1.escapedForXML)"/>"#
    }
    return #"<numFmts count="\#(entries.count)">\#(entries.joined())</numFmts>"#
  }

  private static func plainAndGroup(indent: Int = 0, numberFormat: Int = 0) -> [String] {
    [
      format(font: 0, fill: 0, indent: indent, numberFormat: numberFormat),
      format(font: 1, fill: 3, indent: indent, numberFormat: numberFormat),
    ]
  }

  private static func format(font: Int, fill: Int, indent: Int = 0, numberFormat: Int = 0) -> String {
    let alignment = indent > 0 ? #"<alignment horizontal="left" indent="\#(indent)"/>"# : ""
    return """
      <xf numFmtId="\(numberFormat)" fontId="\(font)" fillId="\(fill)" borderId="0" xfId="0" applyNumberFormat="1" \
      applyFont="1" applyFill="1" applyAlignment="1">\(alignment)</xf>
      """
  }
}

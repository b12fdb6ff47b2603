/// The parts of a workbook that are the same whatever its sheet holds.
enum WorkbookParts {
  static let declaration = #"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"# + "\n"
  static let namespace = schemas + "spreadsheetml/2006/main"
  static let sheetPath = "xl/worksheets/sheet1.xml"
  static let headerStyle = 1
  static let mostIndents = 15

  private static let schemas = "http://schemas.openxmlformats.org/"
  private static let relations = schemas + "officeDocument/2006/relationships"

  /// After the default and the header come a plain and a group style for each indent.
  static func style(indent: Int, isGroup: Bool) -> Int { 2 + 2 * min(indent, mostIndents) + (isGroup ? 1 : 0) }

  static func all(filterRange: String) -> [(name: String, text: String)] {
    let type = "application/vnd.openxmlformats-officedocument.spreadsheetml."
    let contentTypes = """
      <Types xmlns="\(schemas)package/2006/content-types">\
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>\
      <Default Extension="xml" ContentType="application/xml"/>\
      <Override PartName="/xl/workbook.xml" ContentType="\(type)sheet.main+xml"/>\
      <Override PartName="/\(sheetPath)" ContentType="\(type)worksheet+xml"/>\
      <Override PartName="/xl/styles.xml" ContentType="\(type)styles+xml"/></Types>
      """
    let workbook = """
      <workbook xmlns="\(namespace)" xmlns:r="\(relations)"><bookViews><workbookView/></bookViews>\
      <sheets><sheet name="Directory" sheetId="1" r:id="rId1"/></sheets><definedNames>\
      <definedName name="_xlnm._FilterDatabase" localSheetId="0" hidden="1">Directory!\(filterRange)</definedName>\
      <definedName name="_xlnm.Print_Titles" localSheetId="0">Directory!$1:$1</definedName></definedNames></workbook>
      """
    let parts = [
      ("[Content_Types].xml", contentTypes), ("_rels/.rels", relationships([("officeDocument", "xl/workbook.xml")])),
      ("xl/workbook.xml", workbook), ("xl/styles.xml", styles),
      (
        "xl/_rels/workbook.xml.rels", relationships([("worksheet", "worksheets/sheet1.xml"), ("styles", "styles.xml")])
      ),
    ]
    return parts.map { ($0, declaration + $1) }
  }

  private static func relationships(_ targets: [(type: String, path: String)]) -> String {
    let entries = targets.enumerated().map {
      #"<Relationship Id="rId\#($0 + 1)" Type="\#(relations)/\#($1.type)" Target="\#($1.path)"/>"#
    }
    return #"<Relationships xmlns="\#(schemas)package/2006/relationships">\#(entries.joined())</Relationships>"#
  }

  private static var styles: String {
    func font(_ extra: String) -> String { #"<font>\#(extra)<name val="Calibri"/><family val="2"/></font>"# }
    func fill(_ colour: String) -> String {
      #"<fill><patternFill patternType="solid"><fgColor rgb="FF\#(colour)"/></patternFill></fill>"#
    }
    func format(font: Int, fill: Int, indent: Int = 0) -> String {
      let alignment = indent > 0 ? #"<alignment horizontal="left" indent="\#(indent)"/>"# : ""
      return
        #"<xf numFmtId="0" fontId="\#(font)" fillId="\#(fill)" borderId="0" xfId="0" applyFont="1" applyFill="1" applyAlignment="1">\#(alignment)</xf>"#
    }
    let size = #"<sz val="11"/>"#
    let formats =
      [format(font: 0, fill: 0), format(font: 2, fill: 2)]
      + (0...mostIndents).flatMap { [format(font: 0, fill: 0, indent: $0), format(font: 1, fill: 3, indent: $0)] }
    return """
      <styleSheet xmlns="\(namespace)"><fonts count="3">\(font(size))\(font("<b/>" + size))\
      \(font("<b/>" + size + #"<color rgb="FFFFFFFF"/>"#))</fonts><fills count="4">\
      <fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>\
      \(fill("1F3A5F"))\(fill("EAF0F7"))</fills><borders count="1"><border><left/><right/><top/><bottom/><diagonal/>\
      </border></borders><cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>\
      <cellXfs count="\(formats.count)">\(formats.joined())</cellXfs>\
      <cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>
      """
  }
}

/// The parts of a workbook that say what its other parts are.
enum WorkbookParts {
  static let declaration = OfficePackage.declaration
  static let namespace = OfficePackage.schemas + "spreadsheetml/2006/main"

  static func sheetPath(_ index: Int) -> String { "worksheets/sheet\(index + 1).xml" }

  static func all(sheets: [Workbook.Worksheet], styles: WorkbookStyles, title: String?) -> [(
    name: String, text: String
  )] {
    let types =
      [("xl/workbook.xml", "spreadsheetml.sheet.main"), ("xl/styles.xml", "spreadsheetml.styles")]
      + sheets.indices.map { ("xl/" + sheetPath($0), "spreadsheetml.worksheet") }
    let targets = sheets.indices.map { ("worksheet", sheetPath($0)) } + [("styles", "styles.xml")]
    let parts =
      OfficePackage.frame(main: "xl/workbook.xml", types: types, title: title) + [
        ("xl/workbook.xml", contents(sheets)), ("xl/styles.xml", styles.xml),
        ("xl/_rels/workbook.xml.rels", OfficePackage.relationships(targets)),
      ]
    return parts.map { ($0, declaration + $1) }
  }

  private static func contents(_ sheets: [Workbook.Worksheet]) -> String {
    let entries = sheets.enumerated().map { #"<sheet name="\#($1.name)" sheetId="\#($0 + 1)" r:id="rId\#($0 + 1)"/>"# }
    let names = sheets.enumerated().map { index, sheet in
      """
      <definedName name="_xlnm._FilterDatabase" localSheetId="\(index)" hidden="1">\
      \(sheet.name)!$A$1:$\(sheet.corner.column)$\(sheet.corner.row)</definedName>\
      <definedName name="_xlnm.Print_Titles" localSheetId="\(index)">\(sheet.name)!$1:$1</definedName>
      """
    }
    return """
      <workbook xmlns="\(namespace)" xmlns:r="\(OfficePackage.relations)"><bookViews><workbookView/></bookViews>\
      <sheets>\(entries.joined())</sheets><definedNames>\(names.joined())</definedNames></workbook>
      """
  }
}

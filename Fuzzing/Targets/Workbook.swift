/// A workbook with the right checksums around a sheet, shared strings and styles, so that a fuzzer gets past the zip.
package func workbook(parts: [ArraySlice<UInt8>], isZip64: Bool = false, isHidden: Bool = false) -> [UInt8] {
  let names = ["sheet.xml", "strings.xml", "styles.xml"]
  let links = zip(["worksheet", "sharedStrings", "styles"], names).map {
    #"<R Id="\#($0)" Type="/\#($0)" Target="\#($1)"/>"#
  }
  let state = isHidden ? "hidden" : "visible"
  let frame = [
    ("workbook.xml", Array(#"<workbook><sheet name="Staff" id="worksheet" state="\#(state)"/></workbook>"#.utf8)),
    ("_rels/workbook.xml.rels", Array("<Rs>\(links.joined())</Rs>".utf8)),
  ]
  let entries = frame + zip(names, parts.map(Array.init))
  return zipArchive(of: entries.map { ("xl/\($0)", $1) }, isZip64: isZip64)
}

/// Three people, with these bytes as a formula of each, and as a table and a chart, which no reader checks.
func staffWorkbook(holding bytes: [UInt8]) -> [UInt8] {
  let formula = String(decoding: bytes.filter { $0 >= 0x20 && !"<&".utf8.contains($0) }, as: UTF8.self)
  let rows = ["id,name,manager,pay,cost", "1,Ana Li,,9", "2,Bo Ek,1,8", "3,Cy Oz,1,7"].map { row in
    let cells = row.split(separator: ",", omittingEmptySubsequences: false).map { "<c t='str'><v>\($0)</v></c>" }
    return "<row>\(cells.joined())<c><f t='shared' si='0'>\(formula)</f></c></row>"
  }
  let texts = [
    "[Content_Types].xml": "<Types/>", "xl/workbook.xml": "<workbook><sheet name='Staff' id='s'/></workbook>",
    "xl/_rels/workbook.xml.rels": "<Rs><R Id='s' Type='/worksheet' Target='sheet.xml'/></Rs>",
    "xl/_rels/sheet.xml.rels": "<Rs><R Id='t' Type='/table' Target='table.xml'/></Rs>",
    "xl/sheet.xml": "<worksheet><sheetData>\(rows.joined())</sheetData></worksheet>",
  ]
  return zipArchive(
    of: texts.map { ($0, Array($1.utf8)) } + [("xl/table.xml", bytes), ("xl/charts/chart1.xml", bytes)])
}

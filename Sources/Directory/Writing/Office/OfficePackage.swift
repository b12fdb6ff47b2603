/// What every file of Office Open XML has: a list of its parts' types, and lists of the links between them.
enum OfficePackage {
  static let declaration = #"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"# + "\n"
  static let schemas = "http://schemas.openxmlformats.org/"
  static let relations = schemas + "officeDocument/2006/relationships"

  /// The parts that say what the file is. `main` is the path of the part that leads to the others.
  static func frame(main: String, types: [(path: String, type: String)], title: String?) -> [(String, String)] {
    let properties = """
      <cp:coreProperties xmlns:cp="\(schemas)package/2006/metadata/core-properties" \
      xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>\((title ?? "").printable.escapedForXML)</dc:title></cp:coreProperties>
      """
    let links = """
      <Relationships xmlns="\(schemas)package/2006/relationships">\
      <Relationship Id="rId1" Type="\(relations)/officeDocument" Target="\(main)"/>\
      <Relationship Id="rId2" Type="\(schemas)package/2006/relationships/metadata/core-properties" \
      Target="docProps/core.xml"/></Relationships>
      """
    return [("[Content_Types].xml", contentTypes(types)), ("_rels/.rels", links), ("docProps/core.xml", properties)]
  }

  private static func contentTypes(_ parts: [(path: String, type: String)]) -> String {
    let overrides = parts.map {
      #"<Override PartName="/\#($0.path)" ContentType="application/vnd.openxmlformats-officedocument.\#($0.type)+xml"/>"#
    }
    return """
      <Types xmlns="\(schemas)package/2006/content-types">\
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>\
      <Default Extension="xml" ContentType="application/xml"/><Default Extension="jpeg" ContentType="image/jpeg"/>\
      <Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>\
      \(overrides.joined())</Types>
      """
  }

  /// Their ids are `rId1`, `rId2` and so on.
  static func relationships(_ targets: [(type: String, path: String)]) -> String {
    let entries = targets.enumerated().map {
      #"<Relationship Id="rId\#($0 + 1)" Type="\#(relations)/\#($1.type)" Target="\#($1.path)"/>"#
    }
    return #"<Relationships xmlns="\#(schemas)package/2006/relationships">\#(entries.joined())</Relationships>"#
  }
}

/// Writes a file of Office Open XML: a zip of parts, with a list of their types and lists of the links between them.
struct OfficePackage {
  static let declaration = #"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"# + "\n"
  static let schemas = "http://schemas.openxmlformats.org/"
  static let relations = schemas + "officeDocument/2006/relationships"

  private let zip: ZipWriter

  /// Writes what says which parts are to come. The first of them leads to the others. A type with no slash is one of Office's.
  init(of parts: [(path: String, type: String)], furtherEntries: Int = 0, title: String?, to output: Output) throws {
    // Each part may have a list of links, and three more entries are added here.
    zip = ZipWriter(to: output, mostEntries: 2 * parts.count + furtherEntries + 3)
    let overrides = parts.map { path, type in
      let whole = type.contains("/") ? type : "application/vnd.openxmlformats-officedocument.\(type)+xml"
      return #"<Override PartName="/\#(path.escapedForXML)" ContentType="\#(whole.escapedForXML)"/>"#
    }
    let types = """
      <Types xmlns="\(Self.schemas)package/2006/content-types">\
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>\
      <Default Extension="xml" ContentType="application/xml"/><Default Extension="jpeg" ContentType="image/jpeg"/>\
      <Default Extension="xlsx" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"/>\
      <Override PartName="/docProps/core.xml" ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>\
      \(overrides.joined())</Types>
      """
    let links = """
      <Relationships xmlns="\(Self.schemas)package/2006/relationships">\
      <Relationship Id="rId1" Type="\(Self.relations)/officeDocument" Target="\(parts[0].path)"/>\
      <Relationship Id="rId2" Type="\(Self.schemas)package/2006/relationships/metadata/core-properties" \
      Target="docProps/core.xml"/></Relationships>
      """
    let properties = """
      <cp:coreProperties xmlns:cp="\(Self.schemas)package/2006/metadata/core-properties" \
      xmlns:dc="http://purl.org/dc/elements/1.1/"><dc:title>\((title ?? "").printable.escapedForXML)</dc:title></cp:coreProperties>
      """
    try add("[Content_Types].xml", xml: types)
    try add("_rels/.rels", xml: links)
    try add("docProps/core.xml", xml: properties)
  }

  /// Adds a part that starts with `xml`, and goes on with whatever `rest` writes.
  @inline(never)
  func add(_ path: String, xml: String, rest: (Output) throws -> Void = { _ in }) throws {
    try zip.add(path) { output in
      output.write(Self.declaration + xml)
      try rest(output)
    }
  }

  func add(_ path: String, bytes: [UInt8]) throws { try zip.add(path) { $0.write(bytes) } }

  func add(_ path: String, links: [(type: String, path: String)]) throws { try add(path, xml: Self.xml(of: links)) }

  /// A list of links, whose ids are `rId1`, `rId2` and so on.
  static func xml(of links: [(type: String, path: String)]) -> String {
    let entries = links.enumerated().map {
      #"<Relationship Id="rId\#($0 + 1)" Type="\#(relations)/\#($1.type)" Target="\#($1.path.escapedForXML)"/>"#
    }
    return #"<Relationships xmlns="\#(schemas)package/2006/relationships">\#(entries.joined())</Relationships>"#
  }

  func finish() throws { try zip.finish() }
}

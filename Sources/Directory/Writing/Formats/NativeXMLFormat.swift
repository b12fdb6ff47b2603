/// The native XML. Characters that XML cannot hold are written `_x001B_`, and read back.
struct NativeXMLFormat: NativeRecords.Spelling {
  private let buffer: ByteBuffer
  private var hasChildren = false

  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let records = try NativeRecords(listing, options: options)
    output.write("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<directory version=\"\(NativeFormat.version)\"")
    output.write(records.expandLevel.map { " expandLevel=\"\($0)\">\n" } ?? ">\n")
    for (name, kind, nodes, records) in try records.lists() {
      let tag: StaticString = kind == .person ? "user" : "department"
      output.write("  <\(name)>\n")
      try output.writeRows(count: nodes.count) { positions, buffer in
        let extras = RowCells(records.fields, of: listing)
        for node in nodes[positions] {
          var element = NativeXMLFormat(buffer: buffer)
          buffer.append(literal: "    <")
          buffer.append(literal: tag)
          records.spell(Int(node), extras: extras, with: &element)
          if element.hasChildren { buffer.append("    </\(tag)>\n") } else { buffer.append(literal: "/>\n") }
        }
      }
      output.write("  </\(name)>\n")
    }
    output.write("</directory>\n")
  }

  func attribute(_ name: StaticString, _ value: Bytes) {
    guard !value.isEmpty else { return }
    buffer.append(.space)
    buffer.append(literal: name)
    buffer.append(literal: "=\"")
    buffer.append(xml: value, lossless: true)
    buffer.append(.quote)
  }

  func flag(_ name: StaticString) { attribute(name, Bytes("true")) }

  mutating func references(_ relation: Relation, _ ids: [Bytes]) {
    for id in ids {
      startChild(relation == .dotted ? "dotted" : "member")
      attribute(relation == .dotted ? "to" : "of", id)
      buffer.append(literal: "/>\n")
    }
  }

  mutating func field(_ name: String, _ values: [Bytes]) {
    for value in values {
      startChild("field name=\"")
      buffer.append(xml: name, lossless: true)
      buffer.append(literal: "\">")
      buffer.append(xml: value, lossless: true)
      buffer.append(literal: "</field>\n")
    }
  }

  private mutating func startChild(_ tag: StaticString) {
    buffer.append(literal: hasChildren ? "      <" : ">\n      <")
    buffer.append(literal: tag)
    hasChildren = true
  }
}

/// The native JSON, a record a line.
struct NativeJSONFormat: NativeRecords.Spelling {
  private let buffer: ByteBuffer
  private var isFirst = true
  private var hasFields = false

  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let records = try NativeRecords(listing, options: options)
    output.write("{\n  \"version\": \(NativeFormat.version)")
    if let level = records.expandLevel { output.write(",\n  \"expandLevel\": \(level)") }
    for (name, _, nodes, records) in try records.lists() {
      output.write(",\n  \"\(name)\": [")
      try output.writeRows(count: nodes.count) { positions, buffer in
        let extras = RowCells(records.fields, of: listing)
        for position in positions {
          var object = NativeJSONFormat(buffer: buffer)
          buffer.append(literal: position == 0 ? "\n    {" : ",\n    {")
          records.spell(Int(nodes[position]), extras: extras, with: &object)
          buffer.append(literal: object.hasFields ? "}}" : "}")
        }
      }
      output.write(nodes.isEmpty ? "]" : "\n  ]")
    }
    output.write("\n}\n")
  }

  mutating func attribute(_ name: StaticString, _ value: Bytes) {
    guard !value.isEmpty else { return }
    key(name)
    buffer.append(json: value)
  }

  mutating func flag(_ name: StaticString) {
    key(name)
    buffer.append(literal: "true")
  }

  mutating func references(_ relation: Relation, _ ids: [Bytes]) {
    key(relation == .dotted ? "dotted" : "memberOf")
    list(ids)
  }

  mutating func field(_ name: String, _ values: [Bytes]) {
    if !hasFields { key("fields") }
    buffer.append(literal: hasFields ? ", " : "{")
    hasFields = true
    buffer.append(json: name)
    buffer.append(literal: ": ")
    if values.count == 1 { buffer.append(json: values[0]) } else { list(values) }
  }

  private mutating func key(_ name: StaticString) {
    buffer.append(literal: isFirst ? "\"" : ", \"")
    buffer.append(literal: name)
    buffer.append(literal: "\": ")
    isFirst = false
  }

  private func list(_ values: [Bytes]) { JSONValue(texts: values.map(\.string)).append(to: buffer) }
}

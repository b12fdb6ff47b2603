/// The native JSON, a record a line.
package struct NativeJSONFormat: NativeRecords.Spelling {
  private let buffer: ByteBuffer
  private var isFirst = true
  private var hasFields = false

  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let records = try NativeRecords(listing, options: options)
    output.write("{\n  \"version\": \(NativeFormat.version)")
    if let level = records.expandLevel { output.write(",\n  \"expandLevel\": \(level)") }
    for list in try records.lists() {
      let nodes = list.nodes
      let records = list.records
      output.write(",\n  \"\(list.name)\": [")
      try output.writeRows(count: nodes.count) { positions, buffer in
        let extras = ExtraFields(records.fields, of: listing)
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

  package mutating func attribute(_ name: StaticString, _ value: Bytes) {
    guard !value.isEmpty else { return }
    key(name)
    buffer.append(json: value)
  }

  package mutating func flag(_ name: StaticString) {
    key(name)
    buffer.append(literal: "true")
  }

  package mutating func references(_ relation: Relation, _ ids: [Bytes]) {
    key(relation == .dotted ? "dotted" : "memberOf")
    list(ids)
  }

  package mutating func field(_ name: String, _ values: [Bytes]) {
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

  private func list(_ values: [Bytes]) { JSONValue.list(values.map { .text($0.string) }).append(to: buffer) }
}

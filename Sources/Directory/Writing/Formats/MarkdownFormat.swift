/// A nested list, with departments in bold.
enum MarkdownFormat {
  static func write(_ listing: Listing, options: ExportOptions, to output: Output) throws {
    let fields = try listing.extraFields(options)
    try output.writeRows(listing.rows, of: listing) { positions, buffer in
      let extras = RowCells(fields, of: listing)
      let store = listing.store
      for row in listing.rows[positions].lazy.map(Int.init) {
        let node = listing.arrangement.node(row)
        buffer.indent(listing.forest.depths[row])
        buffer.append(literal: store.kind(node) == .department ? "- **" : "- ")
        append(store.name(node), to: buffer)
        if store.kind(node) == .department { buffer.append(literal: "**") }
        let detail = store.detail(of: node)
        if !detail.isEmpty {
          buffer.append(literal: " — ")
          append(detail, to: buffer)
        }
        extras.forEach(row: row) { field, value in
          ", \(field.heading): \(value.string)".withBytes { append($0, to: buffer) }
        }
        if let hidden = listing.hiddenCount(row) {
          buffer.append(literal: " (")
          buffer.append(people: hidden)
          buffer.append(literal: ")")
        }
        buffer.append(.lineFeed)
      }
    }
  }

  /// Escapes whatever could start markup, in CommonMark or in GitHub's additions to it.
  private static func append(_ text: Bytes, to buffer: ByteBuffer) {
    let digits = text.prefix(while: \.isDigit).count
    let isSpecial = { (byte: UInt8) in
      byte < 0x80 ? !byte.isLetter && !byte.isDigit && byte != .space : byte.mayStartControl
    }
    buffer.append(text, escaping: isSpecial) { value, position in
      guard !DisplayWidth.isControl(value) else {
        return buffer.append(printable: text.slice(position, position + text.scalar(at: position).length))
      }
      guard value < 0x80 else { return buffer.append(scalar: value) }
      let next = position + 1 < text.count ? text[position + 1] : .space
      switch UInt8(value) {
      case "<": return buffer.append(literal: "&lt;")
      case ">": return buffer.append(literal: "&gt;")
      case "\\", "`", "*", "_", "[", "]", "~", "|", "$": buffer.append(.backslash)
      case "#", "-", "+", "=": if position == 0 { buffer.append(.backslash) }
      case ".", ")":
        if (position == digits && digits > 0) || text.head(position).suffix(3).elementsEqual("www".utf8) {
          buffer.append(.backslash)
        }
      case "&": if text.slice(position).contains(UInt8(ascii: ";")) { buffer.append(.backslash) }
      case ":": if next != .space { buffer.append(.backslash) }
      default: break
      }
      buffer.append(scalar: value)
    }
  }
}

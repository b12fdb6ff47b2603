import CWebPage

/// The files under Page/, which `CWebPage` embeds, put together as one document.
enum PageSource {
  private static let html = Array(String(cString: orgdir_page_html).utf8)

  /// A browser hashes the text after it has turned CR LF into LF, which a checkout may have put there.
  private static func hashedForm(of text: String) -> [UInt8] { text.utf8.filter { $0 != .carriageReturn } }

  /// Writes page.html with its `{{name}}` slots filled. What goes into a slot is not searched for further slots.
  static func write(title: String, isEditor: Bool, to output: Output, json: (Output) throws -> Void) throws {
    let style = hashedForm(
      of: String(cString: orgdir_page_style) + (isEditor ? String(cString: orgdir_editor_style) : ""))
    let script = hashedForm(
      of: String(cString: orgdir_page_script) + (isEditor ? String(cString: orgdir_editor_script) : ""))
    // In a script element, `</script>` and `<!--` would change how HTML is read. JSON has `<` only inside strings.
    func writeInScript(_ piece: UnsafeRawBufferPointer) throws {
      output.buffer.append(Bytes(piece), escaping: { $0.is("<") }, with: { _, _ in output.write("\\u003C") })
      try output.flushIfFull()
    }
    try html.withUnsafeBytes { raw in
      var rest = Bytes(raw)
      while let start = rest.find(Bytes("{{")), let end = rest.find(Bytes("}}"), from: start) {
        output.buffer.append(rest.head(start))
        switch rest.slice(start + 2, end).string {
        case "title": output.buffer.append(xml: title)
        case "editor": output.write(isEditor ? String(cString: orgdir_editor_html) : "")
        case "connections": output.write(isEditor ? "connect-src 'self'; " : "")
        case "style": output.write(style)
        case "script": output.write(script)
        case "styleHash": output.write(SHA256.base64(of: style))
        case "scriptHash": output.write(SHA256.base64(of: script))
        case "data": try Output.send(to: writeInScript, json)
        case let name: assertionFailure("page.html has an unknown slot, \(name)")
        }
        rest = rest.slice(end + 2)
      }
      output.buffer.append(rest)
    }
  }
}

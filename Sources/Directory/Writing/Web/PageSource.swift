/// The files under Page/, which the build embeds, put together as one document.
enum PageSource {
  private typealias Files = PackageResources

  static let style = Array(
    [Files.page_css, Files.outline_css, Files.chart_css, Files.details_css, Files.print_css].joined())

  /// The scripts share one scope, and each may use those before it as it loads.
  static let script = Array(
    [
      Files.data_js, Files.pattern_js, Files.search_js, Files.rows_js, Files.elements_js, Files.outline_js,
      Files.tidy_js, Files.layout_js, Files.camera_js, Files.chart_js, Files.details_js, Files.print_js, Files.app_js,
      Files.controls_js,
    ].joined())

  /// Writes page.html with its `{{name}}` slots filled. What goes into a slot is not searched for further slots.
  static func write(title: String, to output: Output, data: () throws -> Void) throws {
    // A browser hashes the text after it has turned CR LF into LF, which a checkout may have put there.
    let (style, script) = (style.filter { $0 != .carriageReturn }, script.filter { $0 != .carriageReturn })
    func append(_ bytes: [UInt8]) { bytes.withUnsafeBytes { output.buffer.append(Bytes($0)) } }
    try Files.page_html.withUnsafeBytes { raw in
      var rest = Bytes(raw)
      while let start = rest.find(Bytes("{{")), let end = rest.find(Bytes("}}"), from: start) {
        output.buffer.append(rest.head(start))
        switch rest.slice(start + 2, end).string {
        case "title": output.buffer.append(xml: title)
        case "style": append(style)
        case "script": append(script)
        case "styleHash": output.write(SHA256.base64(of: style))
        case "scriptHash": output.write(SHA256.base64(of: script))
        case "data": try data()
        case let name: assertionFailure("page.html has an unknown slot, \(name)")
        }
        rest = rest.slice(end + 2)
      }
      output.buffer.append(rest)
    }
  }
}

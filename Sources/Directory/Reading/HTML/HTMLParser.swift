import CGumbo

/// What receives the parts of a web page. Names are in lower case, and the bytes last only for the call.
protocol HTMLHandler: AnyObject {
  func start(_ tag: HTMLTag) throws
  func text(_ piece: Bytes) throws
  func end(_ name: Bytes) throws
}

struct HTMLTag {
  fileprivate let element: GumboElement

  /// It is empty for an element that HTML does not have.
  var name: Bytes { Bytes(terminated: gumbo_normalized_tagname(element.tag)) }

  subscript(name: String) -> Bytes? {
    guard element.attributes.length > 0 else { return nil }
    let attribute = withUnsafePointer(to: element.attributes) { gumbo_get_attribute($0, name) }
    return attribute.map { Bytes(terminated: $0.pointee.value) }
  }

  /// Whether its text is no part of the text around it. LibreOffice writes a cell's note in a `<comment>`, and `<rt>` is a
  /// reading aid.
  var isHidden: Bool {
    let style = self["style"]?.string.lowercased().filter { !$0.isWhitespace } ?? ""
    let source = Bytes(UnsafeRawBufferPointer(start: element.original_tag.data, count: element.original_tag.length))
    return self["hidden"] != nil || style.contains("display:none") || source.hasPrefix("<comment")
      || ["template", "rt", "rp", "script", "style"].contains(name.string)
  }
}

/// Runs UTF-8 through gumbo, which builds the tree that a browser would. Nothing is loaded.
enum HTMLParser {
  static func parse(_ text: Bytes, handler: any HTMLHandler) throws {
    try checkNesting(of: text)
    var options = kGumboDefaultOptions
    options.max_errors = 0
    guard let output = gumbo_parse_with_options(&options, text.raw.baseAddress, text.count) else {
      throw XMLFault.noMemory
    }
    // Freeing recurses, so a tree that is past the limit on depth is left where it is.
    try walk(output.pointee.root) { _ in
    } leaving: { _ in
    }
    defer { gumbo_destroy_output(&options, output) }
    try walk(output.pointee.root) { node in
      if let element = node.element { return try handler.start(HTMLTag(element: element)) }
      if node.type != GUMBO_NODE_COMMENT { try handler.text(Bytes(terminated: node.v.text.text)) }
    } leaving: {
      try handler.end(HTMLTag(element: $0).name)
    }
  }

  private static func walk(
    _ root: UnsafeMutablePointer<GumboNode>, entering enter: (GumboNode) throws -> Void,
    leaving leave: (GumboElement) throws -> Void
  ) throws {
    var open = [(element: root.pointee.v.element, childrenSeen: 0)]
    while let (element, seen) = open.last {
      guard seen < element.children.length, let child = element.children.data[seen]?.load(as: GumboNode.self) else {
        open.removeLast()
        try leave(element)
        continue
      }
      open[open.count - 1].childrenSeen += 1
      try enter(child)
      if let inner = child.element { open.append((inner, 0)) }
      try Limit.syntaxDepth.check(open.count, line: Int(element.start_pos.line))
    }
  }

  /// The elements that hold nothing, or that the next of their sort ends.
  private static let unnested: Set = [
    "br", "hr", "img", "input", "link", "meta", "col", "wbr", "area", "p", "li", "dt", "dd", "option", "td", "th",
  ]

  /// Parsing takes time with the square of the depth, so that is estimated first, by counting tags.
  private static func checkNesting(of text: Bytes) throws {
    var open: [String: Int] = [:]
    var depth = 0
    var position = text.skip(to: UInt8(ascii: "<"))
    while position + 1 < text.count {
      let isEnd = text[position + 1].is("/")
      let tag = text.slice(position + (isEnd ? 2 : 1))
      let name = tag.head(tag.prefix { $0.isLetter || $0.isDigit }.count).string.lowercased()
      if name == "tr", let tables = open["table"], tables > 0 {
        // A row ends all that is open in the last.
        open = ["table": tables]
        depth = tables
      } else if tag.first?.isLetter == true, !unnested.contains(name), !isEnd || open[name, default: 0] > 0 {
        open[name, default: 0] += isEnd ? -1 : 1
        depth += isEnd ? -1 : 1
        try Limit.syntaxDepth.check(depth, line: text.line(at: position))
      }
      position = text.skip(from: position + 1, to: UInt8(ascii: "<"))
    }
  }
}

extension GumboNode {
  fileprivate var element: GumboElement? { type == GUMBO_NODE_ELEMENT || type == GUMBO_NODE_TEMPLATE ? v.element : nil }
}

import CLibXML2

/// What receives the parts of a web page. Names are in lower case, and the bytes last only for the call.
protocol HTMLHandler: AnyObject {
  func start(_ tag: HTMLTag) throws
  func text(_ piece: Bytes) throws
  func end(_ name: Bytes) throws
}

struct HTMLTag {
  let name: Bytes
  /// Names and values in turn, up to a name that is nil.
  fileprivate let attributes: UnsafeMutablePointer<UnsafePointer<UInt8>?>?

  subscript(name: StaticString) -> Bytes? {
    var pair = attributes
    while let current = pair, current[0] != nil {
      if Bytes(terminated: current[0]) == name { return Bytes(terminated: current[1]) }
      pair = current + 2
    }
    return nil
  }

  /// Whether its text is no part of the text around it. LibreOffice writes a cell's note in a `<comment>`, and `<rt>` is a
  /// reading aid.
  var isHidden: Bool {
    // These hold nothing, but the parser takes the text that follows to be inside them.
    if ["wbr", "source", "track", "embed"].contains(name.string) { return false }
    let style = self["style"]?.string.lowercased().filter { !$0.isWhitespace } ?? ""
    return self["hidden"] != nil || style.contains("display:none")
      || ["comment", "template", "rt", "rp"].contains(name.string)
  }
}

/// Runs UTF-8 through libxml2's HTML parser, which supplies the end tags that a page leaves out. Nothing is loaded.
final class HTMLParser {
  private let handler: any HTMLHandler
  private let context: htmlParserCtxtPtr
  private var failure: (any Error)?
  private var depth = 0

  private init(handler: any HTMLHandler) throws {
    XMLParser.setUp
    guard let context = htmlNewParserCtxt() else { throw XMLFault.noMemory }
    self.handler = handler
    self.context = context
    context.pointee.sax.pointee = Self.callbacks()
    context.pointee._private = Unmanaged.passUnretained(self).toOpaque()
  }

  deinit { htmlFreeParserCtxt(context) }

  static func parse(_ text: Bytes, handler: any HTMLHandler) throws {
    guard let length = Int32(exactly: text.count) else { throw Limit.inputSize.exceeded() }
    let parser = try HTMLParser(handler: handler)
    let options = [HTML_PARSE_NONET, HTML_PARSE_IGNORE_ENC, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING]
    let flags = Int32(options.reduce(0) { $0 | $1.rawValue })
    xmlFreeDoc(htmlCtxtReadMemory(parser.context, text.raw.baseAddress, length, nil, "UTF-8", flags))
    if let failure = parser.failure { throw failure }
  }

  /// Runs a callback's work. C cannot carry an error, so the first is kept.
  private static func with(_ context: UnsafeMutableRawPointer?, _ work: (HTMLParser) throws -> Void) {
    guard let pointer = context?.assumingMemoryBound(to: htmlParserCtxt.self).pointee._private else { return }
    let parser = Unmanaged<HTMLParser>.fromOpaque(pointer).takeUnretainedValue()
    guard parser.failure == nil else { return }
    do { try work(parser) } catch {
      parser.failure = error
      // `xmlStopParser` would also free the input, which this parser goes on to use.
      parser.context.pointee.instate = XML_PARSER_EOF
    }
  }

  private static func callbacks() -> htmlSAXHandler {
    var sax = htmlSAXHandler()
    sax.startElement = { context, name, attributes in
      HTMLParser.with(context) { parser in
        parser.depth += 1
        try Limit.syntaxDepth.check(parser.depth)
        try parser.handler.start(HTMLTag(name: Bytes(terminated: name), attributes: attributes))
      }
    }
    sax.endElement = { context, name in
      HTMLParser.with(context) { parser in
        parser.depth -= 1
        try parser.handler.end(Bytes(terminated: name))
      }
    }
    sax.characters = { context, start, count in
      HTMLParser.with(context) { parser in
        if let start { try parser.handler.text(Bytes(base: start, count: Int(count))) }
      }
    }
    sax.ignorableWhitespace = sax.characters
    // Scripts and styles come here, and would otherwise come as text.
    sax.cdataBlock = { _, _, _ in }
    return sax
  }
}

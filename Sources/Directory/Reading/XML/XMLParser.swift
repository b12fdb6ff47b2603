import CLibXML2

/// Streams UTF-8 through libxml2's SAX2 push parser. No entity or DTD is ever loaded or expanded.
final class XMLParser {
  private let handler: any XMLHandler
  @exclusivity(unchecked) private var context: xmlParserCtxtPtr?
  @exclusivity(unchecked) private var failure: (any Error)?
  /// The names of the open elements, which libxml2 keeps alive in its dictionary.
  @exclusivity(unchecked) private var open: [Bytes] = []
  @exclusivity(unchecked) private var linesSkipped = 0
  private var hasRoot = false
  private var isAtEnd = false
  private var hasMetProbe = false

  static let setUp: Void = xmlInitParser()
  /// How much is given to libxml2 at once.
  private static let chunkSize = 1 << 16
  /// How much is parsed before its memory is given back.
  private static let discardSize = 16 << 20

  init(handler: any XMLHandler) throws {
    Self.setUp
    self.handler = handler
    var callbacks = Self.callbacks()
    context = xmlCreatePushParserCtxt(&callbacks, Unmanaged.passUnretained(self).toOpaque(), nil, 0, nil)
    guard context != nil else { throw XMLFault.noMemory }
    let options = XML_PARSE_NOENT.rawValue | XML_PARSE_NONET.rawValue | XML_PARSE_IGNORE_ENC.rawValue
    xmlCtxtUseOptions(context, Int32(options))
  }

  deinit {
    xmlFreeDoc(context?.pointee.myDoc)
    xmlFreeParserCtxt(context)
  }

  /// Parses the buffer, giving its memory back along the way.
  static func parse(consuming buffer: ByteBuffer, handler: any XMLHandler) throws {
    let parser = try XMLParser(handler: handler)
    try parser.feed(parser.skipToStart(of: buffer.bytes)..<buffer.count, consuming: buffer)
    try parser.finish()
  }

  /// Where the document starts: libxml2 allows nothing before the declaration.
  func skipToStart(of text: Bytes) -> Int {
    var position = text.count - text.withoutByteOrderMark.count
    while position < text.count, text[position].isSpace { position += 1 }
    skip(lines: text.line(at: position) - 1)
    return position
  }

  /// Counts lines that are not fed.
  func skip(lines: Int) { linesSkipped += lines }

  /// Parses the next part of the document, and gives its memory back.
  func feed(_ range: Range<Int>, consuming buffer: ByteBuffer) throws {
    for start in stride(from: range.lowerBound, to: range.upperBound, by: Self.discardSize) {
      let end = min(range.upperBound, start + Self.discardSize)
      try feed(buffer.bytes.slice(start, end))
      buffer.discard(start..<end)
    }
  }

  /// Parses the next part of the document.
  func feed(_ text: Bytes) throws {
    for start in stride(from: 0, to: text.count, by: Self.chunkSize) {
      let chunk = text.slice(start).head(Self.chunkSize)
      try check(xmlParseChunk(context, chunk.raw.baseAddress, Int32(chunk.count), 0))
    }
  }

  /// Whether everything fed so far has reached the handler. Call it only between tags: it feeds an instruction that
  /// nothing else could have sent, and sees whether that comes out.
  func isCaughtUp() throws -> Bool {
    hasMetProbe = false
    try "<?\(Self.probe)?>".withBytes(feed)
    return hasMetProbe
  }

  private static let probe = "probe\(UInt64.random(in: 0 ... .max))"

  func finish() throws {
    isAtEnd = true
    try check(xmlParseChunk(context, nil, 0, 1))
  }

  private func check(_ status: Int32) throws {
    if let failure { throw failure }
    if status != 0 || context?.pointee.wellFormed == 0 { throw fault(code: status, message: "") }
  }

  var line: Int { Int(xmlSAX2GetLineNumber(context)) + linesSkipped }

  private var unread: Bytes { Bytes(terminated: context?.pointee.input?.pointee.cur) }

  private func fault(code: Int32, message: String) -> DirectoryError {
    // After an `&`, libxml2 waits for a `;`, and so may meet the fault only at the end of a whole file.
    let isAmpersand = XMLFault.isBareAmpersand(code: code, message: message) && unread.contains { $0.is(">") }
    if isAtEnd, !isAmpersand, !open.isEmpty || !hasRoot {
      return .cutOff(inside: open.last.map { "<\($0.string)>" } ?? "its first element", line: line)
    }
    return XMLFault.explain(code: code, message: message, inside: open.last?.string, line: line)
  }

  /// Runs a callback's work. C cannot carry an error, so the first is kept and the parser stopped.
  @inline(__always)
  private static func with(_ pointer: UnsafeMutableRawPointer?, _ work: (XMLParser) throws -> Void) {
    guard let pointer else { return }
    Unmanaged<XMLParser>.fromOpaque(pointer)._withUnsafeGuaranteedRef { parser in
      guard parser.failure == nil else { return }
      do { try work(parser) } catch {
        parser.failure = error
        // Stopping frees the input, which the code that reports libxml2's own errors goes on to use.
        if parser.context?.pointee.errNo == 0 { xmlStopParser(parser.context) }
      }
    }
  }

  /// Only these are set: with no `getEntity`, `resolveEntity` or `externalSubset`, nothing outside the file is read.
  private static func callbacks() -> xmlSAXHandler {
    var sax = xmlSAXHandler()
    sax.initialized = XML_SAX2_MAGIC
    sax.startElementNs = { pointer, name, _, _, _, _, count, _, attributes in
      XMLParser.with(pointer) { parser in
        let name = Bytes(terminated: name)
        if parser.open.isEmpty { parser.hasRoot = true }
        parser.open.append(name)
        let line = parser.line
        try Limit.syntaxDepth.check(parser.open.count, line: line)
        try parser.handler.start(
          XMLElement(name: name, line: line, attributeCount: Int(count), attributes: attributes))
      }
    }
    sax.endElementNs = { pointer, _, _, _ in
      XMLParser.with(pointer) { parser in if let name = parser.open.popLast() { try parser.handler.end(name) } }
    }
    sax.characters = { pointer, start, count in
      XMLParser.with(pointer) { parser in
        if let start { try parser.handler.text(Bytes(base: start, count: Int(count))) }
      }
    }
    sax.processingInstruction = { pointer, target, _ in
      XMLParser.with(pointer) { if Bytes(terminated: target).string == XMLParser.probe { $0.hasMetProbe = true } }
    }
    sax.ignorableWhitespace = sax.characters
    sax.entityDecl = { pointer, _, _, _, _, _ in XMLParser.with(pointer) { throw XMLFault.declaration(line: $0.line) } }
    sax.attributeDecl = { pointer, _, _, _, _, defaultValue, choices in
      xmlFreeEnumeration(choices)
      if defaultValue != nil { XMLParser.with(pointer) { throw XMLFault.declaration(line: $0.line) } }
    }
    sax.serror = { pointer, error in
      // An unknown entity is not fatal to libxml2 when a DTD is named, but its text would be lost.
      guard let error = error?.pointee, error.level == XML_ERR_FATAL || error.code == XMLFault.unknownEntityWarning
      else { return }
      XMLParser.with(pointer) {
        throw $0.fault(code: error.code, message: error.message.map { String(cString: $0) } ?? "")
      }
    }
    return sax
  }
}

import CLibXML2

/// What receives the parts of an XML document. The bytes that it is lent last only for the call.
protocol XMLHandler: AnyObject {
  func start(_ element: XMLElement) throws
  func text(_ piece: Bytes) throws
  func end(_ name: Bytes) throws
}

/// A start tag, with names stripped of their namespaces.
struct XMLElement {
  let name: Bytes
  let line: Int
  let attributeCount: Int
  /// libxml2's five pointers for each attribute: name, prefix, namespace, start and end of the value.
  fileprivate let attributes: UnsafeMutablePointer<UnsafePointer<UInt8>?>?

  @inline(__always)
  func attribute(_ index: Int) -> (name: Bytes, prefix: Bytes, value: Bytes) {
    guard let parts = attributes.map({ $0 + 5 * index }), let start = parts[3], let end = parts[4] else {
      return (.empty, .empty, .empty)
    }
    return (Bytes(terminated: parts[0]), Bytes(terminated: parts[1]), Bytes(base: start, count: end - start))
  }

  subscript(name: StaticString) -> Bytes? {
    (0..<attributeCount).lazy.map(attribute).first { $0.name == name }?.value
  }
}

extension Bytes {
  @inline(__always)
  fileprivate init(terminated start: UnsafePointer<UInt8>?) {
    var count = 0
    while let start, start[count] != 0 { count &+= 1 }
    self = start.map { Bytes(base: $0, count: count) } ?? .empty
  }
}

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

  private static let setUp: Void = xmlInitParser()

  private init(handler: any XMLHandler) { self.handler = handler }

  /// Parses the buffer, giving its memory back along the way.
  static func parse(consuming buffer: ByteBuffer, handler: any XMLHandler) throws {
    setUp
    try XMLParser(handler: handler).run(buffer)
  }

  private func run(_ buffer: ByteBuffer) throws {
    let text = buffer.bytes
    var position = text.hasPrefix("\u{FEFF}") ? 3 : 0
    while position < text.count, text[position].isSpace { position += 1 }
    linesSkipped = text.line(at: position) - 1

    var callbacks = Self.callbacks()
    context = xmlCreatePushParserCtxt(&callbacks, Unmanaged.passUnretained(self).toOpaque(), nil, 0, nil)
    guard let context else {
      throw DirectoryError(.limit, "there is no memory to parse XML", remedy: "Free some memory.")
    }
    defer {
      xmlFreeDoc(context.pointee.myDoc)
      xmlFreeParserCtxt(context)
    }
    xmlCtxtUseOptions(
      context, Int32(XML_PARSE_NOENT.rawValue | XML_PARSE_NONET.rawValue | XML_PARSE_IGNORE_ENC.rawValue))
    var (status, discarded) = (Int32(0), 0)
    while position < text.count, failure == nil, status == 0 {
      let chunk = text.slice(position).head(1 << 16)
      status = xmlParseChunk(
        context, UnsafeRawPointer(chunk.base).assumingMemoryBound(to: CChar.self), Int32(chunk.count), 0)
      position += chunk.count
      if position - discarded > 16 << 20 {
        buffer.discard(discarded..<position)
        discarded = position
      }
    }
    isAtEnd = true
    if failure == nil, status == 0 { status = xmlParseChunk(context, nil, 0, 1) }
    if let failure { throw failure }
    if status != 0 || context.pointee.wellFormed == 0 { throw fault(code: status, message: "") }
  }

  private var line: Int { Int(xmlSAX2GetLineNumber(context)) + linesSkipped }

  private func fault(code: Int32, message: String) -> DirectoryError {
    if isAtEnd, !open.isEmpty || !hasRoot {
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
        try Limit.syntaxDepth.check(parser.open.count, line: parser.line)
        try parser.handler.start(
          XMLElement(name: name, line: parser.line, attributeCount: Int(count), attributes: attributes))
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

/// Reads XML into tables. An element with attributes or children is a record; any other is a field of the one above.
final class XMLReader: XMLHandler {
  private struct Frame {
    var key: TableBuilder.Key
    var line: Int
    /// The element's record, once it turns out to be one.
    var record = RowReference.nowhere
    /// Where its text starts in `pending`.
    var textStart: Int
  }

  @exclusivity(unchecked) private var builder: TableBuilder
  @exclusivity(unchecked) private var frames: [Frame] = []
  /// How many inline elements, such as `<b>`, are open inside the current text.
  @exclusivity(unchecked) private var inlineDepth = 0
  /// Whether the root is `<directory version=…>`, whose named fields are kept apart from its attributes.
  @exclusivity(unchecked) private var isVersioned = false
  @exclusivity(unchecked) private(set) var propertyList: PropertyListReader?
  @exclusivity(unchecked) private var graphKeys: GraphMLKeys?
  /// How many elements are open in a GraphML `<key>`, which names a field and is no record.
  @exclusivity(unchecked) private var keyDepth = 0
  /// Whether this reads a run of records for another reader, inside a root that is not the document's.
  @exclusivity(unchecked) private var isRun = false
  @exclusivity(unchecked) private var hasOpenedRun = false
  let new: ValueCollector
  private let pending = ByteBuffer()
  private let scratch = ByteBuffer()

  init(builder: TableBuilder, new: ValueCollector) {
    self.builder = builder
    self.new = new
  }

  func finish() -> [Table] { propertyList?.finish() ?? builder.finish() }

  /// A reader for a run of this document's records.
  func sibling() -> XMLReader {
    let run = XMLReader(builder: TableBuilder(source: 0, firstTable: 0), new: new.sibling())
    run.isRun = true
    run.isVersioned = isVersioned
    return run
  }

  /// Takes in the records of a sibling, inside the innermost open element. Returns false if that might not give what
  /// reading them here would.
  func graft(_ run: XMLReader, linesBefore: Int, beforeCopying: () -> Void) throws -> Bool {
    guard propertyList == nil, graphKeys == nil, run.isVersioned == isVersioned else { return false }
    guard let frame = frames.last, !frame.record.isNowhere, frames.count <= Self.deepestRun else { return false }
    let isInText = inlineDepth > 0 || pending.count > frame.textStart
    guard !isInText, let name = run.builder.onlyTopName else { return false }
    let key = try builder.key(name, in: frame.record, line: linesBefore)
    guard builder.canGraft(run.builder, under: key) else { return false }
    beforeCopying()
    try builder.graft(run.builder, under: key, in: frame.record, linesBefore: linesBefore, shift: try new.take(run.new))
    return true
  }

  /// Stops a run at anything that only the main reader can place.
  private struct NotARun: Error {}

  private static let deepestRun = Limit.syntaxDepth.maximum / 2

  func start(_ element: XMLElement) throws {
    if let propertyList { return try propertyList.start(element) }
    guard let last = frames.last else { return try startRoot(element) }
    if isRun, frames.count >= Self.deepestRun { throw NotARun() }
    if graphKeys != nil, try startInGraph(element) { return }
    let hasText = !pending.bytes.slice(last.textStart).trimmed.isEmpty
    if inlineDepth > 0 || (hasText && Self.inlineElements.contains(element.name.string)) {
      if element.name == "br" { pending.append(.space) }
      inlineDepth += 1
      return
    }
    if !hasText { pending.truncate(to: last.textStart) }
    try push(element, in: try currentRecord())
  }

  /// Takes the elements that GraphML gives a meaning of its own, and says whether this is one.
  private func startInGraph(_ element: XMLElement) throws -> Bool {
    if keyDepth > 0 || element.name == "key" {
      if keyDepth == 0 { graphKeys?.declare(element) }
      keyDepth += 1
      return true
    }
    guard inlineDepth == 0, let name = graphKeys?.name(of: element) else { return false }
    let record = try currentRecord()
    let key = try name.withBytes { try builder.key($0, in: record, line: element.line) }
    frames.append(Frame(key: key, line: element.line, textStart: pending.count))
    return true
  }

  private func startRoot(_ element: XMLElement) throws {
    if isRun {
      if hasOpenedRun { try push(element, in: .nowhere) }
      hasOpenedRun = true
      return
    }
    if element.name == "plist" {
      propertyList = PropertyListReader(builder: builder, new: new)
      return
    }
    if element.name == "graphml" { graphKeys = GraphMLKeys() }
    isVersioned = element.name == "directory" && element["version"] != nil
    try push(element, in: .nowhere)
    _ = try currentRecord()
  }

  @inline(__always)
  private func push(_ element: XMLElement, in container: RowReference) throws {
    let naming = element.namingAttribute
    var name = naming.map { element.attribute($0).value } ?? element.name
    if naming != nil || name.skip(to: UInt8(ascii: "_")) < name.count {
      scratch.truncate()
      if naming != nil, isVersioned { scratch.append(literal: "fields.") }
      OfficeEscape.decode(name, into: scratch)
      name = scratch.bytes
    }
    let key = try builder.key(name, in: container, line: element.line)
    frames.append(Frame(key: key, line: element.line, textStart: pending.count))
    for index in 0..<element.attributeCount where index != naming {
      let (name, prefix, value) = element.attribute(index)
      if prefix == "xml" || prefix == "xsi" { continue }
      if naming != nil, name == "value" {
        pending.append(value)
        continue
      }
      let record = try currentRecord()
      let key = try builder.key(name, in: record, line: element.line)
      try builder.put(try add(value), key: key, in: record, line: element.line)
    }
  }

  /// The record of the innermost open element, which is started now if it has not been.
  @inline(__always)
  private func currentRecord() throws -> RowReference {
    let top = frames.count - 1
    if frames[top].record.isNowhere {
      let container = top > 0 ? frames[top - 1].record : .nowhere
      frames[top].record = try builder.open(frames[top].key, in: container, line: frames[top].line, isList: false)
    }
    return frames[top].record
  }

  @inline(__always)
  private func add(_ value: Bytes) throws -> Extent {
    try new.add { if isVersioned { OfficeEscape.decode(value, into: $0) } else { $0.append(value) } }
  }

  func text(_ piece: Bytes) throws {
    if let propertyList { return try propertyList.text(piece) }
    if keyDepth > 0 { return }
    if pending.count == frames.last?.textStart ?? 0, piece.trimmed.isEmpty { return }
    guard let frame = frames.last else { throw NotARun() }
    pending.append(piece)
    try Limit.fieldSize.check(pending.count - frame.textStart, line: frame.line)
  }

  func end(_ name: Bytes) throws {
    if let propertyList { return try propertyList.end(name) }
    if keyDepth > 0 {
      keyDepth -= 1
      return
    }
    if inlineDepth > 0 {
      inlineDepth -= 1
      return
    }
    guard let frame = frames.popLast() else { return }
    if frames.isEmpty, frame.record.isNowhere { throw NotARun() }
    let text = pending.bytes.slice(frame.textStart)
    if frame.record.isNowhere, let container = frames.last?.record {
      try builder.put(try add(text), key: frame.key, in: container, line: frame.line)
    } else if !text.isEmpty {
      let key = try Table.textColumn.withBytes { try builder.key($0, in: frame.record, line: frame.line) }
      try builder.put(try add(text), key: key, in: frame.record, line: frame.line)
    }
    pending.truncate(to: frame.textStart)
  }

  private static let inlineElements: Set = [
    "a", "b", "i", "u", "em", "strong", "bold", "italic", "span", "sub", "sup", "br",
  ]
}

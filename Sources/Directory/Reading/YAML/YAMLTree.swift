import CYAML

/// The documents of a YAML file, parsed by libyaml, as nodes in the order of the file. Every scalar is text.
struct YAMLTree {
  enum Content {
    case value(Extent)
    /// What is or may become a key, by its number in `keys`.
    case key(Int32)
    case mapping, sequence
    /// Of the node at this index.
    case alias(Int32)
  }

  struct Node {
    var content: Content
    let line: Int32
    /// The index after its last descendant.
    var end: Int32

    var isMapping: Bool { if case .mapping = content { true } else { false } }
  }

  private(set) var nodes: [Node] = []
  private(set) var keys = TextSet()
  private var anchors: [String: Int32] = [:]
  /// The mappings and sequences that have not ended, and how many nodes each has.
  private var open: [(index: Int, count: Int)] = []
  let new: ValueCollector

  init(parsing file: ByteBuffer, new: ValueCollector) throws {
    self.new = new
    let parser = UnsafeMutablePointer<yaml_parser_t>.allocate(capacity: 1)
    guard yaml_parser_initialize(parser) == 1 else { throw XMLFault.noMemory }
    defer {
      yaml_parser_delete(parser)
      parser.deallocate()
      withExtendedLifetime(file) {}
    }
    yaml_parser_set_input_string(parser, file.bytes.base, file.count)
    var event = yaml_event_t()
    while true {
      guard yaml_parser_parse(parser, &event) == 1 else { throw Self.fault(of: parser.pointee, in: file.bytes) }
      defer { yaml_event_delete(&event) }
      if event.type == YAML_STREAM_END_EVENT { break }
      try take(event, line: event.start_mark.line + 1)
    }
  }

  /// The indices of the nodes directly inside one, or for nil of the documents.
  func children(of index: Int?) -> [Int] {
    let end = index.map { Int(nodes[$0].end) } ?? nodes.count
    let first = index.map { $0 + 1 } ?? 0
    return first == end ? [] : Array(sequence(first: first) { nodes[$0].end < end ? Int(nodes[$0].end) : nil })
  }

  /// The node itself, or the one that it is an alias of.
  func resolved(_ index: Int) -> Int {
    if case .alias(let target) = nodes[index].content { Int(target) } else { index }
  }

  private mutating func take(_ event: yaml_event_t, line: Int) throws {
    switch event.type {
    case YAML_SCALAR_EVENT: try add(try content(of: event, line: line), anchor: event.data.scalar.anchor, line: line)
    case YAML_MAPPING_START_EVENT: try add(.mapping, anchor: event.data.mapping_start.anchor, line: line)
    case YAML_SEQUENCE_START_EVENT: try add(.sequence, anchor: event.data.sequence_start.anchor, line: line)
    case YAML_MAPPING_END_EVENT, YAML_SEQUENCE_END_EVENT: nodes[open.removeLast().index].end = Int32(nodes.count)
    case YAML_ALIAS_EVENT:
      guard let target = anchors[String(cString: event.data.alias.anchor)] else {
        throw DirectoryError(
          .malformed, "this alias has no anchor above it",
          remedy: "Mark what it stands for with &NAME, or put a value that starts with * in quotes.", line: line)
      }
      try add(.alias(target), anchor: nil, line: line)
    default: break
    }
  }

  private mutating func content(of event: yaml_event_t, line: Int) throws -> Content {
    let scalar = event.data.scalar
    let text = Bytes(base: scalar.value, count: scalar.length)
    try Limit.fieldSize.check(text.count, line: line)
    guard !Bytes(terminated: UnsafePointer(scalar.tag)).hasPrefix("!include") else {
      throw DirectoryError(
        .unsupported, "another file is included here", remedy: "Remove this line, and name that file beside this one.",
        line: line)
    }
    let isKey = open.last.map { nodes[$0.index].isMapping && $0.count.isMultiple(of: 2) } == true
    let isNull = scalar.plain_implicit == 1 && (text == "~" || text == "null" || text == "Null" || text == "NULL")
    if isKey || (scalar.anchor != nil && !isNull) { return .key(Int32(keys.insert(text).number)) }
    return .value(isNull ? .empty : try new.add(text))
  }

  private mutating func add(_ content: Content, anchor: UnsafeMutablePointer<UInt8>?, line: Int) throws {
    if let anchor { anchors[String(cString: anchor)] = Int32(nodes.count) }
    if !open.isEmpty { open[open.count - 1].count += 1 }
    switch content {
    case .mapping, .sequence: open.append((nodes.count, 0))
    default: break
    }
    try Limit.syntaxDepth.check(open.count, line: line)
    try Limit.textSize.check(nodes.count * MemoryLayout<Node>.stride, line: line)
    nodes.append(Node(content: content, line: Int32(clamping: line), end: Int32(nodes.count + 1)))
  }

  private static func fault(of parser: yaml_parser_t, in file: Bytes) -> DirectoryError {
    guard let problem = parser.problem.map({ String(cString: $0) }) else { return XMLFault.noMemory }
    if parser.error == YAML_READER_ERROR {
      let line = file.line(at: min(parser.problem_offset, file.count))
      return DirectoryError(
        .malformed, "this is not valid YAML: \(problem)", remedy: "Remove that character.", line: line)
    }
    let line = parser.problem_mark.line + 1
    let start = parser.context_mark.line + 1
    if parser.eof == 1, parser.unread <= 1, parser.context != nil {
      return .cutOff(inside: "what starts on line \(start)", line: min(line, file.line(at: file.count)))
    }
    return DirectoryError(
      .malformed, "this is not valid YAML: \(problem)",
      remedy: "Indent with spaces, line up the keys of a record, and put a value with a colon in quotes.", line: line)
  }
}

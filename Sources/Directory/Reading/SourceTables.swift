/// Everything read from the inputs, as tables over one text. It tells each file's syntax from its content.
package struct SourceTables {
  package var text = FrozenText()
  package private(set) var documents: [Document] = []
  /// The files and sheets that tables come from.
  package private(set) var sources: [SourceLocation] = []
  package var tables: [Table] = []
  /// Problems with files as wholes.
  package var problems: [Problem] = []

  package init() {}

  /// What overrides the detection of a file's syntax.
  package struct Options {
    package var encoding: String?
    package var separator: UInt8?

    package init(encoding: String? = nil, separator: UInt8? = nil) {
      self.encoding = encoding
      self.separator = separator
    }
  }

  /// Reads the inputs, and the data files in those that are folders. `progress` is told of each file as it is started.
  package mutating func read(_ inputs: [Input], progress: (String) throws -> Void, options: (_ file: String) -> Options)
    throws
  {
    var firstRefusal: DirectoryError?
    for input in try inputs.flatMap({ try $0.expanded() }) {
      try progress("Reading \(input.name)")
      do {
        try DirectoryError.naming(input.name) { try read(input, options: options(input.name)) }
      } catch let refusal as DirectoryError where refusal.code == .unsupported && input.mayHoldNoData {
        firstRefusal = firstRefusal ?? refusal
        let place = SourceLocation(file: input.name)
        problems.append(Problem(.notice, .unusedData, at: place, "left out: \(refusal.cause)"))
      }
    }
    if let firstRefusal, documents.isEmpty { throw firstRefusal }
  }

  /// Takes one file's tables out. On both sides every table keeps its index, and those of the other side are empty.
  package mutating func remove(document index: Int) -> SourceTables {
    let document = documents.remove(at: index)
    var taken = self
    taken.documents = [document]
    taken.problems = []
    taken.tables = tables[..<document.tables.upperBound].map { Table(name: "", source: $0.source) }
    for table in document.tables { swap(&tables[table], &taken.tables[table]) }
    tables.removeLast(tables.count - (documents.last?.tables.upperBound ?? 0))
    return taken
  }

  private mutating func read(_ input: Input, options: Options) throws {
    var reader = DocumentReader(input, after: text, firstSource: sources.count, firstTable: tables.count)
    let found = try reader.read(encoding: options.encoding, separator: options.separator)
    var document = reader.document
    guard input.sheet == nil || document.syntax.hasSheets else {
      throw DirectoryError(.invalidRequest, "it is no workbook, and has no sheets", remedy: "Name the file alone.")
    }
    document.tables = tables.count..<tables.count + found.count
    if document.syntax.hasSheets {
      sources += found.map { SourceLocation(file: input.fileName, sheet: $0.name) }
    } else {
      sources.append(SourceLocation(file: input.name))
    }
    text = reader.text
    tables += found
    problems += reader.problems
    documents.append(document)
  }
}

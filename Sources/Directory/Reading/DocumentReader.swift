import Platform

/// Takes one input from bytes to tables: unpacks it, brings it to UTF-8, and hands it to the reader for its syntax.
struct DocumentReader {
  private(set) var document: Document
  /// The text of the earlier inputs, and then of this one.
  private(set) var text: FrozenText
  private(set) var problems: [Problem] = []
  private let firstSource: Int
  private let firstTable: Int
  /// Whether any character of the input might need composing or trimming.
  private var needsTidying = false

  /// The size from which a second thread pays for itself.
  static let splitSize = 4 << 20
  /// The first of two readers of CSV also makes room for the rows of both, so its half is one part in this many less.
  private static let headStart = 16

  init(_ input: Input, after text: FrozenText, firstSource: Int, firstTable: Int) {
    document = Document(input: input)
    self.text = text
    self.firstSource = firstSource
    self.firstTable = firstTable
  }

  private var place: SourceLocation { SourceLocation(file: document.input.name) }

  mutating func read(encoding: String?, separator: UInt8?) throws -> [Table] {
    var buffer = try document.input.read()
    if Container(of: buffer.bytes) == .gzip {
      buffer = try withExtendedLifetime(buffer) { try Gzip.unpack($0.bytes) }
      document.isCompressed = true
    }
    if let container = Container(of: buffer.bytes) {
      return try tidied(try read(buffer, in: container, encoding: encoding))
    }
    try ForeignFormat.refuseBinary(buffer.bytes)
    try convert(buffer, from: encoding)
    document.syntax = try Syntax(
      of: buffer.bytes.withoutByteOrderMark, ending: document.input.ending, separator: separator)
    // Their libraries hand over copies, so these do not keep the file itself.
    let isCopied = document.syntax == .xml || document.syntax == .yaml || document.syntax.hasSheets
    return try tidied(isCopied ? try readCopying(buffer) : try readInPlace(text.append(taking: buffer)))
  }

  private mutating func convert(_ buffer: ByteBuffer, from requested: String?) throws {
    let encoding = try Encoding(converting: buffer, requested: requested)
    document.encoding = encoding.name
    needsTidying = encoding.needsTidying
    if let assumption = encoding.assumption {
      problems.append(Problem(.notice, .assumedEncoding, at: place, assumption))
    }
    if let line = encoding.repairedLine {
      let message: Phrase = "the file is UTF-8 but for a few bytes, the first of them here, which were read as Latin-1"
      problems.append(Problem(.warning, .assumedEncoding, at: place.at(line: line), message))
    }
  }

  // MARK: Syntaxes

  private mutating func read(_ buffer: ByteBuffer, in container: Container, encoding: String?) throws -> [Table] {
    let new = ValueCollector(TextBuilder(after: text))
    defer { keep(new) }
    switch container {
    case .gzip: throw DirectoryError(.unsupported, "this is packed twice", remedy: "Unpack it once with gunzip.")
    case .zip: return try readWorkbook(ZipArchive(buffer), new: new)
    case .sqlite:
      document.syntax = .sqlite
      var reader = try SQLiteReader(buffer, input: document.input, new: new)
      defer { document.binaryFields = reader.binaryFields }
      return try reader.read(firstSource: firstSource)
    case .compound, .bareWorkbook:
      let file = container == .compound ? try CompoundFile(buffer) : nil
      if let encrypted = try file.flatMap(EncryptedWorkbook.init) {
        return try readWorkbook(ZipArchive(try encrypted.opened(with: document.input.passwords())), new: new)
      }
      document.syntax = .oldWorkbook
      return try tables(of: XLSReader.read(try file?.workbook() ?? buffer, encoding: encoding, new: new))
    }
  }

  private mutating func readWorkbook(_ archive: ZipArchive, new: ValueCollector) throws -> [Table] {
    if ODSReader.recognises(archive) {
      document.syntax = .openDocument
      return try tables(of: ODSReader.read(archive, new: new))
    }
    document.syntax = .workbook
    return try tables(of: WorkbookReader(archive: archive, new: new).read())
  }

  private mutating func readCopying(_ buffer: ByteBuffer) throws -> [Table] {
    let new = ValueCollector(TextBuilder(after: text))
    defer { keep(new) }
    let builder = TableBuilder(source: firstSource, firstTable: firstTable)
    if document.syntax == .yaml {
      var reader = YAMLReader(try YAMLTree(parsing: buffer, new: new), builder: builder)
      return try reader.read()
    }
    if document.syntax == .html { return try tables(of: HTMLTableReader.read(buffer, new: new)) }
    if document.syntax == .excel2003 { return try tables(of: Excel2003Reader.read(consuming: buffer, new: new)) }

    try new.reserve(buffer.count)
    let reader = XMLReader(builder: builder, new: new)
    try reader.read(consuming: buffer, splittingNear: buffer.count < Self.splitSize ? nil : buffer.count / 2)
    if let list = reader.propertyList {
      document.syntax = .propertyList
      document.binaryFields = list.binaryFields
    }
    return reader.finish()
  }

  /// Reads a syntax whose values mostly stay where they are in the file.
  private mutating func readInPlace(_ file: FrozenText.Block) throws -> [Table] {
    let new = ValueCollector(TextBuilder(after: text))
    defer { keep(new) }
    let builder = TableBuilder(source: firstSource, firstTable: firstTable)
    let isSmall = file.bytes.count < Self.splitSize
    let middle = file.bytes.count / 2
    switch document.syntax {
    case .separated(let separator):
      var reader = CSVReader(file, separator: separator, source: firstSource, new: new)
      let grid = try isSmall ? reader.read() : reader.read(splittingNear: middle - middle / Self.headStart)
      document.unfinishedRow = reader.unfinishedRow
      return [grid]
    case .sql:
      var reader = SQLReader(file, name: document.input.name, new: new)
      defer { problems += reader.problems }
      return try reader.read(source: firstSource)
    case .ldif:
      var reader = LDIFReader(file, builder: builder, new: new)
      let entries = try reader.read()
      document.binaryFields = reader.binaryFields
      if let shortfall = reader.results.shortfall {
        problems.append(Problem(.warning, .partialExport, at: place.at(line: shortfall.line), "\(shortfall.message)"))
      }
      return entries
    default:
      var reader = try JSONReader(file, builder: builder, new: new)
      return try isSmall ? reader.read() : reader.read(splittingNear: middle)
    }
  }

  // MARK: Finishing

  /// Numbers the sheets as sources, and reports their error cells.
  private mutating func tables(of sheets: [Sheet]) throws -> [Table] {
    var tables: [Table] = []
    for sheet in try chosen(among: sheets) {
      var table = sheet.table
      table.source = firstSource + tables.count
      tables.append(table)
      guard let errors = sheet.errors, !table.isHidden else { continue }
      let row = SourceLocation(file: document.input.fileName, sheet: table.name, line: errors.row)
      problems.append(Problem(.notice, .unusedData, at: row, "\(errors.message)"))
    }
    return tables
  }

  private func chosen(among sheets: [Sheet]) throws -> [Sheet] {
    guard let name = document.input.sheet else { return sheets }
    guard var sheet = sheets.first(where: { $0.table.name.tidied.lowercased() == name.tidied.lowercased() }) else {
      throw DirectoryError(
        .invalidRequest, "there is no such sheet", remedy: "Its sheets are: \(Wording.list(sheets.map(\.table.name))).")
    }
    sheet.table.isHidden = false
    return [sheet]
  }

  private mutating func keep(_ new: ValueCollector) {
    let block = text.append(new.finish())
    needsTidying = needsTidying || UTF8Survey(large: block.bytes).needsTidying
  }

  /// The tables with their values composed and trimmed.
  private mutating func tidied(_ tables: [Table]) throws -> [Table] {
    guard needsTidying else { return tables }
    var builder = TextBuilder(after: text)
    var tables = tables
    for index in tables.indices {
      var areUntidy = tables[index].columns.map { _ in false }
      areUntidy.updateInParallel(workload: tables[index].count) {
        [text, columns = tables[index].columns] column, isUntidy in
        columns[column].forEachValue { _, value in isUntidy = isUntidy || UTF8Survey(text[value]).needsTidying }
      }
      for column in areUntidy.indices where areUntidy[column] {
        tables[index].columns[column] = try tables[index].columns[column].mapValues { value in
          guard UTF8Survey(text[value]).needsTidying else { return value }
          return try text[value].string.tidied.withBytes { $0 == text[value] ? value : try builder.add($0) }
        }
      }
    }
    text.append(builder)
    return tables
  }
}

/// Reads every sheet of an `.xls` workbook, from Excel 5 on. A formula gives its saved value.
struct XLSReader {
  private struct SheetName {
    let offset: Int
    let name: String
    let isHidden: Bool
  }

  var records: XLSRecords
  var formats = CellFormats()
  var sharedStrings: [Extent] = []
  let new: ValueCollector
  private var names: [SheetName] = []
  private var copies = CopiedCells()

  /// What a run of records says that it is, and the version of Excel 97.
  private static let workbookType = 0x05
  private static let worksheetType = 0x10
  private static let unicodeVersion = 0x600

  /// `encoding` is the user's choice, for a workbook from before Excel 97.
  static func read(_ stream: ByteBuffer, encoding: String?, new: ValueCollector) throws -> [Sheet] {
    var reader = XLSReader(records: XLSRecords(stream.bytes), new: new)
    reader.records.encoding = encoding
    return try withExtendedLifetime(stream) { try reader.read() }
  }

  private mutating func read() throws -> [Sheet] {
    let (version, type) = try start()
    records.isUnicode = version == Self.unicodeVersion
    guard type == Self.workbookType else { return [try sheet(SheetBuilder(name: "Sheet1"))] }
    while try readSetting() {}
    var sheets: [Sheet] = []
    for name in names.sorted(by: { $0.offset < $1.offset }) {
      let isWorksheet = try start().type == Self.worksheetType
      var builder = SheetBuilder(name: name.name)
      builder.isHidden = name.isHidden
      let sheet = try sheet(builder)
      if isWorksheet { sheets.append(sheet) }
    }
    return sheets
  }

  private mutating func start() throws -> (version: Int, type: Int) {
    var (kind, fields) = try records.next()
    guard kind == .start else { throw CompoundFile.damaged }
    return (try fields.number(2), try fields.number(2))
  }

  /// Takes in a record that holds for the whole workbook. Returns false after the last.
  private mutating func readSetting() throws -> Bool {
    var (kind, fields) = try records.next()
    switch kind {
    case .password: throw ZipArchive.encrypted
    case .codePage: records.encoding = try records.encoding ?? XLSRecords.encoding(ofCodePage: fields.number(2))
    case .dateSystem: formats.countsFrom1904 = try fields.number(2) == 1
    case .numberFormat:
      let id = try fields.number(2)
      formats.define(id, as: try records.text(in: &fields, lengthSize: records.isUnicode ? 2 : 1))
    case .cellStyle:
      try fields.skip(2)
      formats.addStyle(format: try fields.number(2))
    case .sheetName: try readSheetName(&fields)
    case .sharedStrings:
      try fields.skip(4)
      let count = try fields.number(4)
      while sharedStrings.count < count, !fields.isAtEnd {
        sharedStrings.append(try new.add(try records.text(in: &fields)))
      }
    default: break
    }
    return kind != .end
  }

  private mutating func readSheetName(_ fields: inout BinaryFields) throws {
    let offset = try fields.number(4)
    let isHidden = try fields.number(1) & 3 != 0
    // A module of macros is listed too, and is stored elsewhere.
    let moduleType = 6
    guard try fields.number(1) != moduleType else { return }
    names.append(SheetName(offset: offset, name: try records.text(in: &fields, lengthSize: 1), isHidden: isHidden))
  }

  /// Reads up to the end of the sheet, past any chart in it.
  private mutating func sheet(_ builder: SheetBuilder) throws -> Sheet {
    var cells = XLSCells(sheet: builder)
    var depth = 1
    while depth > 0 {
      var (kind, fields) = try records.next()
      if kind == .start { depth += 1 }
      if kind == .end { depth -= 1 }
      if depth == 1 { try cells.read(kind, &fields, in: self) }
    }
    return try cells.finish(copies: &copies)
  }
}

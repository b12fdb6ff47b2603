/// The cells of one sheet of an `.xls`, which may come in any order.
struct XLSCells {
  private struct Place {
    /// From 1.
    let row: Int
    var column: Int
    var style: Int
  }

  private var sheet: SheetBuilder
  private var cells: [(row: Int, column: Int, value: Extent)] = []
  private var outlineLevels: [Int: Int] = [:]
  /// The formula whose text is in the next record.
  private var formula: Place?

  private static let errors: [Int: StaticString] = [
    0x00: "#NULL!", 0x07: "#DIV/0!", 0x0F: "#VALUE!", 0x17: "#REF!", 0x1D: "#NAME?", 0x24: "#NUM!",
  ]

  init(sheet: SheetBuilder) { self.sheet = sheet }

  mutating func read(_ kind: XLSRecords.Kind, _ fields: inout BinaryFields, in book: XLSReader) throws {
    switch kind {
    case .row:
      let row = try fields.number(2) + 1
      try fields.skip(10)
      outlineLevels[row] = try fields.number(1) & 7
    case .mergedCells:
      for _ in 0..<(try fields.number(2)) {
        let rows = try (first: fields.number(2) + 1, last: fields.number(2) + 1)
        sheet.merge(column: try fields.number(2), from: rows.first, downTo: rows.last)
        try fields.skip(2)
      }
    case .formulaText:
      if let formula { put(try book.new.add(try book.records.text(in: &fields)), at: formula) }
      formula = nil
    case .sharedString, .text, .richText, .number, .shortNumber, .shortNumbers, .flagOrError, .formula:
      let place = try Place(row: fields.number(2) + 1, column: fields.number(2), style: fields.number(2))
      try readCell(kind, &fields, at: place, in: book)
    default: break
    }
  }

  private mutating func readCell(
    _ kind: XLSRecords.Kind, _ fields: inout BinaryFields, at place: Place, in book: XLSReader
  )
    throws
  {
    switch kind {
    case .sharedString:
      let index = try fields.number(4)
      guard index < book.sharedStrings.count else { throw CompoundFile.damaged }
      put(book.sharedStrings[index], at: place)
    case .number: try put(try fields.double(), at: place, in: book)
    case .shortNumber, .shortNumbers:
      var next = place
      try put(Self.number(short: try fields.number(4)), at: next, in: book)
      // Each further one has its style, and two bytes follow the last.
      while fields.rest.count > 2 {
        next.column += 1
        next.style = try fields.number(2)
        try put(Self.number(short: try fields.number(4)), at: next, in: book)
      }
    case .flagOrError: try put(code: fields.number(1), isError: fields.number(1) != 0, at: place, in: book)
    case .formula: try readFormula(saved: try fields.bytes(8), at: place, in: book)
    default: put(try book.new.add(try book.records.text(in: &fields)), at: place)
    }
  }

  /// A saved value is a number, unless it ends as no number does. Then it starts with its type.
  private mutating func readFormula(saved: Bytes, at place: Place, in book: XLSReader) throws {
    var fields = BinaryFields(saved)
    guard saved[6] == 0xFF, saved[7] == 0xFF else { return try put(try fields.double(), at: place, in: book) }
    switch saved[0] {
    case 0: formula = place
    case 1: try put(code: Int(saved[2]), isError: false, at: place, in: book)
    case 2: try put(code: Int(saved[2]), isError: true, at: place, in: book)
    default: break
    }
  }

  /// Thirty bits of an integer or of the start of a double, a bit that says which, and one for hundredths.
  private static func number(short bits: Int) -> Double {
    let isInteger = bits & 2 != 0
    let value = isInteger ? Double(Int32(truncatingIfNeeded: bits) >> 2) : Double(bitPattern: UInt64(bits & ~3) << 32)
    return bits & 1 != 0 ? value / 100 : value
  }

  private mutating func put(_ number: Double, at place: Place, in book: XLSReader) throws {
    let stored = Int(exactly: number).map(String.init) ?? String(number)
    let shown = try book.new.add { buffer in
      stored.withBytes { book.formats.display($0, style: place.style, into: buffer) }
    }
    put(shown, at: place)
  }

  private mutating func put(code: Int, isError: Bool, at place: Place, in book: XLSReader) throws {
    guard isError else { return put(try book.new.add(code == 0 ? "FALSE" : "TRUE"), at: place) }
    sheet.putError(Bytes(Self.errors[code] ?? "#N/A"), row: place.row, column: place.column)
  }

  private mutating func put(_ value: Extent, at place: Place) { cells.append((place.row, place.column, value)) }

  mutating func finish(copies: inout CopiedCells) throws -> Sheet {
    cells.sort { $0.row < $1.row }
    for (index, cell) in cells.enumerated() {
      try sheet.put(cell.value, row: cell.row, column: cell.column)
      let endsRow = index + 1 == cells.count || cells[index + 1].row != cell.row
      if endsRow { try sheet.endRow(cell.row, outlineLevel: outlineLevels[cell.row] ?? 0) }
    }
    return try sheet.finish(copies: &copies)
  }
}

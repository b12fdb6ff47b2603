/// Where the rows and cells of a CSV file are among its bytes, and how new ones are spelled to match.
struct CSVLayout {
  private typealias Edit = (range: Range<Int>, bytes: [UInt8])

  private let text: FrozenText
  private let file: FrozenText.Block
  private let separator: UInt8
  /// The first line and the offset of each row, ascending.
  private var starts: [(line: Int, offset: Int)] = []

  init(of bytes: [UInt8], separator: UInt8) throws {
    let buffer = ByteBuffer()
    bytes.withUnsafeBytes { buffer.append(Bytes($0)) }
    var text = FrozenText()
    file = try text.append(taking: buffer)
    self.text = text
    self.separator = separator
    var reader = reader
    while let row = try reader.locateRow() { starts.append((row.line, row.cells[0].lowerBound)) }
  }

  private var reader: CSVReader {
    CSVReader(file, separator: separator, source: 0, new: ValueCollector(TextBuilder(after: text)))
  }

  private func index(ofRowAt line: Int) -> Int { min(starts.count - 1, starts.partitionPoint { $0.line >= line }) }

  /// With its line break.
  private func extent(ofRowAt line: Int) -> Range<Int> {
    let index = index(ofRowAt: line)
    return starts[index].offset..<(index + 1 < starts.count ? starts[index + 1].offset : file.bytes.count)
  }

  private func cells(ofRowAt line: Int) -> [Range<Int>] {
    var reader = reader
    return (try? reader.locateRow(at: extent(ofRowAt: line).lowerBound))?.cells ?? []
  }

  /// The file with the cells and rows in which a planned directory differs, and with no other byte changed.
  func patched(from old: Organization, to planned: Organization) throws -> [UInt8] {
    let patches = try TablePatch.all(from: old, to: planned) { _, line in
      starts[..<index(ofRowAt: line)].suffix(TablePatch.mostHeadingRows).reversed().map { start in
        cells(ofRowAt: start.line).map { file.bytes.slice($0.lowerBound, $0.upperBound).string }
      }
    }
    var result: [UInt8] = []
    var position = 0
    for edit in patches.flatMap(edits).sorted(by: { $0.range.lowerBound < $1.range.lowerBound })
    where edit.range.lowerBound >= position {
      result += file.bytes.slice(position, edit.range.lowerBound)
      result += edit.bytes
      position = edit.range.upperBound
    }
    return result + file.bytes.slice(position)
  }

  private func edits(of patch: TablePatch) -> [Edit] {
    let removals: [Edit] = patch.removedLines.map { (extent(ofRowAt: $0), []) }
    let changes = patch.changed.flatMap { edits(setting: $1, inRowAt: $0) }
    guard let last = patch.lines.last, !patch.added.isEmpty else { return removals + changes }
    return removals + changes + [
      edit(adding: patch.added, afterRowAt: last, whichStays: patch.removedLines.last != last)
    ]
  }

  private func isQuoted(_ cell: Range<Int>) -> Bool {
    file.bytes.slice(cell.lowerBound, cell.upperBound).trimmed.first == .quote
  }

  private func spelled(_ value: Bytes, isQuoted: Bool) -> [UInt8] {
    let buffer = ByteBuffer()
    buffer.append(cell: value, separator: separator, guarding: .standard)
    let bytes = Array(buffer.bytes)
    return isQuoted && bytes.first != .quote ? [.quote] + bytes + [.quote] : bytes
  }

  /// A cell keeps its quotes, and a row that stops short gets more cells.
  private func edits(setting values: [Int: Bytes], inRowAt line: Int) -> [Edit] {
    let cells = cells(ofRowAt: line)
    var edits: [Edit] = values.filter { $0.key < cells.count }.map {
      (cells[$0], spelled($1, isQuoted: isQuoted(cells[$0])))
    }
    if let end = cells.last?.upperBound, let last = values.keys.max(), last >= cells.count {
      edits.append(
        (end..<end, (cells.count...last).flatMap { [separator] + spelled(values[$0] ?? .empty, isQuoted: false) }))
    }
    return edits
  }

  /// New rows are quoted and ended as that one is.
  private func edit(adding rows: [[Int: Bytes]], afterRowAt line: Int, whichStays: Bool) -> Edit {
    func ending(ofRowAt line: Int) -> [UInt8] {
      Array(file.bytes.slice(cells(ofRowAt: line).last?.upperBound ?? 0, extent(ofRowAt: line).upperBound))
    }
    let model = cells(ofRowAt: line)
    let lineBreak = [ending(ofRowAt: line), ending(ofRowAt: starts[0].line), [.lineFeed]].first { !$0.isEmpty } ?? []
    let texts = rows.map { values in
      let cells = (0..<max(model.count, (values.keys.max() ?? 0) + 1)).map { place in
        spelled(values[place] ?? .empty, isQuoted: model.allSatisfy(isQuoted))
      }
      return Array(cells.joined(separator: [separator])) + lineBreak
    }
    let end = extent(ofRowAt: line).upperBound
    return (end..<end, (whichStays && ending(ofRowAt: line).isEmpty ? lineBreak : []) + texts.joined())
  }
}

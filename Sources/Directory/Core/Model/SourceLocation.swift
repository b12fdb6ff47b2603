/// Where in the input something is.
public struct SourceLocation: Hashable, Sendable, CustomStringConvertible {
  /// The name of the input.
  public let file: String
  /// The sheet, in a workbook.
  public internal(set) var sheet: String?
  /// The line, or in a workbook the row, from 1.
  public internal(set) var line = 1

  package init(file: String, sheet: String? = nil, line: Int = 1) {
    self.file = file
    self.sheet = sheet
    self.line = line
  }

  /// `org.csv:3`, or `org.xlsx[People]:3`.
  public var description: String { "\(file)\(sheet.map { "[\($0)]" } ?? ""):\(line)" }

  package func at(line: Int) -> SourceLocation { SourceLocation(file: file, sheet: sheet, line: line) }
}

/// Where a record came from, in eight bytes.
@usableFromInline package struct Origin: Equatable, Sendable, BitwiseCopyable {
  /// An index into the list of files and sheets.
  @usableFromInline package var source: Int32
  @usableFromInline package var line: UInt32

  @inlinable package init(source: Int32, line: UInt32) {
    self.source = source
    self.line = line
  }
}

extension [SourceLocation] {
  package subscript(origin: Origin) -> SourceLocation { self[Int(origin.source)].at(line: Int(origin.line)) }
}

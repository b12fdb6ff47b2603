/// A bound on input, set well above any real organisation. docs/limits.md lists them.
@usableFromInline package enum Limit: Sendable {
  case inputSize, textSize, fieldSize, fieldPath, pathText
  case records, columns, gridColumns, copiedCells, joins
  case syntaxDepth, hierarchyDepth
  case pivotCells, periods, packs, steps
  case expressionLength, expressionDepth, definitions, rollUp, payments

  /// Readers check some for every value, so it must compile to a constant.
  @inlinable @inline(__always)
  package var maximum: Int {
    switch self {
    case .inputSize: 2 << 30
    case .textSize: Int(UInt32.max)
    case .fieldSize: 8 << 20
    case .fieldPath: 1024
    case .pathText: 128 << 20
    case .records: 50_000_000
    case .columns: 2_000_000
    case .gridColumns: 16_384
    case .copiedCells: 20_000_000
    case .joins: 100
    case .syntaxDepth: 4096
    case .hierarchyDepth: 1000
    case .pivotCells: 1_000_000
    case .periods: 1200
    case .packs: 50_000
    case .steps: 200_000
    case .expressionLength: 10_000
    case .expressionDepth: 100
    case .definitions: 500
    case .payments: 63
    case .rollUp: 100_000_000
    }
  }

  private var what: String {
    switch self {
    case .inputSize: "input size (2 GiB, packed or unpacked)"
    case .textSize: "text held in memory (4 GiB)"
    case .fieldSize: "the size of a field (8 MiB)"
    case .fieldPath: "the dotted name of a nested field (1,024 bytes)"
    case .pathText: "the paths of all departments, where references are paths (128 MiB)"
    case .records: "records (50,000,000)"
    case .columns: "distinct columns (2,000,000)"
    case .gridColumns: "columns in a sheet or CSV file (16,384)"
    case .copiedCells: "cells made by merging or repeating others (20,000,000)"
    case .joins: "joined sheets (100)"
    case .syntaxDepth: "nesting depth (4,096)"
    case .hierarchyDepth: "the depth of the hierarchy (1,000 levels)"
    case .pivotCells: "cells in a pivot table (1,000,000)"
    case .periods: "periods or snapshots in a trend (1,200)"
    case .packs: "files written in one run (50,000)"
    case .steps: "steps in a plan (200,000)"
    case .expressionLength: "the length of an expression (10,000 characters)"
    case .expressionDepth: "the nesting of an expression, with the fields that it rests on (100 levels)"
    case .payments: "one person's payments, where a column of their sheet is grouped by (63)"
    case .definitions: "defined fields (500)"
    case .rollUp: "people times their depth, in a roll-up that is no sum or count (100,000,000)"
    }
  }

  private var remedy: Phrase {
    switch self {
    case .fieldSize, .fieldPath: "Export again without that field."
    case .pathText: "Refer to departments by their ids."
    case .joins: "Put their rows together in fewer files."
    case .syntaxDepth: "Check that this is the right file, and that it is whole."
    case .hierarchyDepth:
      "Check that the parent or manager column is the right one: \(.interpretation) shows which is used."
    case .pivotCells: "Group by fields with fewer values, such as start.year in place of start."
    case .periods: "Choose a shorter span, or longer periods."
    case .packs: "Choose a part first, or a field with fewer values."
    case .steps: "Apply it in parts."
    case .expressionLength, .expressionDepth, .definitions: "Put long lists of values in a sheet, and join that."
    case .payments: "Group by the people's own fields, or join a shorter span."
    case .rollUp: "Start from a \(.root), or use sums and counts."
    default: "Export a part of the directory, or fewer fields."
    }
  }

  /// Throws if `count` is past the limit.
  @inlinable @inline(__always)
  package func check(_ count: Int, line: @autoclosure () -> Int? = nil) throws {
    if count > maximum { throw exceeded(line: line()) }
  }

  @usableFromInline @inline(never)
  package func exceeded(file: String? = nil, line: Int? = nil) -> DirectoryError {
    DirectoryError(.limit, "this is past the limit on \(what)", remedy: remedy, file: file, line: line)
  }
}

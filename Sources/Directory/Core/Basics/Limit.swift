/// A bound on input, set well above any real organisation. docs/limits.md lists them.
@usableFromInline package struct Limit: Sendable {
  @usableFromInline package let maximum: Int
  private let what: String
  private var remedy: Phrase = "Export a part of the directory, or fewer fields."

  package static let inputSize = Limit(maximum: 2 << 30, what: "input size (2 GiB, packed or unpacked)")
  @usableFromInline static let textSize = Limit(maximum: Int(UInt32.max), what: "text held in memory (4 GiB)")
  package static let records = Limit(maximum: 50_000_000, what: "records (50,000,000)")
  package static let columns = Limit(maximum: 2_000_000, what: "distinct columns (2,000,000)")
  package static let gridColumns = Limit(maximum: 16_384, what: "columns in a sheet or CSV file (16,384)")
  package static let copiedCells = Limit(
    maximum: 20_000_000, what: "cells made by merging or repeating others (20,000,000)")
  package static let pivotCells = Limit(
    maximum: 1_000_000, what: "cells in a pivot table (1,000,000)",
    remedy: "Group by fields with fewer values, such as start.year in place of start.")
  package static let periods = Limit(
    maximum: 1200, what: "periods or snapshots in a trend (1,200)", remedy: "Choose a shorter span, or longer periods.")
  package static let packs = Limit(
    maximum: 50_000, what: "files written in one run (50,000)",
    remedy: "Choose a part first, or a field with fewer values.")
  package static let steps = Limit(maximum: 200_000, what: "steps in a plan (200,000)", remedy: "Apply it in parts.")
  package static let fieldPath = Limit(
    maximum: 1024, what: "the dotted name of a nested field (1,024 bytes)", remedy: "Export again without that field.")
  package static let pathText = Limit(
    maximum: 128 << 20, what: "the paths of all departments, where references are paths (128 MiB)",
    remedy: "Refer to departments by their ids.")
  package static let joins = Limit(
    maximum: 100, what: "joined sheets (100)", remedy: "Put their rows together in fewer files.")
  package static let fieldSize = Limit(
    maximum: 8 << 20, what: "the size of a field (8 MiB)", remedy: "Export again without that field.")
  package static let syntaxDepth = Limit(
    maximum: 4096, what: "nesting depth (4,096)", remedy: "Check that this is the right file, and that it is whole.")
  package static let hierarchyDepth = Limit(
    maximum: 1000, what: "the depth of the hierarchy (1,000 levels)",
    remedy: "Check that the parent or manager column is the right one: \(.interpretation) shows which is used.")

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

import Foundation

@testable import Directory

extension SourceTables {
  init(bytes: some Sequence<UInt8>) throws {
    self.init()
    try read([.bytes(bytes, name: "a")], progress: { _ in }, options: { _ in Options() })
  }

  init(_ text: String) throws { try self.init(bytes: text.utf8) }

  /// Each row of a table as `cell|cell`, with `+` between the values of one cell.
  func rows(of index: Int = 0) -> [String] {
    (0..<tables[index].count).map { row in
      let cells = tables[index].columns.map { $0.values(row).map { text[$0].string }.joined(separator: "+") }
      return cells.joined(separator: "|")
    }
  }
}

/// The contents of a file in `Fuzzing/Seeds`.
func fuzzingSeed(_ name: String) throws -> [UInt8] {
  [UInt8](try Data(contentsOf: projectFolder.appending(path: "Fuzzing/Seeds/\(name)")))
}

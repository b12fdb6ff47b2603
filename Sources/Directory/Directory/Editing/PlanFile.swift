import Platform

/// A plan as it stands on disk, line by line, so that its comments and its spelling are kept.
struct PlanFile {
  let path: String
  private(set) var lines: [String] = []
  private var lineBreak = "\n"
  /// What the file was when it was last read or written. There is none until the first step is saved.
  private var status: FileStatus?

  init(path: String) throws {
    self.path = path
    status = FileStatus(path: path)
    guard status != nil else { return }
    let text = try Input.file(path).text()
    lines = text.linesAsWritten
    if lines.last == "" { lines.removeLast() }
    if text.contains("\r\n" as Character) { lineBreak = "\r\n" }
  }

  var hasChangedOnDisk: Bool { FileStatus(path: path) != status }

  private var text: String { lines.map { $0 + lineBreak }.joined() }

  func plan() throws -> Plan { try Plan(reading: .bytes(text.utf8, name: path)) }

  mutating func insert(_ line: String, at index: Int) { lines.insert(line, at: index) }

  mutating func removeLine(at index: Int) -> String { lines.remove(at: index) }

  /// The file is replaced whole, or not at all.
  mutating func save(madeFrom sources: [FileStatus]) throws {
    guard !hasChangedOnDisk else {
      throw DirectoryError(.invalidRequest, "it has just changed on disk", remedy: "Try again.", file: path)
    }
    do {
      try File.replace(path, madeFrom: sources) { try $0.write(text) }
    } catch let failure as SystemFailure {
      throw DirectoryError(
        .unreadable, "cannot be written: \(failure)", remedy: "Check the folder and the free space.", file: path)
    }
    status = FileStatus(path: path)
  }
}

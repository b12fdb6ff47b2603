import Platform

/// Somewhere to read a directory, or a part of one, from.
public struct Input: Sendable {
  private enum Content: Sendable {
    case file(path: String)
    case standardInput
    case bytes([UInt8])
  }

  /// What messages call it.
  public let name: String
  private let content: Content
  /// Whether it was found in a folder, and so may have nothing to do with the directory.
  package private(set) var isFromFolder = false

  /// The one sheet of a workbook that is meant.
  package private(set) var sheet: String?

  /// What to try if the input, which is passed by name, is an encrypted workbook.
  private var passwordSource: @Sendable (String) -> AnySequence<String> = { _ in AnySequence([]) }

  /// A file; a folder, which stands for the data files in it; or one sheet of a workbook, as `hr.xlsx[Bands]`.
  public static func file(_ path: String) -> Input {
    // No sheet's name has a bracket.
    guard path.hasSuffix("]"), FileStatus(path: path) == nil, let bracket = path.lastIndex(of: "["),
      case let book = String(path[..<bracket]), FileStatus(path: book)?.isRegular == true
    else { return Input(name: path, content: .file(path: path)) }
    return Input(name: path, content: .file(path: book), sheet: String(path[bracket...].dropFirst().dropLast()))
  }

  // swift-format-ignore: DontRepeatTypeInStaticProperties
  /// The process's standard input.
  public static let standardInput = Input(name: "(standard input)", content: .standardInput)

  /// A file's contents. The name appears in messages, and its wording can say what the records are: `departments.csv`.
  public static func bytes(_ bytes: some Sequence<UInt8>, name: String) -> Input {
    Input(name: name, content: .bytes(Array(bytes)))
  }

  /// The same input, with the password that opens it if it is an encrypted workbook, or those in it if it is a folder.
  public func withPassword(_ password: String) -> Input { withPasswords { _ in AnySequence([password]) } }

  /// Only as many are taken from the sequence as it takes to open the workbook.
  package func withPasswords(_ source: @escaping @Sendable (_ name: String) -> AnySequence<String>) -> Input {
    var input = self
    input.passwordSource = source
    return input
  }

  package func passwords() -> AnySequence<String> { passwordSource(name) }

  /// The path, if this is a file or folder.
  package var path: String? { if case .file(let path) = content { path } else { nil } }

  /// Its name, without any sheet.
  package var fileName: String { path ?? name }

  private static let dataEndings: Set = [
    "xml", "graphml", "plist", "json", "jsonl", "ndjson", "csv", "tsv", "xlsx", "ldif", "ldf", "gz",
  ]
  /// Endings of files that are as often a chart, a login page or a workbook of a kind that is not read.
  private static let doubtfulEndings: Set = ["html", "htm", "xls", "ods"]

  /// Endings of files that lie beside exports as their settings or their source, and are data where they are alone.
  private static let loneEndings: Set = ["sql", "yaml", "yml", "db", "sqlite", "sqlite3"]

  private static func ending(of name: String) -> String { name.split(separator: ".").last?.lowercased() ?? "" }

  /// In lower case, and that before any `.gz`.
  package var ending: String {
    Self.ending(of: fileName.hasSuffix(".gz") ? String(fileName.dropLast(".gz".count)) : fileName)
  }

  package static func hasDataEnding(_ name: String) -> Bool {
    name.contains(".") && dataEndings.contains(ending(of: name))
  }

  /// Whether it is passed over, with a notice, if it turns out to be of a kind that is not read.
  package var mayHoldNoData: Bool { isFromFolder && !Self.hasDataEnding(name) }

  /// This input, or for a folder the data files in it, in order of name with numbers by value.
  package func expanded() throws -> [Input] {
    guard let path, FileStatus(path: path)?.isFolder == true else { return [self] }
    let folder = path.hasSuffix("/") ? path : path + "/"
    let files = try reporting { try entries(ofFolder: path) }.filter { name in
      // Excel keeps a lock file, ~$name.xlsx, beside an open workbook.
      !name.hasPrefix(".") && !name.hasPrefix("~$") && FileStatus(path: folder + name)?.isRegular == true
    }
    let exportEndings = Self.dataEndings.union(Self.doubtfulEndings)
    let exports = files.filter { exportEndings.contains(Self.ending(of: $0)) }
    let names = exports.isEmpty ? files.filter { Self.loneEndings.contains(Self.ending(of: $0)) } : exports
    guard !names.isEmpty else {
      throw DirectoryError(
        .unreadable, "the folder holds no data files",
        remedy: "Name the files themselves, or give them an ending such as .csv, .xlsx, .json, .xml or .ldif.",
        file: path)
    }
    // Among names that differ only in their digits, the shorter has the smaller number: page2 before page10.
    func order(_ name: String) -> (String, Int, String) { (name.filter { !$0.isNumber }, name.count, name) }
    return names.sorted { order($0) < order($1) }.map {
      Input(name: folder + $0, content: .file(path: folder + $0), isFromFolder: true, passwordSource: passwordSource)
    }
  }

  /// Reads everything. The file is copied, not mapped, so that it can shrink meanwhile without a crash.
  package func read() throws -> ByteBuffer {
    let buffer = ByteBuffer()
    if case .bytes(let bytes) = content {
      try Limit.inputSize.check(bytes.count)
      bytes.withUnsafeBytes { buffer.append(Bytes($0)) }
      return buffer
    }
    let file = try path.map { path in try reporting { try File.opening(path) } } ?? .standardInput
    defer { if path != nil { file.close() } }
    let before = file.status.flatMap { $0.isRegular ? $0 : nil }
    try Limit.inputSize.check(before?.size ?? 0)
    let size = path == nil ? 0 : before?.size ?? 0
    // The spare room lets the read that finds the end do so without the buffer growing.
    let spareRoom = 4096
    try buffer.appendFilling(atLeast: size + spareRoom) { start, _ in
      file.readWhole(into: start, count: size) ? size : 0
    }
    while true {
      let added = try buffer.appendFilling(atLeast: 1) { start, room in
        try reporting { try file.read(into: start, count: room) }
      }
      if added == 0 { break }
      try Limit.inputSize.check(buffer.count)
    }
    if let before, before.size != file.status?.size {
      throw DirectoryError(
        .unreadable, "the file changed while it was being read", remedy: "Try again once it has been written.")
    }
    return buffer
  }

  /// The lines of a small text file, such as a mapping, each without the spaces at its ends.
  package func lines() throws -> [String] { try text().lines }

  package func text() throws -> String {
    try DirectoryError.naming(name) {
      let buffer = try read()
      _ = try Encoding(converting: buffer, requested: nil)
      return buffer.bytes.withoutByteOrderMark.string
    }
  }

  private func reporting<Result>(_ call: () throws -> Result) throws -> Result {
    do {
      return try call()
    } catch let failure as SystemFailure {
      throw DirectoryError(
        .unreadable, "cannot be read: \(failure)",
        remedy: failure.isMissingFile ? "Check the name and the folder." : "Check that it is a file you may read.",
        file: name)
    }
  }
}

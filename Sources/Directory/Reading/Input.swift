import Platform

/// Somewhere to read a directory, or a part of one, from.
public struct Input: Sendable {
  private enum Content: Sendable {
    case file
    case standardInput
    case bytes([UInt8])
  }

  /// What messages call it.
  public let name: String
  private let content: Content
  /// Whether it was found in a folder, and so may have nothing to do with the directory.
  private(set) var isFromFolder = false

  /// A file, or a folder that stands for the data files in it.
  public static func file(_ path: String) -> Input { Input(name: path, content: .file) }

  // swift-format-ignore: DontRepeatTypeInStaticProperties
  /// The process's standard input.
  public static let standardInput = Input(name: "(standard input)", content: .standardInput)

  /// A file's contents. The name appears in messages, and its wording can say what the records are: `departments.csv`.
  public static func bytes(_ bytes: some Sequence<UInt8>, name: String) -> Input {
    Input(name: name, content: .bytes(Array(bytes)))
  }

  /// The path, if this is a file or folder.
  package var path: String? { if case .file = content { name } else { nil } }

  /// This input, or for a folder the data files in it, in order of name with numbers by value.
  package func expanded() throws -> [Input] {
    guard let path, FileStatus(path: path)?.isFolder == true else { return [self] }
    let extensions: Set<Substring> = [
      "xml", "plist", "json", "jsonl", "ndjson", "csv", "tsv", "xlsx", "ldif", "ldf", "gz",
    ]
    let folder = path.hasSuffix("/") ? path : path + "/"
    let names = try reporting { try entries(ofFolder: path) }.filter { name in
      // Excel keeps a lock file, ~$name.xlsx, beside an open workbook.
      !name.hasPrefix(".") && !name.hasPrefix("~$")
        && extensions.contains(name.lowercased().split(separator: ".").last ?? "")
        && FileStatus(path: folder + name)?.isRegular == true
    }
    guard !names.isEmpty else {
      throw DirectoryError(
        .unreadable, "the folder holds no data files",
        remedy: "Name the files themselves, or give them an ending such as .csv, .xlsx, .json, .xml or .ldif.",
        file: path)
    }
    func order(_ name: String) -> (String, Int, String) { (name.filter { !$0.isNumber }, name.count, name) }
    return names.sorted { order($0) < order($1) }.map { Input(name: folder + $0, content: .file, isFromFolder: true) }
  }

  /// Reads everything. The file is copied, not mapped, so that it can shrink meanwhile without a crash.
  func read() throws -> ByteBuffer {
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
    try buffer.appendFilling(atLeast: size + 4096) { start, _ in file.readWhole(into: start, count: size) ? size : 0 }
    while try buffer.appendFilling(
      atLeast: 1, { start, room in try reporting { try file.read(into: start, count: room) } }) > 0
    {
      try Limit.inputSize.check(buffer.count)
    }
    if let before, before.size != file.status?.size {
      throw DirectoryError(
        .unreadable, "the file changed while it was being read", remedy: "Try again once it has been written.")
    }
    return buffer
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

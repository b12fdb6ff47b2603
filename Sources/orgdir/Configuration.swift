import Directory
import Platform

/// A mapping file that may also name the files to read and to join, and rules: `orgdir.conf`, or that of `--mapping`.
struct Configuration {
  static let usualName = "orgdir.conf"

  var mapping = Mapping()
  var files: [String] = []
  var joins: [String] = []
  var rules: [Rule] = []
  /// The files that it was read from.
  private(set) var paths: [String] = []

  /// Adds a file's settings to those that there are.
  mutating func read(_ path: String) throws {
    paths.append(path)
    let folder = String(path.dropLast(path.split(separator: "/").last?.count ?? 0))
    for (index, line) in try Input.file(path).lines().enumerated() where !line.isEmpty && !line.hasPrefix("#") {
      do {
        try set(line, folder: folder)
      } catch let error as DirectoryError {
        throw DirectoryError(error.code, error.cause, remedy: error.commandRemedy, file: path, line: index + 1)
      }
    }
  }

  private mutating func set(_ line: String, folder: String) throws {
    let key = String(line.prefix { $0 != "=" })
    let items = line.dropFirst(key.count + 1).split(separator: "|").map { String($0).tidied }
    let paths = items.map { $0.hasPrefix("/") || $0 == "-" ? $0 : folder + $0 }
    switch key.tidied {
    case "files": files += paths
    case "joins": joins += paths
    case "require": rules += items.map(Rule.require)
    case "unique": rules += items.map(Rule.unique)
    case "forbid": rules += try items.map { .forbid(try Condition(parsing: $0)) }
    default: try mapping.set(assignment: line)
    }
  }
}

extension Arguments {
  /// The settings of `orgdir.conf` where no file is named, then of `--mapping`, then of the flags.
  func configuration() throws -> Configuration {
    var configuration = Configuration()
    let namesNoFile = command.takesFiles && files.isEmpty && Session.filesInEnvironment.isEmpty
    if namesNoFile, self[.mapping] != Configuration.usualName, FileStatus(path: Configuration.usualName) != nil {
      try configuration.read(Configuration.usualName)
    }
    if let path = self[.mapping] { try configuration.read(path) }
    for assignment in all(.map) { try configuration.mapping.set(assignment: assignment) }
    if let encoding = self[.encoding] { try configuration.mapping.set("encoding", to: encoding) }
    if has(.noHeader) { try configuration.mapping.set("header", to: "none") }
    configuration.joins = (configuration.joins + all(.join)).distinct()
    configuration.rules += all(.require).map(Rule.require) + all(.unique).map(Rule.unique)
    configuration.rules += try all(.forbid).map { .forbid(try Condition(parsing: $0)) }
    return configuration
  }
}

import Platform

/// A mapping that may also name the files to read and to join, and rules: `orgdir.conf`, or the file of `--mapping`.
package struct Configuration {
  package var mapping = Mapping()
  package var files: [String] = []
  package var joins: [String] = []
  package var rules: [Rule] = []
  /// It has no rates until those of `currency` are read from `ratesFile`.
  package var reckoning = Reckoning()
  package var currency: String?
  package var ratesFile: String?
  /// The further pages of a report, each as a command line.
  package var pages: [(title: String, command: String)] = []

  private static let definitionPrefix = "let."
  private static let pagePrefix = "page."

  package init() {}

  /// Adds a file's settings to those that there are. Its paths count from its own folder.
  package mutating func read(_ input: Input, where isWanted: (_ line: String) -> Bool = { _ in true }) throws {
    let folder = input.name.lastIndex(of: "/").map { String(input.name[...$0]) } ?? ""
    for (index, line) in try input.lines().enumerated() where !line.isEmpty && !line.hasPrefix("#") && isWanted(line) {
      do {
        try set(line, folder: folder)
      } catch var error as DirectoryError {
        error.file = input.name
        error.line = index + 1
        throw error
      }
    }
  }

  /// Those of some paths that the `files` of a file of settings stand for: by name, by folder or by pattern. Its other
  /// lines are not read, so a fault in them stops nobody whom they do not concern.
  package static func paths(among paths: [String], coveredBy input: Input) -> [String] {
    var own = Configuration()
    for line in (try? input.lines()) ?? [] where line.hasPrefix("files") { try? own.set(line, folder: "") }
    return paths.filter { path in own.files.contains { covers($0, path) } }
  }

  /// Steps are compared from the end, until what is left of both is one file or folder, however each spells it.
  private static func covers(_ pattern: String, _ path: String) -> Bool {
    func isSame(_ one: String, _ other: String) -> Bool {
      guard let status = FileStatus(path: one), FileStatus(path: other)?.isSameFile(as: status) == true else {
        guard one != ".", other != ".", one != "/", other != "/" else { return false }
        return matches(split(other).name, pattern: split(one).name) && isSame(split(one).folder, split(other).folder)
      }
      return true
    }
    return isSame(pattern, path) || isSame(pattern, split(path).folder)
  }

  private static func split(_ path: String) -> (folder: String, name: String) {
    guard let slash = path.lastIndex(of: "/") else { return (".", path) }
    return (slash == path.startIndex ? "/" : String(path[..<slash]), String(path[slash...].dropFirst()))
  }

  /// Makes its keys hold for these files alone, and drops its sheets and rules unless `isForFirst`.
  package mutating func confine(to files: [String], isForFirst: Bool) {
    for (key, value) in mapping.values where Mapping.split(key).file == nil && !key.hasPrefix(Mapping.aliasPrefix) {
      mapping.values[key] = nil
      for file in files where mapping.values["\(file):\(key)"] == nil { mapping.values["\(file):\(key)"] = value }
    }
    guard !isForFirst else { return }
    joins = []
    rules = []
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
    case "forbid": rules += try items.map { .forbid(try Self.condition(of: $0)) }
    case "currency": currency = items.first
    case "rates": ratesFile = paths.first
    case "fiscal-start": reckoning.fiscalYear = try FiscalYear(parsing: items.first ?? "")
    case _ where key.hasPrefix(Self.definitionPrefix):
      try reckoning.define(assignment: String(line.dropFirst(Self.definitionPrefix.count)))
    case _ where key.hasPrefix(Self.pagePrefix):
      pages.append((String(key.dropFirst(Self.pagePrefix.count)).tidied, String(line.dropFirst(key.count + 1))))
    case "join" where items.contains(where: Input.hasDataEnding):
      throw DirectoryError(.notUnderstood, "join names a column, and this is a file", remedy: "Write joins=FILE.")
    default: try mapping.set(assignment: line)
    }
  }

  private static func condition(of text: String) throws -> Condition {
    let condition = try Condition(parsing: text)
    // A remark would become a part of the value, and the rule would never find anybody.
    guard !condition.value.contains(" # ") else {
      throw DirectoryError(.notUnderstood, "a comment cannot follow a rule", remedy: "Put it on a line of its own.")
    }
    return condition
  }
}

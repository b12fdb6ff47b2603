import Platform

/// Keys that name their file: `ad.csv:people.id=mail`.
extension Mapping {
  /// The keys that each file is read by, and that say nothing of the others.
  private static let readingKeys = ["encoding", "separator", "header", "dates", "decimal"]

  /// What starts a scope that stands for an input's headings, and not for a file.
  package static let headingsMark = "@"

  package var hasHeadingScopes: Bool { values.keys.contains(where: Self.isScopedByHeadings) }

  private static func isScopedByHeadings(_ key: String) -> Bool {
    key.hasPrefix(headingsMark) && split(key).file?.dropFirst().allSatisfy(\.isHexDigit) == true
  }

  /// The mapping with the keys of one such scope, below its own, and without those of the others. A role that it sets
  /// itself takes none of its options from there.
  package func adopting(scope: String?) -> Mapping {
    var result = Mapping()
    result.values = values.filter { !Self.isScopedByHeadings($0.key) }
    let own = result.values.keys
    for (scoped, value) in values where scope != nil && Self.split(scoped).file == scope {
      let key = Self.split(scoped).key
      if !own.contains(where: { key == $0 || ($0.contains(".") && key.hasPrefix($0 + ".")) }) {
        result.values[key] = value
      }
    }
    return result
  }

  /// The file and the key in `ad.csv:people.id`.
  package static func split(_ key: String) -> (file: String?, key: String) {
    guard let colon = key.lastIndex(of: ":"), !key.hasPrefix(aliasPrefix) else { return (nil, key) }
    return (String(key[..<colon]).tidied, String(key[colon...].dropFirst()).tidied)
  }

  /// The files, folders and patterns that its keys name.
  package var namedFiles: [String] { values.keys.compactMap { Self.split($0).file }.distinct().sorted() }

  package var hasFileSettings: Bool { values.keys.contains { Self.split($0).file != nil } }

  /// Whether a key's file stands for an input: by its name as given, its last part, its folder or a pattern.
  package static func file(_ named: String, covers input: String) -> Bool {
    let last = String(input.split(separator: "/").last ?? "")
    let folder = named.hasSuffix("/") ? named : named + "/"
    return named == input || named == last || input.hasPrefix(folder)
      || [input, last].contains { matches($0, pattern: named) }
  }

  /// The keys that name a file, without its name. A longer name comes before a shorter, and any before a pattern.
  package func ownSettings(ofFile file: String) -> Mapping {
    var own = Mapping()
    let matching = values.keys.compactMap { key in Self.split(key).file.map { (file: $0, key: key) } }
      .filter { Self.file($0.file, covers: file) }
    func rank(_ name: String) -> (Int, Int, String) { (name.contains { "*?[".contains($0) } ? 0 : 1, name.count, name) }
    for setting in matching.sorted(by: { rank($0.file) < rank($1.file) }) {
      own.values[Self.split(setting.key).key] = values[setting.key]
    }
    return own
  }

  /// The mapping for a directory made of these files. Only the roles and the ways of reading that differ among them
  /// still name their files.
  package func forFiles(_ files: [String]) -> Mapping {
    guard hasFileSettings else { return self }
    var result = Mapping()
    result.values = values.filter { Self.split($0.key).file == nil }
    let own = files.map(ownSettings(ofFile:))
    let roleKeys = Node.Kind.both.flatMap { kind in Role.all(for: kind).map { $0.key(for: kind) } }
    for key in Set(own.flatMap(\.values.keys)) {
      let settings = zip(files, own).compactMap { file, mapping in mapping[key].map { (file: file, value: $0) } }
      let distinct = settings.map(\.value).distinct()
      if settings.count == files.count, distinct.count == 1 {
        result.values[key] = distinct[0]
      } else if roleKeys.contains(key) || Self.readingKeys.contains(key) {
        for setting in settings { result.values["\(setting.file):\(key)"] = setting.value }
      } else {
        result.values[key] = distinct.joined(separator: "|")
      }
    }
    return result
  }

  /// The mapping for a file that is joined. Of the keys that name no file, only those of joining and the encoding hold
  /// for it, as the others were written for the directory.
  package func forSheet(_ file: String) -> Mapping {
    var result = ownSettings(ofFile: file)
    for key in ["join", "join.key", "join.several", "encoding"] where result[key] == nil {
      result.values[key] = values[key]
    }
    return result
  }
}

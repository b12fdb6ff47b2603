import Directory
import Platform

extension Arguments {
  static let usualSettingsFile = "orgdir.conf"

  /// The files that are named on the command line or in `ORGDIR_FILE`, with each folder as its files.
  private var namedFiles: [String] {
    let paths = namesNoFile ? Session.filesInEnvironment : command.takesFiles ? files : operands
    return paths.flatMap { (try? Input.file($0).expanded().map(\.name)) ?? [$0] }
  }

  /// Those of them that `orgdir.conf` is for.
  private var configuredFiles: [String] {
    Configuration.paths(among: namedFiles, coveredBy: .file(Self.usualSettingsFile))
  }

  private var usesUsualSettings: Bool {
    FileStatus(path: Self.usualSettingsFile) != nil && (namedFiles.isEmpty || !configuredFiles.isEmpty)
  }

  /// `orgdir.conf` where no file is named or its `files` match one, and then the file of `--mapping`.
  var settingsFiles: [String] {
    ((usesUsualSettings ? [Self.usualSettingsFile] : []) + all(.mapping).suffix(1)).distinct()
  }

  /// The settings of those files, and then of the flags.
  func settings() throws -> Configuration {
    var settings = Configuration()
    if !usesUsualSettings, FileStatus(path: Self.usualSettingsFile) != nil {
      try settings.read(.file(Self.usualSettingsFile)) { $0.hasPrefix(Mapping.headingsMark) }
    }
    for path in settingsFiles {
      try settings.read(.file(path))
      guard path != self[.mapping], case let own = configuredFiles, own != namedFiles else { continue }
      settings.confine(to: own, isForFirst: own.first == namedFiles.first)
    }
    for assignment in all(.map) { try settings.mapping.set(assignment: assignment) }
    if let encoding = self[.encoding] { try settings.mapping.set("encoding", to: encoding) }
    if has(.noHeader) { try settings.mapping.set("header", to: "none") }
    settings.joins = (settings.joins + all(.join)).distinct()
    settings.rules += all(.require).map(Rule.require) + all(.unique).map(Rule.unique)
    settings.rules += try all(.forbid).map { .forbid(try Condition(parsing: $0)) }
    return settings
  }
}

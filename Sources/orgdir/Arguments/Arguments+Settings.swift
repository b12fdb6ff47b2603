import Directory
import Platform

extension Arguments {
  static let usualSettingsFile = "orgdir.conf"

  /// `orgdir.conf` where no file is named, and then the file of `--mapping`.
  var settingsFiles: [String] {
    let usual =
      namesNoFile && Session.filesInEnvironment.isEmpty && FileStatus(path: Self.usualSettingsFile) != nil
      ? [Self.usualSettingsFile] : []
    return (usual + all(.mapping).suffix(1)).distinct()
  }

  /// The settings of those files, and then of the flags.
  func settings() throws -> Configuration {
    var settings = Configuration()
    for path in settingsFiles { try settings.read(.file(path)) }
    for assignment in all(.map) { try settings.mapping.set(assignment: assignment) }
    if let encoding = self[.encoding] { try settings.mapping.set("encoding", to: encoding) }
    if has(.noHeader) { try settings.mapping.set("header", to: "none") }
    settings.joins = (settings.joins + all(.join)).distinct()
    settings.rules += all(.require).map(Rule.require) + all(.unique).map(Rule.unique)
    settings.rules += try all(.forbid).map { .forbid(try Condition(parsing: $0)) }
    return settings
  }
}

import Directory
import Platform

extension Session {
  /// Refuses a `--map` for a file that is not read, and an `-o` that is one of the inputs.
  func checkFlags(against inputs: [Input]) throws {
    try refuseStrayFiles(in: arguments.all(.map), inputs: inputs)
    if let outputPath { try refuseToOverwrite([outputPath], inputs: inputs) }
  }

  func refuseStrayFiles(in assignments: [String], inputs: [Input]) throws {
    var typed = Mapping()
    for assignment in assignments { try typed.set(assignment: assignment) }
    guard !typed.namedFiles.isEmpty else { return }
    let files = try files(among: inputs).map(\.name)
    for named in typed.namedFiles {
      guard !files.contains(where: { Mapping.file(named, covers: $0) }) else { continue }
      throw UsageError("--map names \(named), which is not among the inputs", "They are: \(Wording.list(files))")
    }
  }

  func refuseToOverwrite(_ paths: [String], inputs: [Input]) throws {
    // `inspect` may renew the mapping that it was given.
    let settingsFiles = arguments.settingsFiles.filter {
      arguments.command.name != Command.inspect.name || $0 == Arguments.usualSettingsFile
    }
    let lists = settingsFiles + arguments.all(.only) + arguments.all(.baseline) + arguments.planFiles
    let data = try files(among: inputs).map { $0.path.map(FileStatus.init(path:)) ?? File.standardInput.status }
    let sources = data + lists.map(FileStatus.init(path:))
    for path in paths {
      guard let target = FileStatus(path: path), target.isRegular else { continue }
      guard sources.contains(where: { $0?.isSameFile(as: target) == true }) else { continue }
      throw UsageError("\(path) is an input, and is never overwritten", "Give -o another name.")
    }
  }

  /// With the joined sheets, and each folder as its files.
  private func files(among inputs: [Input]) throws -> [Input] { try (inputs + joins).flatMap { try $0.expanded() } }
}

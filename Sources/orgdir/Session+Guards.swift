import Directory
import Platform

extension Session {
  /// Refuses a `--map` for a file that is not read, and an `-o` that is one of the inputs.
  func checkFlags(against inputs: [Input]) throws {
    try refuseStrayFiles(in: arguments.all(.map), inputs: inputs)
    if let outputPath { try refuseToOverwrite([outputPath], sources: try sources()) }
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

  func refuseToOverwrite(_ paths: [String], sources: [FileStatus]) throws {
    let sources = sources + arguments.all(.template).compactMap(FileStatus.init(path:))
    for path in paths {
      guard let target = FileStatus(path: File.withoutDetours(path)), target.isRegular else { continue }
      guard sources.contains(where: target.isSameFile) else { continue }
      throw UsageError("\(path) is an input, and is never overwritten", "Give -o another name.")
    }
  }

  /// Every file and folder that the command reads, but for photos and a template, which have no say in who may read the result.
  func sources() throws -> [FileStatus] {
    let areOperands = !arguments.command.takesFiles && !arguments.operands.isEmpty
    let data = areOperands ? arguments.operands.map(Self.input) : try inputs()
    let lists =
      settingsFiles + [.only, .baseline, .passwordFile, .scenario].flatMap(arguments.all) + arguments.planFiles
      + [settings.ratesFile].compactMap(\.self)
    let all = try data + joins + files(among: data) + lists.map(Self.input)
    return all.compactMap { $0.path.map(FileStatus.init(path:)) ?? File.standardInput.status }
  }

  /// With the joined sheets, and each folder as its files.
  private func files(among inputs: [Input]) throws -> [Input] { try (inputs + joins).flatMap { try $0.expanded() } }
}

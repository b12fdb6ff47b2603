import Directory
import Platform

extension Session {
  /// The files named, or else those in `ORGDIR_FILE`, or else the `org` file in the current folder.
  func inputs() throws -> [Input] {
    let words = arguments.files.prefix(while: Self.isStrayWord)
    if let operand = arguments.command.operands.first, !words.isEmpty {
      let line = "orgdir \(arguments.command.name) '\((arguments.operands + words).joined(separator: " "))'"
      throw UsageError(
        "there is no file \(Wording.quoted(words[0]))", "A \(operand) of several words needs quotes: \(line)")
    }
    if !arguments.files.isEmpty { return arguments.files.map(Self.input) }
    let paths = Process.variable("ORGDIR_FILE")?.split(separator: ":") ?? []
    if !paths.isEmpty { return paths.map { Self.input(String($0)) } }
    let usual = ["xml", "json", "csv", "xlsx", "ldif"].map { "org." + $0 }
    if let found = usual.first(where: { FileStatus(path: $0) != nil }) { return [.file(found)] }
    throw UsageError(
      "no file is named, and there is none of \(usual.joined(separator: ", ")) here",
      "Name a file, or - for standard input, or set ORGDIR_FILE.")
  }

  static func input(_ path: String) -> Input { path == "-" ? .standardInput : .file(path) }

  private static func isStrayWord(_ word: String) -> Bool {
    word != "-" && !word.contains("/") && !word.dropLast().contains(".") && FileStatus(path: word) == nil
  }

  /// Reads the directory. Unless `quietly`, says what was assumed and whether it has faults, and heeds `--strict`.
  func load(_ given: [Input]? = nil, quietly: Bool = false) throws -> Organization {
    let inputs = try given ?? inputs()
    try refuseToOverwrite(inputs)
    let organization = try Organization(reading: inputs, mapping: mapping, progress: Progress.report)
    if !quietly { try reportFaults(of: organization, from: inputs) }
    Progress.report("Working")
    return organization
  }

  /// A suggested command names no more files than this.
  private static let mostFilesRepeated = 3

  private func reportFaults(of organization: Organization, from inputs: [Input]) throws {
    let assumptions = organization.assumptions
    for problem in assumptions { Messages.note("\(problem.location.file): \(problem.message)") }
    let errors = organization.problemCount(.error)
    let warnings = organization.problemCount(.warning)
    let counts = [(errors, "error"), (warnings, "warning")]
      .compactMap { count, noun in count > 0 ? Wording.count(count, noun) : nil }
      .joined(separator: " and ")
    let files = inputs.count <= Self.mostFilesRepeated ? inputs.map { $0.path ?? "-" } : []
    let check = (["orgdir check"] + files).joined(separator: " ")
    if errors > 0, arguments.has(.strict) {
      throw UsageError("the data has \(counts), so --strict writes nothing", "For the list, run `\(check)`.")
    }
    if errors + warnings > assumptions.count(where: { $0.severity > .notice }) {
      Messages.note("the data has \(counts); for the list, run `\(check)`")
    }
  }

  private func refuseToOverwrite(_ inputs: [Input]) throws {
    guard let path = outputPath, let target = FileStatus(path: path), target.isRegular else { return }
    let sources = try inputs.flatMap { try $0.expanded() }.map {
      $0.path.map(FileStatus.init(path:)) ?? File.standardInput.status
    }
    let listFile = arguments[.only].flatMap(FileStatus.init(path:))
    let mappingFile =
      arguments.command.name == Command.inspect.name ? nil : arguments[.mapping].flatMap(FileStatus.init(path:))
    guard (sources + [mappingFile, listFile]).contains(where: { $0?.isSameFile(as: target) == true }) else { return }
    throw UsageError("\(path) is an input, and is never overwritten", "Give -o another name.")
  }
}

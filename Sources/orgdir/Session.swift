import Directory
import Platform

/// A command line resolved into what it means: the inputs, the selection, the format and where the result goes.
struct Session {
  let arguments: Arguments
  let selection: Selection
  let settings: Configuration
  /// The files that the settings came from.
  let settingsFiles: [String]
  /// The day of `--as-of`.
  let day: Day?
  /// The steps of all the plans.
  let plan: Plan
  let passwords: Passwords
  private(set) var options: ExportOptions
  /// One of the command's formats.
  private(set) var format = ""

  /// Checks everything that can be checked before any data is read.
  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    selection = try arguments.selection()
    (settings, settingsFiles) = try arguments.settings()
    day = try arguments.day(.asOf, in: settings.reckoning.fiscalYear)
    plan = Plan(steps: try arguments.planFiles.flatMap { try Plan(reading: Self.input($0)).steps })
    passwords = try Passwords(path: arguments[.passwordFile])
    options = try arguments.exportOptions()
    let terminal = outputPath == nil && File.standardOutput.isTerminal ? File.standardOutput : nil
    options.style = TextStyle(for: terminal, color: colorChoice, isASCII: arguments.has(.ascii))
    let usual = selection.isFlat ? ExportFormat.paths.name : arguments.command.formats.first
    format = try arguments[.format([])] ?? formatOfOutput() ?? usual ?? ""
    if exportFormat.isBinary, terminal != nil {
      let what = exportFormat == .xlsx ? "a workbook" : format
      throw UsageError("\(what) cannot be shown in a terminal", "Write it to a file: -o FILE.\(format)")
    }
    try refuseIdleFlags()
    if arguments.has(.active), arguments.has(.everyone) {
      throw UsageError("--active and --everyone contradict each other", "Keep one of them.")
    }
  }

  var fiscalYear: FiscalYear { settings.reckoning.fiscalYear }

  var exportFormat: ExportFormat { ExportFormat.all.first { $0.name == format } ?? .tree }

  /// Whoever asks for what a format cannot show should not have to open the file to learn that.
  private func refuseIdleFlags() throws {
    guard !arguments.command.formats.isEmpty else { return }
    let books: [ExportFormat] = [.pdf, .pptx]
    let pictures = books + [.svg, .png, .html]
    let uses: [(flag: Flag, formats: [ExportFormat])] = [
      (.title, pictures + [.dot, .xlsx] + (arguments.command.name == Command.report.name ? [.text] : [])),
      (.colorBy, pictures + [.dot]), (.photos, pictures + [.vCard]),
      (.paper, books), (.pageDepth, books), (.open, [.html]), (.template, [.pptx]),
    ]
    for (flag, formats) in uses where arguments.has(flag) && !formats.contains(exportFormat) {
      let names = formats.map(\.name).filter(arguments.command.formats.contains).joined(separator: ", ")
      throw UsageError("--\(flag.name) does nothing in \(format)", "Leave it out, or choose one of: \(names)")
    }
  }

  /// The formats that only one command writes, by their endings.
  private static let reportFormats = ["ldif": "ldif", "ldf": "ldif", "plan": "plan"]

  /// Endings of well-known formats, under which no other is written.
  static let foreignEndings = [
    "xls", "xlsm", "doc", "docx", "ppt", "odt", "odp", "ods", "rtf", "vsd", "vsdx", "jpg", "jpeg", "gif", "gz", "zip",
    "ldif",
  ]

  /// `always`, `never`, `auto`, or nil if `--color` was not given.
  var colorChoice: String? { arguments[.color].map { $0.isEmpty ? "always" : $0 } }

  var outputPath: String? { arguments[.output].flatMap { $0 == "-" ? nil : $0 } }

  /// In lower case.
  static func ending(of path: String) -> String? {
    guard let name = path.split(separator: "/").last, let dot = name.lastIndex(of: ".") else { return nil }
    return name[dot...].dropFirst().lowercased()
  }

  private func formatOfOutput() throws -> String? {
    guard let ending = outputPath.flatMap(Self.ending(of:)), !arguments.command.formats.isEmpty else { return nil }
    let formats = arguments.command.formats
    if let own = Self.reportFormats[ending], formats.contains(own) { return own }
    let known = ExportFormat(ending: ending)?.name
    if let known, formats.contains(known) { return known }
    guard known != nil || Self.foreignEndings.contains(ending) else { return nil }
    throw UsageError(
      "\(arguments.command.name) writes no .\(ending) files",
      "Choose another ending, or name a format with --format: \(formats.joined(separator: ", "))")
  }
}

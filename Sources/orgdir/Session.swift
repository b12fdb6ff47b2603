import Directory
import Platform

/// A command line resolved into what it means: the inputs, the selection, the format and where the result goes.
struct Session {
  let arguments: Arguments
  let selection: Selection
  let configuration: Configuration
  /// The day of `--as-of`.
  let day: Day?
  /// The steps of all the plans.
  let plan: Plan
  private(set) var options: ExportOptions
  /// One of the command's formats.
  private(set) var format = ""

  /// Checks everything that can be checked before any data is read.
  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    selection = try arguments.selection()
    configuration = try arguments.configuration()
    day = try arguments.day(.asOf)
    plan = Plan(steps: try arguments.planFiles.flatMap { try Plan(reading: Self.input($0)).steps })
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
  }

  var exportFormat: ExportFormat { ExportFormat.all.first { $0.name == format } ?? .tree }

  /// Whoever asks for what a format cannot show should not have to open the file to learn that.
  private func refuseIdleFlags() throws {
    let books: [ExportFormat] = [.pdf, .pptx]
    let pictures = books + [.svg, .png, .html]
    let uses: [(flag: Flag, formats: [ExportFormat])] = [
      (.title, pictures + [.dot, .xlsx]), (.colorBy, pictures + [.dot]), (.photos, pictures + [.vCard]),
      (.paper, books),
      (.pageDepth, books),
    ]
    for (flag, formats) in uses where arguments.has(flag) && !formats.contains(exportFormat) {
      let names = formats.map(\.name).filter(arguments.command.formats.contains).joined(separator: ", ")
      throw UsageError("--\(flag.name) does nothing in \(format)", "Leave it out, or choose one of: \(names)")
    }
  }

  /// Endings of well-known formats, under which no other is written.
  private static let foreignEndings = [
    "xls", "xlsm", "doc", "docx", "ppt", "odt", "odp", "ods", "rtf", "vsd", "vsdx", "jpg", "jpeg", "gif", "gz", "zip",
    "ldif",
  ]

  /// `always`, `never`, `auto`, or nil if `--color` was not given.
  var colorChoice: String? { arguments[.color].map { $0.isEmpty ? "always" : $0 } }

  var outputPath: String? { arguments[.output].flatMap { $0 == "-" ? nil : $0 } }

  private func formatOfOutput() throws -> String? {
    guard let name = outputPath?.split(separator: "/").last, let dot = name.lastIndex(of: "."),
      !arguments.command.formats.isEmpty
    else { return nil }
    let ending = name[dot...].dropFirst().lowercased()
    let formats = arguments.command.formats
    let known =
      ExportFormat.all.first { $0.fileExtensions.contains(ending) }?.name
      ?? (["ldif", "ldf"].contains(ending) && formats.contains("ldif") ? "ldif" : nil)
    if ending == "plan", formats.contains(ending) { return ending }
    if let known, formats.contains(known) { return known }
    guard known != nil || Self.foreignEndings.contains(ending) else { return nil }
    throw UsageError(
      "\(arguments.command.name) writes no .\(ending) files",
      "Choose another ending, or name a format with --format: \(formats.joined(separator: ", "))")
  }
}

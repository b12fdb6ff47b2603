import Directory
import Platform

/// A command line resolved into what it means: the inputs, the selection, the format and where the result goes.
struct Session {
  let arguments: Arguments
  private(set) var selection = Selection()
  private(set) var options = ExportOptions()
  private(set) var mapping = Mapping()
  /// One of the command's formats.
  private(set) var format = ""

  /// Checks everything that can be checked before any data is read.
  init(_ arguments: Arguments) throws {
    self.arguments = arguments
    selection.hierarchy = arguments[.by].flatMap(Hierarchy.init)
    selection.root = arguments[.root]
    selection.level = try arguments[.level].map { text in
      guard let level = Int(text), level >= 0 else {
        throw UsageError("--level cannot be \(Wording.quoted(text))", "Give a whole number: 0 is the roots alone.")
      }
      return level
    }
    selection.order = arguments[.sort].map { $0 == Selection.Order.name.name ? .name : .size } ?? .source
    selection.conditions = try arguments.all(.condition).map(Condition.init(parsing:))
    (selection.isFuzzy, selection.expandsMatches) = (arguments.has(.fuzzy), arguments.has(.expand))

    if let path = arguments[.mapping] { mapping = try Mapping(reading: .file(path)) }
    for assignment in arguments.all(.map) { try mapping.set(assignment: assignment) }
    if let encoding = arguments[.encoding] { try mapping.set("encoding", to: encoding) }
    if arguments.has(.noHeader) { try mapping.set("header", to: "none") }

    if arguments.has(.excel), arguments.has(.raw) {
      throw UsageError("--excel and --raw contradict each other", "Keep one of them.")
    }
    options.fields =
      arguments.has(.fields) ? try FieldList(parsing: arguments.all(.fields).joined(separator: ",")) : nil
    options.guarding = arguments.has(.excel) ? .excel : arguments.has(.raw) ? .raw : .standard
    options.direction = arguments[.direction] == ExportOptions.Direction.right.name ? .right : .down
    let terminal = outputPath == nil && File.standardOutput.isTerminal ? File.standardOutput : nil
    options.style = TextStyle(for: terminal, color: colorChoice, isASCII: arguments.has(.ascii))
    format = try arguments[.format([])] ?? formatOfOutput() ?? arguments.command.formats.first ?? ""
    if format == ExportFormat.xlsx.name, terminal != nil {
      throw UsageError("a workbook cannot be shown in a terminal", "Write it to a file: -o FILE.xlsx")
    }
  }

  /// `always`, `never`, `auto`, or nil if `--color` was not given.
  var colorChoice: String? { arguments[.color].map { $0.isEmpty ? "always" : $0 } }

  var outputPath: String? { arguments[.output].flatMap { $0 == "-" ? nil : $0 } }

  private func formatOfOutput() throws -> String? {
    guard let name = outputPath?.split(separator: "/").last, let dot = name.lastIndex(of: "."),
      !arguments.command.formats.isEmpty
    else { return nil }
    let (ending, formats) = (name[dot...].dropFirst().lowercased(), arguments.command.formats)
    let known = ExportFormat.all.first { $0.fileExtensions.contains(ending) }?.name
    if let known, formats.contains(known) { return known }
    guard known != nil || ["xls", "pdf", "png", "docx", "gz", "zip", "ldif"].contains(ending) else { return nil }
    throw UsageError(
      "\(arguments.command.name) writes no .\(ending) files",
      "Choose another ending, or name a format with --format: \(formats.joined(separator: ", "))")
  }
}

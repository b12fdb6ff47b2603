/// The text of `--help`, made from the table of commands.
enum Help {
  private static let lineWidth = 80

  static let files = """
    Several files are one directory, a folder stands for the data files in it, and - is standard input. With no FILE, \
    the files in ORGDIR_FILE are read (separated by colons), or else those that orgdir.conf names, or else org.xml, org.json, org.csv, org.xlsx or org.ldif \
    in the current folder. The format is told from the content.
    """
  static let exitStatus = """
    Exit status: 0 done; 1 the answer is no (find matched nothing, check found an error, diff or reconcile found differences); \
    2 wrong usage or unusable input.
    """

  static var overview: String {
    let commands = Program.commands.filter { !$0.isAuxiliary }
    let groups = Program.groups.map { $0.map { (String($0.usage.dropFirst("orgdir ".count)), $0.summary) } }
    let width = groups.joined().map(\.0.count).max()
    let sections = [
      Program.summary, "Usage: orgdir COMMAND [FLAG...] [FILE...]",
      "Commands:\n" + groups.map { columns($0, width: width) }.joined(separator: "\n\n"),
      "Examples:\n" + commands.compactMap(\.examples.first).map { "  \($0.line)" }.joined(separator: "\n"),
      wrapped(files), wrapped(exitStatus),
      "`orgdir COMMAND --help` lists a command's flags, and --version prints the version.",
    ]
    return sections.joined(separator: "\n\n") + "\n"
  }

  static func text(for command: Command) -> String {
    let sections = [
      command.summary + ".", "Usage: \(command.usage)", wrapped(command.details),
      flags(of: command),
      "Examples:\n" + command.examples.map { "  # \($0.purpose)\n  \($0.line)" }.joined(separator: "\n"),
    ]
    return sections.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
  }

  private static func flags(of command: Command) -> String {
    func flags(among group: [Flag]) -> [Flag] { command.flags.filter { $0.isAmong(group) } }
    let forCharts = Flag.publishing.filter { $0.name != Flag.title.name }
    let sections = [
      ("Flags:", command.flags.filter { !$0.isAmong(forCharts + Flag.common) }),
      ("For charts and pages:", flags(among: forCharts)), ("For input and output:", flags(among: Flag.common)),
    ]
    let width = command.flags.map(\.synopsis.count).max()
    let texts = sections.filter { !$1.isEmpty }.map { heading, flags in
      heading + "\n" + columns(flags.map { ($0.synopsis, $0.explanation) }, width: width)
    }
    return texts.joined(separator: "\n\n")
  }

  private static func columns(_ rows: [(String, String)], width: Int?) -> String {
    let width = (width ?? 0) + 4
    return rows.map { "  \($0)\(String(repeating: " ", count: width - 2 - $0.count))\(wrapped($1, indent: width))" }
      .joined(separator: "\n")
  }

  /// Breaks text to fit the line width, indenting every line but the first.
  private static func wrapped(_ text: String, indent: Int = 0) -> String {
    Cells.wrap(text, to: lineWidth - indent).joined(separator: "\n" + String(repeating: " ", count: indent))
  }
}

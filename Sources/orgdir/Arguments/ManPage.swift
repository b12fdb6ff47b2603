/// The man page, made from the table of commands.
enum ManPage {
  static var text: String {
    var lines = [
      ".TH ORGDIR 1 \"\" \"orgdir \(Program.version)\"", ".SH NAME",
      "orgdir \\- " + escaped(Program.summary.lowercased().dropLast()),
      ".SH SYNOPSIS", ".B orgdir", ".I COMMAND", "[FLAG...] [FILE...]", ".SH DESCRIPTION", escaped(Help.files), ".PP",
      escaped(Help.exitStatus), ".SH COMMANDS",
    ]
    for command in Program.commands {
      lines += [".SS " + escaped(command.usage), escaped(command.summary + ". " + command.details)]
      lines += entries(for: command.flags.filter { !$0.isAmong(Flag.common) })
      lines += command.examples.flatMap {
        [".PP", escaped($0.purpose) + ":", ".RS", ".EX", escaped($0.line), ".EE", ".RE"]
      }
    }
    lines += [".SH COMMON FLAGS"] + entries(for: Flag.common)
    lines += [
      ".SH ENVIRONMENT", ".TP", ".B ORGDIR_FILE", "The files to read when none is named.", ".TP", ".B NO_COLOR",
      "Turns colour off.",
    ]
    return lines.joined(separator: "\n") + "\n"
  }

  private static func entries(for flags: [Flag]) -> [String] {
    flags.flatMap { [".TP", ".B " + escaped($0.synopsis), escaped($0.explanation) + "."] }
  }

  private static func escaped(_ text: some StringProtocol) -> String {
    let escapes: [Character: String] = ["\\": "\\e", "-": "\\-", "'": "\\(aq", "~": "\\(ti"]
    return text.map { escapes[$0] ?? String($0) }.joined()
  }
}

/// What the process tells its caller.
enum ExitStatus: Int32 {
  case done = 0
  /// The answer is no: nothing matched, there is an error in the data, or there are changes.
  case no = 1
  /// Wrong usage, or unusable input.
  case failed = 2
}

/// One row of the table that drives parsing, help, the man page and completions.
struct Command: Sendable {
  let name: String
  let summary: String
  /// The arguments that must come first, such as `QUERY`.
  var operands: [String] = []
  /// How many of the last may be left out.
  var optionalOperandCount = 0
  /// Whether files may follow them.
  var takesFiles = true
  /// A paragraph for its own help.
  var details = ""
  /// The names that `--format` takes. The first is the default.
  var formats: [String] = []
  /// Its own flags. Those for input and output are added.
  var ownFlags: [Flag] = []
  let examples: [(line: String, purpose: String)]
  /// Whether it is a tool for installing, which the overview leaves out, and which reads no directory.
  var isAuxiliary = false
  let run: @Sendable (Session) throws -> ExitStatus

  var flags: [Flag] {
    let format = formats.isEmpty ? [] : [Flag.format(formats)]
    return ownFlags + (isAuxiliary ? [.help] : format + Flag.common)
  }

  var usage: String {
    let words = operands.dropLast(optionalOperandCount) + operands.suffix(optionalOperandCount).map { "[\($0)]" }
    return (["orgdir", name] + words + (takesFiles ? ["[FILE...]"] : [])).joined(separator: " ")
  }
}

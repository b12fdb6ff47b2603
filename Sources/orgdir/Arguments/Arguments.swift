/// A command line as it was typed, sorted into its parts.
struct Arguments {
  let command: Command
  var operands: [String] = []
  var files: [String] = []
  private var values: [String: [String]] = [:]

  init(command: Command) { self.command = command }

  /// Whether it reads a directory, and leaves it to the usual places to say which.
  var namesNoFile: Bool { command.takesFiles ? files.isEmpty : operands.isEmpty }

  /// The last value given for a flag.
  @inline(never) subscript(flag: Flag) -> String? { values[flag.name]?.last }

  @inline(never) func all(_ flag: Flag) -> [String] { values[flag.name] ?? [] }

  @inline(never) func has(_ flag: Flag) -> Bool { values[flag.name] != nil }

  mutating func add(_ value: String, for flag: Flag) { values[flag.name, default: []].append(value) }
}

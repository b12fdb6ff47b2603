import Directory

/// A command line that cannot be run.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  init(_ problem: String, _ remedy: String) { description = "\(problem)\n\(remedy)" }
}

/// A command line as it was typed, sorted into its parts.
struct Arguments {
  let command: Command
  var operands: [String] = []
  var files: [String] = []
  fileprivate var values: [String: [String]] = [:]

  /// The last value given for a flag.
  subscript(flag: Flag) -> String? { values[flag.name]?.last }

  func all(_ flag: Flag) -> [String] { values[flag.name] ?? [] }

  func has(_ flag: Flag) -> Bool { values[flag.name] != nil }
}

/// Reads a command line by the table of commands. Flags may stand anywhere, and `--` ends them.
struct Parser {
  enum Request {
    case version
    case help(Command?)
    case run(Arguments)
  }

  let commands: [Command]

  func parse(_ words: [String]) throws -> Request {
    let flagWords = words.prefix { $0 != "--" }
    if flagWords.contains("--version") { return .version }
    let wantsHelp = flagWords.contains("--help") || flagWords.contains("-h")
    guard let position = positionOfCommand(in: words) else {
      if wantsHelp { return .help(nil) }
      throw UsageError("a command is needed", "\n" + Help.overview.dropLast())
    }
    if words[position] == "help" { return .help(try words.dropFirst(position + 1).first.map(command)) }
    let command = try command(named: words[position])
    if wantsHelp { return .help(command) }

    var arguments = Arguments(command: command)
    var rest = (words[..<position] + words[(position + 1)...])[...]
    var positional: [String] = []
    while let word = rest.popFirst() {
      if word == "--" {
        positional += rest
        break
      }
      if Self.isFlag(word) { try readFlag(word, rest: &rest, into: &arguments) } else { positional.append(word) }
    }
    guard positional.count >= command.operands.count, command.takesFiles || positional.count == command.operands.count
    else {
      let missing = command.operands.dropFirst(positional.count)
      throw UsageError(
        missing.isEmpty
          ? "\(command.name) has too many arguments" : "\(command.name) needs \(missing.joined(separator: " and "))",
        "Usage: \(command.usage)")
    }
    (arguments.operands, arguments.files) = (
      Array(positional.prefix(command.operands.count)), Array(positional.dropFirst(command.operands.count))
    )
    return .run(arguments)
  }

  private static func isFlag(_ word: String) -> Bool { word.hasPrefix("-") && word != "-" }

  /// The first word that is neither a flag nor a flag's value.
  private func positionOfCommand(in words: [String]) -> Int? {
    var position = 0
    while position < words.count, Self.isFlag(words[position]) {
      let word = words[position]
      let flag = commands.lazy.flatMap(\.flags).first { word == "--\($0.name)" || word == $0.letter.map { "-\($0)" } }
      position += flag.map { Self.takesNext($0, words.dropFirst(position + 1).first) } == true ? 2 : 1
    }
    return position < words.count ? position : nil
  }

  /// `--color` alone means always.
  private static func takesNext(_ flag: Flag, _ next: String?) -> Bool {
    flag.value != nil && (flag.name != Flag.color.name || next.map(flag.choices.contains) == true)
  }

  private func command(named name: String) throws -> Command {
    if let command = commands.first(where: { $0.name == name }) { return command }
    let names = commands.filter { !$0.isAuxiliary }.map(\.name)
    throw UsageError(
      "there is no command \(Wording.quoted(name))",
      "\(Wording.suggestion(for: name, among: names))The commands are: \(names.joined(separator: ", "))")
  }

  private func readFlag(_ word: String, rest: inout ArraySlice<String>, into arguments: inout Arguments) throws {
    let isLong = word.hasPrefix("--")
    let name = isLong ? String(word.unicodeScalars.prefix { $0 != "=" }) : String(word.prefix(2))
    let tail = word.unicodeScalars.dropFirst(name.unicodeScalars.count)
    var value = tail.isEmpty ? nil : String(tail.first == "=" ? tail.dropFirst() : tail)
    let command = arguments.command
    guard let flag = command.flags.first(where: { name == "--\($0.name)" || name == $0.letter.map { "-\($0)" } }) else {
      let typed = isLong ? name : word
      let others = commands.filter { $0.flags.contains { "--\($0.name)" == name } }.map(\.name)
      let hint =
        others.isEmpty
        ? Wording.suggestion(for: typed, among: command.flags.map { "--\($0.name)" })
        : "It belongs to \(others.joined(separator: ", ")). "
      throw UsageError("\(command.name) has no flag \(typed)", "\(hint)See `orgdir \(command.name) --help`.")
    }
    if value == nil, Self.takesNext(flag, rest.first) {
      guard rest.first?.hasPrefix("--") == false else {
        throw UsageError("\(name) needs a value", "  \(flag.synopsis)  \(flag.explanation)")
      }
      value = rest.removeFirst()
    }
    if let value, flag.value == nil {
      throw UsageError("\(name) takes no value, but has \(Wording.quoted(value))", "Write it alone.")
    }
    if let value, !flag.choices.isEmpty, !flag.choices.contains(value) {
      throw UsageError(
        "\(name) cannot be \(Wording.quoted(value))",
        "\(Wording.suggestion(for: value, among: flag.choices))It can be: \(flag.choices.joined(separator: ", "))")
    }
    arguments.values[flag.name, default: []].append(value ?? "")
  }
}

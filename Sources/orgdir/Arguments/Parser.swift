import Directory

/// Reads a command line by the table of commands. Flags may stand anywhere, and `--` ends them.
struct Parser {
  enum Intent {
    case version
    case help(Command?)
    case run(Arguments)
  }

  let commands: [Command]

  func parse(_ words: [String]) throws -> Intent {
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
    return .run(try arguments(of: command, in: words[..<position] + words[(position + 1)...]))
  }

  private func arguments(of command: Command, in words: ArraySlice<String>) throws -> Arguments {
    var arguments = Arguments(command: command)
    var rest = words
    var positional: [String] = []
    while let word = rest.popFirst() {
      if word == "--" {
        positional += rest
        break
      }
      if Self.isFlag(word) { try readFlag(word, rest: &rest, into: &arguments) } else { positional.append(word) }
    }
    let missing = command.operands.dropLast(command.optionalOperandCount).dropFirst(positional.count)
    guard missing.isEmpty else {
      throw UsageError("\(command.name) needs \(missing.joined(separator: " and "))", "Usage: \(command.usage)")
    }
    arguments.operands = Array(positional.prefix(command.operands.count))
    arguments.files = Array(positional.dropFirst(command.operands.count))
    guard command.takesFiles || arguments.files.isEmpty else {
      throw UsageError("\(command.name) has too many arguments", "Usage: \(command.usage)")
    }
    return arguments
  }

  private static func isFlag(_ word: String) -> Bool { word.hasPrefix("-") && word != "-" }

  /// The first word that is neither a flag nor a flag's value.
  private func positionOfCommand(in words: [String]) -> Int? {
    var position = 0
    while position < words.count, Self.isFlag(words[position]) {
      let word = words[position]
      let flag = commands.lazy.flatMap(\.flags).first { $0.isSpelled(word) }
      position += 1
      if let flag, Self.takesNext(flag, words.dropFirst(position).first) { position += 1 }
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
    guard let flag = command.flags.first(where: { $0.isSpelled(name) }) else {
      throw unknownFlag(isLong ? name : word, of: command)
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
    arguments.add(value ?? "", for: flag)
  }

  private func unknownFlag(_ typed: String, of command: Command) -> UsageError {
    let owners = commands.filter { $0.flags.contains { "--\($0.name)" == typed } }.map(\.name)
    let hint =
      owners.isEmpty
      ? Wording.suggestion(for: typed, among: command.flags.map { "--\($0.name)" })
      : "It belongs to \(owners.joined(separator: ", ")). "
    return UsageError("\(command.name) has no flag \(typed)", "\(hint)See `orgdir \(command.name) --help`.")
  }
}

extension Flag {
  /// Whether the word is its long or short form, such as `--output` or `-o`.
  fileprivate func isSpelled(_ word: String) -> Bool { word == "--\(name)" || word == letter.map { "-\($0)" } }
}

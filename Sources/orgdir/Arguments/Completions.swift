/// Completion scripts, made from the table of commands.
enum Completions: String, CaseIterable {
  case bash, zsh, fish

  var script: String {
    let lines =
      switch self {
      case .bash: Self.bashLines
      case .zsh: Self.zshLines
      case .fish: Self.fishLines
      }
    return lines.joined(separator: "\n") + "\n"
  }

  private static var names: String { Program.commands.map(\.name).joined(separator: " ") }

  private static var bashLines: [String] {
    var lines = [
      "_orgdir() {", #"  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} words="#,
      #"  if [[ $word == = ]]; then word=; elif [[ $before == = ]]; then before=${COMP_WORDS[COMP_CWORD-2]}; fi"#,
      #"  case $COMP_CWORD:${COMP_WORDS[1]}:$before:$word in"#, "    1:*) words='\(names) --help --version' ;;",
    ]
    for command in Program.commands {
      lines += command.flags.filter { !$0.choices.isEmpty }.map {
        "    *:\(command.name):--\($0.name):*) words='\($0.choices.joined(separator: " "))' ;;"
      }
      lines.append(
        "    *:\(command.name):*:-*) words='\(command.flags.map { "--\($0.name)" }.joined(separator: " "))' ;;")
    }
    return lines + [
      "  esac", #"  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")"#, "}",
      "complete -o default -F _orgdir orgdir",
    ]
  }

  private static var zshLines: [String] {
    var lines = ["#compdef orgdir", "if (( CURRENT == 2 )); then", "  local -a names=("]
    lines += Program.commands.map { "    " + "\($0.name):\($0.summary)".quotedForShell }
    lines += [
      "  )", "  _describe command names", "  return", "fi", "shift words", "(( CURRENT-- ))", "case $words[1] in",
    ]
    for command in Program.commands {
      lines.append("  \(command.name)) _arguments \\")
      for flag in command.flags {
        let action = flag.takesFile ? "_files" : flag.choices.isEmpty ? " " : "(\(flag.choices.joined(separator: " ")))"
        let repeats = flag.repeats ? "*" : ""
        let name = "--" + flag.name + (flag.value == nil ? "" : "=")
        let value = flag.value.map { ":\($0):\(action)" } ?? ""
        lines.append("    " + "\(repeats)\(name)[\(flag.help)]\(value)".quotedForShell + " \\")
      }
      lines.append("    '*:file:_files' ;;")
    }
    return lines + ["esac"]
  }

  private static var fishLines: [String] {
    var lines: [String] = []
    for command in Program.commands {
      let summary = command.summary.quotedForShell
      lines.append("complete -c orgdir -f -n __fish_use_subcommand -a \(command.name) -d \(summary)")
      for flag in command.flags {
        var line = "complete -c orgdir -n '__fish_seen_subcommand_from \(command.name)' -l \(flag.name)"
        if let letter = flag.letter { line += " -s \(letter)" }
        let choices = flag.choices.joined(separator: " ").quotedForShell
        if flag.value != nil { line += flag.takesFile ? " -r" : " -x -a " + choices }
        lines.append(line + " -d " + flag.help.quotedForShell)
      }
    }
    return lines
  }
}

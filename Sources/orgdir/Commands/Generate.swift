import Directory

extension Command {
  static let generate = Command(
    name: "generate", summary: "Write the man page or a shell's completions", operands: ["WHAT"], takesFiles: false,
    details: "WHAT is man, bash, zsh or fish.",
    examples: [("orgdir generate bash", "Completions for bash")], isAuxiliary: true
  ) { session in
    let what = session.arguments.operands[0]
    guard let text = what == "man" ? ManPage.text : Completions(rawValue: what)?.script else {
      throw UsageError("cannot generate \(Wording.quoted(what))", "It can be: man, bash, zsh, fish")
    }
    try session.emit { $0.write(text) }
    return .done
  }
}

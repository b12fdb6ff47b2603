/// Reads and spells the lines of a plan.
enum PlanSyntax {
  private struct Word {
    var text = ""
    /// What came before the first `=` outside quotes.
    var field: String?
    var isQuoted = false

    /// A word of the language, which a quoted one never is.
    var keyword: String? { isQuoted || field != nil ? nil : text.lowercased() }
  }

  private static let forms = [
    "move": "move [team] NODE to NODE", "merge": "merge NODE into NODE", "remove": "remove [team] NODE",
    "add": "add department|person|vacancy NAME to NODE FIELD=VALUE", "set": "set NODE FIELD=VALUE",
  ]

  /// Returns nil for a blank line or a comment.
  static func action(in line: String) -> Plan.Step.Action? {
    do throws(StepFault) {
      let words = try words(in: line)
      return words.isEmpty ? nil : try action(of: words)
    } catch {
      return .unreadable(error.reason)
    }
  }

  private static func action(of words: [Word]) throws(StepFault) -> Plan.Step.Action {
    let verb = words[0].keyword ?? ""
    guard let form = forms[verb] else {
      throw StepFault("\(Wording.quoted(words[0].text)) is no step; start with move, merge, add, set or remove")
    }
    let plain = Array(words.prefix { $0.field == nil }.dropFirst())
    let rest = words.dropFirst(plain.count + 1)
    let settings = rest.compactMap { word in word.field.map { (field: $0, value: word.text) } }
    let misfit = StepFault("the form is `\(form)`, with double quotes around whatever has spaces in it")
    guard settings.count == rest.count, settings.isEmpty || verb == "add" || verb == "set" else { throw misfit }

    switch (verb, plain.count) {
    case ("move", 3) where plain[1].keyword == "to": return .move(plain[0].text, to: plain[2].text)
    case ("move", 4) where plain[0].keyword == "team" && plain[2].keyword == "to":
      return .moveTeam(plain[1].text, to: plain[3].text)
    case ("merge", 3) where plain[1].keyword == "into": return .merge(plain[0].text, into: plain[2].text)
    case ("remove", 1): return .remove(plain[0].text)
    case ("remove", 2) where plain[0].keyword == "team": return .removeTeam(plain[1].text)
    case ("set", 1) where !settings.isEmpty: return .set(plain[0].text, settings: settings)
    case ("add", let count) where count == 2 || (count == 4 && plain[2].keyword == "to"):
      guard let newcomer = plain[0].keyword.flatMap(Plan.Step.Newcomer.init) else { throw misfit }
      return .add(newcomer, name: plain[1].text, to: plain.dropFirst(3).first?.text, settings: settings)
    default: throw misfit
    }
  }

  /// Inside quotes, a quote is written twice. Word processors make curly ones, which will do too.
  private static func words(in line: String) throws(StepFault) -> [Word] {
    var words: [Word] = []
    var word: Word?
    var closers: [Unicode.Scalar] = []
    var rest = line.unicodeScalars[...]
    while let scalar = rest.popFirst() {
      if closers.contains(scalar) {
        if scalar == "\"", rest.first == "\"" {
          word?.text.unicodeScalars.append(rest.removeFirst())
        } else {
          closers = []
        }
      } else if !closers.isEmpty {
        word?.text.unicodeScalars.append(scalar)
      } else if scalar.properties.isWhitespace || scalar == "\u{FEFF}" {
        if let word { words.append(word) }
        word = nil
      } else if scalar == "#", word == nil {
        break
      } else {
        if word == nil { word = Word() }
        if "\"“„".unicodeScalars.contains(scalar) {
          closers = scalar == "\"" ? ["\""] : ["”", "“"]
          word?.isQuoted = true
        } else if scalar == "=", word?.field == nil {
          word = Word(field: word?.text)
        } else {
          word?.text.unicodeScalars.append(scalar)
        }
      }
    }
    guard closers.isEmpty else { throw StepFault("a quote is never closed") }
    return words + [word].compactMap { $0 }
  }
}

import Directory
import Platform

extension TextStyle {
  /// The style for a terminal, or for a pipe or file if that is nil. `color` is `always`, `never`, or anything for
  /// auto.
  init(for terminal: File?, color: String?, isASCII: Bool) {
    self.init()
    self.isASCII = isASCII
    width = terminal?.terminalSize?.columns
    let isWanted =
      terminal != nil && Process.variable("NO_COLOR")?.isEmpty != false && Process.variable("TERM") != "dumb"
    guard color == "always" || (color != "never" && isWanted) else { return }
    setCodes(end: "\u{1B}[0m") { tone in
      switch tone {
      case .strong: "\u{1B}[1m"
      case .dim: "\u{1B}[2m"
      case .match: "\u{1B}[1;4;36m"
      case .good: "\u{1B}[32m"
      case .bad: "\u{1B}[31m"
      case .caution: "\u{1B}[33m"
      }
    }
  }
}

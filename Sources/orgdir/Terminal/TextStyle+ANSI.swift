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
    isColored = color == "always" || (color != "never" && isWanted)
  }
}

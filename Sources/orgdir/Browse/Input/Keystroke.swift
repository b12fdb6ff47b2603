/// Something that the user did at the terminal. Places count from 0, at the top left.
enum Keystroke: Equatable, Sendable {
  case text(Unicode.Scalar)
  /// A character that was pasted, and so is never a command.
  case pasted(Unicode.Scalar)
  /// A letter with Ctrl held, in lower case.
  case control(Unicode.Scalar)
  case up, down, left, right, pageUp, pageDown, home, end
  case enter, tab, escape, backspace, delete
  case click(column: Int, line: Int)
  /// One notch of the wheel: -1 is up and 1 is down.
  case wheel(Int, column: Int, line: Int)
}

#if canImport(Glibc)
  import Glibc
#else
  import Darwin
#endif

extension File {
  /// The size of the terminal that this is, if it is one.
  package var terminalSize: (columns: Int, rows: Int)? {
    var size = winsize()
    guard ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return nil }
    return (Int(size.ws_col), Int(size.ws_row))
  }
}

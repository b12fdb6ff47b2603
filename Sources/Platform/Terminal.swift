import Libc

/// The process's own terminal, wherever standard input and output lead.
package final class Terminal {
  package let file: File
  /// The settings to go back to, while it is raw.
  private var saved: termios?

  /// Returns nil if the process has no terminal.
  package init?() {
    guard let descriptor = try? checked({ open("/dev/tty", O_RDWR | O_CLOEXEC) }) else { return nil }
    file = File(descriptor: descriptor)
  }

  deinit {
    restore()
    file.close()
  }

  /// Stops the process for as long as it is a background job.
  package func waitForForeground() { _ = try? checked { tcdrain(file.descriptor) } }

  /// Has each key delivered at once and unechoed, Ctrl-C and Ctrl-Z included.
  package func makeRaw() throws(SystemFailure) {
    var settings = termios()
    try checked { tcgetattr(file.descriptor, &settings) }
    saved = saved ?? settings
    cfmakeraw(&settings)
    try checked { tcsetattr(file.descriptor, TCSANOW, &settings) }
  }

  /// Undoes `makeRaw`, and drops unread input, so that no mouse report reaches the shell.
  package func restore() {
    guard var settings = saved else { return }
    saved = nil
    _ = try? checked { tcsetattr(file.descriptor, TCSAFLUSH, &settings) }
  }

  /// Reads a line that is not shown. Returns nil if the user gives up, as with Ctrl-C.
  package func askSecretly(_ question: String) -> String? {
    guard (try? makeRaw()) != nil, (try? file.write(question)) != nil else { return nil }
    defer {
      restore()
      try? file.write("\n")
    }
    let interrupt: Unicode.Scalar = "\u{3}"
    let endOfInput: Unicode.Scalar = "\u{4}"
    let backspace: Unicode.Scalar = "\u{8}"
    let delete: Unicode.Scalar = "\u{7F}"
    let eraseLine: Unicode.Scalar = "\u{15}"
    var typed: [UInt8] = []
    while case let keys = file.readSome(), !keys.isEmpty {
      for key in keys {
        switch Unicode.Scalar(key) {
        case "\r", "\n": return String(decoding: typed, as: UTF8.self)
        case interrupt, endOfInput: return nil
        case delete, backspace: typed = Array(String(decoding: typed, as: UTF8.self).dropLast().utf8)
        case eraseLine: typed = []
        default: typed.append(key)
        }
      }
    }
    return nil
  }

  /// Waits for input, for the bell, or for the time to pass. Returns what was typed, or nil if the terminal is gone.
  package func read(orWakeOn bell: Bell, milliseconds: Int?) -> [UInt8]? {
    var watched = [file, bell.reader].map { pollfd(fd: $0.descriptor, events: Int16(POLLIN), revents: 0) }
    guard (try? checked { poll(&watched, 2, Int32(clamping: milliseconds ?? -1)) }) != nil else { return nil }
    guard watched[0].revents != 0 else { return [] }
    let bytes = file.readSome()
    return bytes.isEmpty ? nil : bytes
  }
}

extension File {
  /// The size of the terminal that this is, if it is one.
  package var terminalSize: (columns: Int, rows: Int)? {
    var size = winsize()
    guard ioctl(descriptor, UInt(TIOCGWINSZ), &size) == 0, size.ws_col > 0 else { return nil }
    return (Int(size.ws_col), Int(size.ws_row))
  }

  /// What one read gives: nothing at the end or on a failure.
  func readSome() -> [UInt8] {
    [UInt8](unsafeUninitializedCapacity: 4096) { buffer, count in
      count = buffer.baseAddress.flatMap { try? read(into: $0, count: 4096) } ?? 0
    }
  }
}

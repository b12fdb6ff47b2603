import Platform

/// Runs a browser on the terminal, and leaves the terminal as it was however that ends.
final class Screen {
  let terminal: Terminal
  private let bell: Bell
  private var decoder = KeyDecoder()
  /// When to stop waiting for the rest of an escape sequence.
  private var deadline = ContinuousClock.now
  /// What the terminal shows, if that is known.
  private var shown: Frame?

  /// The alternate screen, no wrapping, mouse buttons in SGR form, and bracketed paste.
  private static let opening = "\u{1B}[?1049h\u{1B}[?7l\u{1B}[?1000h\u{1B}[?1006h\u{1B}[?2004h"
  private static let closing = "\u{1B}[?2004l\u{1B}[?1006l\u{1B}[?1000l\u{1B}[?7h\u{1B}[0m\u{1B}[?25h\u{1B}[?1049l"

  /// Throws if nobody is there to press keys.
  init() throws {
    let isAttended = [File.standardInput, .standardOutput, .standardError].contains(where: \.isTerminal)
    guard isAttended, Process.variable("TERM") != "dumb", let terminal = Terminal() else {
      throw UsageError("browse needs a terminal", "To print the tree, run `orgdir show`.")
    }
    self.terminal = terminal
    bell = try Bell()
  }

  var size: (columns: Int, rows: Int) {
    let size = terminal.file.terminalSize ?? (80, 24)
    return (min(size.columns, 2000), size.rows > 0 ? min(size.rows, 1000) : 24)
  }

  /// Returns when the user chooses or leaves, or the terminal goes away.
  func run(_ browser: inout Browser, watching watch: FileWatch?) throws {
    let workers = Workers(bell: bell)
    watch?.start { workers.post { $0.needsReload = true } }
    defer { leave() }
    try enter(&browser)
    while browser.ending == nil {
      let frame = browser.frame
      try terminal.file.write(frame.update(from: shown))
      shown = frame
      workers.start(exchange(&browser.jobs, with: []))

      guard let keys = nextKeys() else { return }
      for signal in bell.answer() { try answer(signal, &browser) }
      // Keys go first, as they were pressed at the frame that showed before these outcomes.
      for key in keys where browser.ending == nil {
        switch key {
        case .control("c"): try answer(.interrupt, &browser)
        case .control("z"): try suspend(&browser, withJob: true)
        case .control("l"): shown = nil
        default: browser.press(key)
        }
      }
      for outcome in workers.takeOutcomes() where browser.ending == nil { browser.take(outcome) }
    }
  }

  /// Waits until something happens. Returns nil if the terminal is gone.
  private func nextKeys() -> [Keystroke]? {
    let wait = decoder.isWaiting ? max(0, Int((deadline - .now) / .milliseconds(1)) + 1) : nil
    guard let bytes = terminal.read(orWakeOn: bell, milliseconds: wait) else { return nil }
    guard !bytes.isEmpty else { return .now >= deadline ? decoder.flush() : [] }
    let keys = decoder.keys(from: bytes)
    deadline = .now + decoder.patience
    return keys
  }

  private func answer(_ signal: Signal, _ browser: inout Browser) throws {
    switch signal {
    case .resized:
      shown = nil
      browser.resize(to: size)
    case .continued: try enter(&browser)
    case .stop: try suspend(&browser, withJob: false)
    case .interrupt, .terminate, .hangUp, .quit:
      leave()
      signal.endProcess()
    }
  }

  private func suspend(_ browser: inout Browser, withJob: Bool) throws {
    // Inside `$(…)` a shell cannot bring a stopped command back, and says so by having the signal ignored.
    guard bell.heeded.contains(.stop) else {
      browser.notice = "The shell does not allow suspending here"
      return
    }
    leave()
    Signal.stop.deliver(toJob: withJob)
    try enter(&browser)
  }

  private func enter(_ browser: inout Browser) throws {
    // In the background this waits for `fg`, and until then a signal must still be able to end the process.
    terminal.waitForForeground()
    bell.catchSignals()
    try terminal.makeRaw()
    try terminal.file.write(Self.opening)
    try answer(.resized, &browser)
  }

  private func leave() {
    try? terminal.file.write(Self.closing)
    terminal.restore()
    bell.releaseSignals()
  }
}

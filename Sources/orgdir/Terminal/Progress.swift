import Directory
import Platform
import Synchronization

/// A line on standard error that says what a long run is doing. It appears after a second, and only on a terminal.
enum Progress {
  private struct State {
    var step: String?
    var isStarted = false
    var isShown = false
  }

  private static let state = Mutex(State())

  /// Says what is being done from now on.
  static func report(_ step: String) {
    guard File.standardError.isTerminal, Process.variable("TERM") != "dumb" else { return }
    let isFirst = state.withLock { state in
      let isFirst = !state.isStarted
      state.step = step
      state.isStarted = true
      return isFirst
    }
    if isFirst { _ = Worker { tick(since: .now) } }
  }

  /// Takes the line away, until the next report.
  static func clear() {
    state.withLock { state in
      if state.isShown { try? File.standardError.write("\r\u{1B}[K") }
      state.step = nil
      state.isShown = false
    }
  }

  private static func tick(since start: ContinuousClock.Instant) {
    Worker.sleep(milliseconds: 1000)
    while true {
      state.withLock { state in
        guard let step = state.step else { return }
        let width = (File.standardError.terminalSize?.columns ?? 80) - 12
        try? File.standardError.write(
          "\r\(DisplayWidth.cut(step, to: width)) (\((.now - start).components.seconds) s)\u{1B}[K")
        state.isShown = true
      }
      Worker.sleep(milliseconds: 250)
    }
  }
}

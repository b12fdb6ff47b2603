import Libc
import Synchronization

/// The signals that a full-screen program has to answer.
package enum Signal: CaseIterable, Sendable {
  case resized, continued, stop, interrupt, terminate, hangUp, quit

  fileprivate var number: Int32 {
    switch self {
    case .resized: SIGWINCH
    case .continued: SIGCONT
    case .stop: SIGTSTP
    case .interrupt: SIGINT
    case .terminate: SIGTERM
    case .hangUp: SIGHUP
    case .quit: SIGQUIT
    }
  }

  /// Lets the signal do what it does by default, to this process or to the whole job that it is a part of.
  package func deliver(toJob: Bool = false) {
    signal(number, SIG_DFL)
    kill(toJob ? 0 : getpid(), number)
  }

  /// Ends the process so that its parent sees this signal as the cause.
  package func endProcess() -> Never {
    deliver()
    _exit(128 + number)
  }
}

/// Where the signal handler writes, since it can capture nothing.
private let signalPipe = Atomic<Int32>(-1)

/// A pipe by which signals and other threads wake a thread that waits for the terminal. It lasts as long as the
/// process.
package struct Bell: Sendable {
  let reader: File
  private let writer: Int32
  /// The signals that the parent process did not ask to have ignored, as `nohup` and `$(…)` do.
  package let heeded: [Signal]

  package init() throws(SystemFailure) {
    var ends: [Int32] = [-1, -1]
    try checked { pipe(&ends) }
    for end in ends {
      try checked { fcntl(end, F_SETFL, O_NONBLOCK) }
      try checked { fcntl(end, F_SETFD, FD_CLOEXEC) }
    }
    reader = File(descriptor: ends[0])
    writer = ends[1]
    heeded = Signal.allCases.filter {
      let before = signal($0.number, SIG_IGN)
      signal($0.number, before)
      let wasIgnored = unsafeBitCast(before, to: Int.self) == unsafeBitCast(SIG_IGN as sig_t?, to: Int.self)
      return $0 == .resized || !wasIgnored
    }
  }

  /// Has signals ring the bell, and do nothing else.
  package func catchSignals() {
    signalPipe.store(writer, ordering: .relaxed)
    for caught in heeded {
      signal(caught.number) { number in
        var byte = UInt8(truncatingIfNeeded: number)
        var failure = errno
        _ = write(signalPipe.load(ordering: .relaxed), &byte, 1)
        swap(&errno, &failure)
      }
    }
  }

  /// Gives signals their usual effects again.
  package func releaseSignals() { for caught in heeded { signal(caught.number, SIG_DFL) } }

  package func ring() {
    var byte: UInt8 = 0
    _ = write(writer, &byte, 1)
  }

  /// Silences the bell, and returns the signals that rang it.
  package func answer() -> [Signal] {
    let numbers = reader.readSome()
    return heeded.filter { numbers.contains(UInt8($0.number)) }
  }
}

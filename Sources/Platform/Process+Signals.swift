import Libc

/// The name of the file that is being written, if one is. Signal handlers can reach only globals.
private nonisolated(unsafe) var unfinishedFile: UnsafePointer<CChar>?

/// What the Swift runtime, or a C library, has last said to C's `stderr`.
private nonisolated(unsafe) let heldMessages = UnsafeMutablePointer<CChar>.allocate(capacity: heldSize + 1)
private let heldSize = 4096

extension Process {
  /// Makes a closed pipe or a file-size limit a failed write, not the end of the process.
  package static func surviveFailedWrites() {
    signal(SIGPIPE, SIG_IGN)
    signal(SIGXFSZ, SIG_IGN)
  }

  /// Runs `work`, and then removes a file, even if the process is interrupted meanwhile.
  static func removing(_ name: [CChar], after work: () throws -> Void) rethrows {
    try name.withUnsafeBufferPointer { pointer in
      unfinishedFile = pointer.baseAddress
      let earlier = [SIGINT, SIGTERM, SIGHUP, SIGQUIT].map { number in
        let handler = signal(number) { number in
          if let unfinishedFile { unlink(unfinishedFile) }
          signal(number, SIG_DFL)
          raise(number)
        }
        // Under nohup, it must stay ignored.
        if unsafeBitCast(handler, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) { signal(number, SIG_IGN) }
        return (number, handler)
      }
      defer {
        unlink(name)
        for (number, handler) in earlier { signal(number, handler) }
        unfinishedFile = nil
      }
      try work()
    }
  }

  /// Swift traps when it cannot allocate. That is told from any other crash by the error that `malloc` has left,
  /// or by what the runtime says.
  package static func reportLackOfMemory() {
    holdRuntimeMessages()
    for number in [SIGABRT, SIGILL, SIGTRAP, SIGSEGV] {
      signal(number) { number in
        let isOutOfMemory = errno == ENOMEM || strstr(heldMessages, "failed to allocate") != nil
        if let unfinishedFile { unlink(unfinishedFile) }
        if isOutOfMemory {
          let message: StaticString =
            "orgdir: out of memory\nFree some, raise the limit on it, or export a part of the directory.\n"
          _ = write(STDERR_FILENO, message.utf8Start, message.utf8CodeUnitCount)
          _exit(2)
        }
        _ = write(STDERR_FILENO, heldMessages, strlen(heldMessages))
        signal(number, SIG_DFL)
        raise(number)
      }
    }
  }

  /// The runtime says "Fatal error" before it traps. That is kept back until the cause is known.
  private static func holdRuntimeMessages() {
    heldMessages.initialize(repeating: 0, count: heldSize + 1)
    #if canImport(Glibc)
      guard let stream = fmemopen(heldMessages, heldSize, "w"), let slot = dlsym(dlopen(nil, RTLD_NOW), "stderr") else {
        return
      }
      setvbuf(stream, nil, _IONBF, 0)
      slot.storeBytes(of: stream, as: UnsafeMutablePointer<FILE>.self)
    #endif
  }
}

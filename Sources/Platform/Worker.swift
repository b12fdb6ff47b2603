import Libc

/// A thread. Dispatch waits for ever where none can start, and this says so.
package struct Worker {
  private final class Job {
    let run: @Sendable () -> Void

    init(_ run: @escaping @Sendable () -> Void) { self.run = run }
  }

  private let thread: pthread_t

  /// Those that this process may run on.
  static let processorCount: Int = {
    #if canImport(Glibc)
      var mask = [UInt64](repeating: 0, count: 16)
      let ask = dlsym(dlopen(nil, RTLD_NOW), "sched_getaffinity").map {
        unsafeBitCast($0, to: (@convention(c) (pid_t, Int, UnsafeMutableRawPointer) -> Int32).self)
      }
      if ask?(0, mask.count * MemoryLayout<UInt64>.size, &mask) == 0 {
        return max(1, mask.reduce(0) { $0 + $1.nonzeroBitCount })
      }
    #endif
    return max(1, sysconf(Int32(_SC_NPROCESSORS_ONLN)))
  }()

  /// Returns nil if the system refuses another thread.
  package init?(running work: @escaping @Sendable () -> Void) {
    let job = Unmanaged.passRetained(Job(work))
    #if canImport(Glibc)
      var thread = pthread_t()
    #else
      var thread: pthread_t!
    #endif
    let status = pthread_create(
      &thread, nil,
      { pointer in
        Unmanaged<Job>.fromOpaque((pointer as UnsafeMutableRawPointer?).unsafelyUnwrapped).takeRetainedValue().run()
        return nil
      }, job.toOpaque())
    guard status == 0 else {
      job.release()
      return nil
    }
    self.thread = thread
  }

  package func join() { pthread_join(thread, nil) }

  package static func sleep(milliseconds: Int) { usleep(useconds_t(milliseconds * 1000)) }
}

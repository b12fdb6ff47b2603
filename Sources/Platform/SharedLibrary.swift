import Libc

/// A C library that is loaded when it is first needed, so that a program starts, and builds, without it.
package struct SharedLibrary: @unchecked Sendable {
  /// The library, or one of its functions, is not on this machine.
  package struct Absence: Error {}

  private let handle: UnsafeMutableRawPointer

  /// Loads the first of these files that is there. It stays loaded.
  package init(_ names: String...) throws(Absence) {
    guard let handle = names.lazy.compactMap({ dlopen($0, RTLD_LAZY) }).first else { throw Absence() }
    self.handle = handle
  }

  /// A function of the library, or of one that it links, as the `@convention(c)` type that its header gives it.
  package func callAsFunction<Function>(_ name: String) throws(Absence) -> Function {
    guard let symbol = dlsym(handle, name) else { throw Absence() }
    return unsafeBitCast(symbol, to: Function.self)
  }
}

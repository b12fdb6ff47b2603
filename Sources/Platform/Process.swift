import Libc

/// The running program.
package enum Process {
  package static func variable(_ name: String) -> String? { getenv(name).map { String(cString: $0) } }

  /// Ends at once, without freeing what the system is about to take back anyway.
  package static func end(status: Int32) -> Never { exit(status) }

  /// The words after the program's name. They may name files, in any bytes.
  package static var arguments: [String] {
    (0..<Int(CommandLine.argc)).dropFirst().compactMap { CommandLine.unsafeArgv[$0].map { FileName.text(of: $0) } }
  }
}

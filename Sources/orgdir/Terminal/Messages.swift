import Directory
import Platform

/// Everything that is not data goes to standard error, with no control characters from the data in it.
enum Messages {
  static func say(_ prefix: String, _ text: String) {
    Progress.clear()
    let lines = text.utf8.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map {
      String(decoding: $0, as: UTF8.self).printable
    }
    try? File.standardError.write(prefix + lines.joined(separator: "\n") + "\n")
  }

  /// Says one line.
  @inline(never) static func note(_ text: String) { say("orgdir: ", text.printable) }
}

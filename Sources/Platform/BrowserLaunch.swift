import Libc

/// Opens an address that holds a secret in the user's browser. Other users can read a program's arguments, so the
/// browser is given a file that leads there, which they cannot read.
package final class BrowserLaunch {
  private let path: String

  #if canImport(Glibc)
    private static let opener = "xdg-open"
  #else
    private static let opener = "open"
  #endif

  /// The address must need no escaping in HTML.
  package init(opening address: String) throws {
    let folder = Process.variable("XDG_RUNTIME_DIR") ?? Process.variable("TMPDIR") ?? "/tmp"
    let path = "\(folder)/orgdir-\(String(UInt64.random(in: 0 ... .max), radix: 36)).html"
    let file = File(descriptor: try checked { open(FileName.bytes(of: path), O_WRONLY | O_CREAT | O_EXCL, 0o600) })
    self.path = path
    defer { file.close() }
    try file.write(#"<!DOCTYPE html><title>orgdir</title><meta http-equiv="refresh" content="0;url=\#(address)">"#)

    // In a session of its own, the browser outlives Ctrl-C.
    let script = #"command -v "$0" >/dev/null && { $(command -v setsid) "$0" "$1" </dev/null >/dev/null 2>&1 & }"#
    let words = ["sh", "-c", script, Self.opener, path].map { strdup(FileName.bytes(of: $0)) }
    defer { for word in words { free(word) } }
    var child: pid_t = 0
    var status: Int32 = 0
    let failure = posix_spawnp(&child, "sh", nil, nil, words + [nil], environ)
    guard failure == 0 else { throw SystemFailure(code: failure) }
    try checked { waitpid(child, &status, 0) }
    guard status == 0 else { throw SystemFailure(code: ENOENT) }
  }

  deinit { unlink(FileName.bytes(of: path)) }
}

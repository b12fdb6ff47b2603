import Directory
import Synchronization

@testable import orgdir

/// A browser with no terminal and no threads. Its jobs run when the test says, and its file can be rewritten.
final class BrowseDriver {
  static let company = """
    kind,id,pid,name,title,manager,site,email
    department,1,,Acme,,,,
    department,2,1,Lab,,,,
    department,3,2,Optics,,,,
    department,4,1,Sales,,,,
    person,10,1,Dana,Chief,,Leeds,dana@acme.example
    person,11,2,Bo,Lead,10,Lyon,
    person,12,3,Alice Moreau,Engineer,11,Lyon,
    person,13,4,Alice Okafor,Seller,10,Leeds,

    """

  private final class Disk: Sendable { let text = Mutex("") }

  private let disk = Disk()
  var browser: Browser

  init(_ text: String = company, columns: Int = 50, rows: Int = 12, configure: (inout Source) throws -> Void = { _ in })
    throws
  {
    disk.text.withLock { $0 = text }
    let read: @Sendable () throws -> Organization = { [disk] in
      try Organization(reading: [.bytes(disk.text.withLock { $0 }.utf8, name: "org.csv")])
    }
    var source = Source(read: read)
    try configure(&source)
    browser = try Browser(try read(), source: source, size: (columns, rows))
  }

  /// Presses the keys that a terminal would send as these bytes, and leaves the jobs waiting.
  func press(_ bytes: String) {
    var decoder = KeyDecoder()
    for key in decoder.keys(from: Array(bytes.utf8)) + decoder.flush() { browser.press(key) }
  }

  func finishJobs() { while !browser.jobs.isEmpty { browser.take(browser.jobs.removeFirst().run()) } }

  /// Presses each group of keys, and lets the jobs finish before the next.
  func send(_ groups: String...) {
    for group in groups {
      press(group)
      finishJobs()
    }
  }

  func save(_ text: String) {
    disk.text.withLock { $0 = text }
    browser.take { $0.needsReload = true }
  }

  /// The window's lines, with the spaces that pad them squeezed.
  var lines: [String] { browser.frame.lines.map { $0.replacing(/\ +$/, with: "").replacing(/\ +\[/, with: " [") } }
  var tree: String { lines.dropFirst().dropLast().filter { !$0.isEmpty }.joined(separator: "\n") }
  var status: String { lines.last ?? "" }
  var selected: String? { browser.pane.selected.map { browser.pane.arrangement.record($0).name } }
  var names: [String] { browser.pane.rows.map { browser.pane.arrangement.record(Int($0)).name } }

  var choice: String? {
    guard case .chose(let row) = browser.ending else { return nil }
    return browser.source.choice.text(row: row, in: browser.pane.arrangement)
  }
}

// Adds a forest of 3 roots, 3 children each and 14 levels to an outline, and expands it all.
// Run with: swift run -c release outline-benchmark

import Foundation
import TreeOutline

struct Entry: Identifiable {
  let id: Int
  let title: String
}

/// Prints how long the work takes.
func measure<Result>(_ label: String, _ work: () throws -> Result) rethrows -> Result {
  let start = ContinuousClock.now
  let result = try work()
  print(label, String(format: "%.3f s", (.now - start) / .seconds(1)))
  return result
}

/// The most memory that the process has held, in millions of bytes.
func peakMegabytes() -> Int {
  var usage = rusage()
  #if os(Linux)
    getrusage(RUSAGE_SELF.rawValue, &usage)
    return usage.ru_maxrss * 1024 / 1_000_000
  #else
    getrusage(RUSAGE_SELF, &usage)
    return usage.ru_maxrss / 1_000_000
  #endif
}

func run() throws {
  let count = 7_174_452
  var outline = Outline<Entry>()
  _ = try measure("add        ") {
    try outline.edit { batch in
      // Ids count level by level, so the children of p are 3p + 3 to 3p + 5. They are added by their parent's id.
      for first in stride(from: 0, to: count, by: 3) {
        let siblings = (first..<first + 3).map { Entry(id: $0, title: String($0)) }
        try batch.append(contentsOf: siblings, to: first == 0 ? nil : first / 3 - 1)
      }
    }
  }
  let changes = measure("expand all ") { outline.expandAll() }
  print("peak memory", peakMegabytes(), "MB")
  print("rows       ", outline.rows.count)
  guard outline.rows.count == count, changes.inserted.count == count - 3, outline.rows.last?.depth == 13 else {
    print("The rows are not those of the forest.")
    exit(1)
  }
}

try run()

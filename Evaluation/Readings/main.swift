// Prints every reading that a wide search finds, for fit.py. Requests and replies are lines of cells with tabs between
// them, and the first cell says what the line is.

import Directory

struct Request {
  var files: [Input] = []
  var hierarchy: Hierarchy?
  /// The rows to look for, as `Ancestor > Name`. A leading `… > ` stands for any ancestors.
  var wanted: [String] = []
}

func say(_ cells: CustomStringConvertible...) { print(cells.map(\.description.printable).joined(separator: "\t")) }

func describe(_ organization: Organization, for request: Request) throws {
  let rows = try organization.everyone().listing(Selection(hierarchy: request.hierarchy))
  let paths = rows.map { Array(($0.path.map(\.name) + [$0.node.name]).joined(separator: " > ").utf8) }
  say("count", "people", rows.count { $0.node.kind == .person })
  say("count", "departments", rows.count { $0.node.kind == .department })
  say("count", "nodes", paths.count)
  say("count", "roots", rows.count { $0.depth == 0 })
  say("count", "depth", rows.map(\.depth).max() ?? 0)
  for wanted in request.wanted {
    let whole = Array(wanted.trimmingPrefix("… > ").utf8)
    let ending = wanted.hasPrefix("…") ? Array(wanted.dropFirst().utf8) : nil
    let isFound = paths.contains { path in path == whole || ending.map { path.suffix($0.count) == $0[...] } == true }
    if isFound { say("found", wanted) }
  }
}

func answer(_ request: Request) {
  say("case")
  let ranking = try? Ranking(of: request.files, joining: [], mapping: Mapping(), breadth: .wide) { _ in }
  for reading in ranking?.readings ?? [] {
    say("reading")
    for (key, value) in reading.settings { say("setting", key, value) }
    for (weight, value) in reading.evidence.terms { say("feature", weight.name, value) }
    // A reading that is refused has no counts, and so is wrong.
    try? describe(try Organization(reading, on: .today), for: request)
  }
}

var request = Request()
while let line = readLine() {
  let value = String(line.drop { $0 != "\t" }.dropFirst())
  switch line.prefix(while: { $0 != "\t" }) {
  case "file": request.files.append(.file(value))
  case "by": request.hierarchy = Hierarchy(rawValue: value)
  case "has": request.wanted.append(value)
  default:
    answer(request)
    request = Request()
  }
}

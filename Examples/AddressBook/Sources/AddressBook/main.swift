// A small address book: swift run AddressBook FILE [QUERY]

import Directory
import Foundation
import TreeOutline

/// What a screen of details would show.
func printCard(of person: Node) {
  print("\n\(person.name), \(person.title ?? "no title")")
  let facts = [
    ("E-mail", person.email), ("Site", person[field: "site"]), ("Manager", person.manager?.name),
    ("Team", person.reports.isEmpty ? nil : person.reports.map(\.name).joined(separator: ", ")),
  ]
  for case (let label, let value?) in facts { print("  \(label): \(value)") }
}

func run(file: String, query: String?) throws {
  let organization = try Organization(reading: [.file(file)]) { progress in
    try Task.checkCancellation()
    print("\(Int(progress.fraction * 100))% \(progress.stage)")
  }
  let listing = try organization.listing(Selection(query: query))
  let outline = try listing.outline(expandLevel: query == nil ? 1 : .max)
  for row in outline.rows { print(String(repeating: "  ", count: row.depth) + row.item.name) }
  guard query != nil else { return }

  let matches = listing.items.filter { $0.isMatch && $0.kind == .person }
  for person in matches.compactMap({ organization.person(id: $0.nodeID) }) { printCard(of: person) }
  print("\nTo keep as favourites:", String(decoding: try JSONEncoder().encode(matches), as: UTF8.self))
}

let arguments = CommandLine.arguments.dropFirst()
do {
  try run(file: arguments.first ?? "org.xml", query: arguments.dropFirst().first)
} catch {
  print(error)
  exit(1)
}

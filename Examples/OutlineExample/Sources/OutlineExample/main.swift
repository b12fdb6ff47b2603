// The code of docs/outline.md, with each result that the page shows checked.

import TreeOutline

struct Unit: Identifiable, Equatable {
  let id: String
  var parent: String?
}

let units = [
  Unit(id: "Acme"), Unit(id: "R&D", parent: "Acme"), Unit(id: "Platform", parent: "R&D"),
  Unit(id: "Sales", parent: "Acme"),
]
var outline = try Outline(units, parent: \.parent, expandLevel: 1)
check(outline.rows.map(\.id), is: ["Acme", "R&D", "Sales"])
check(outline.rows.map(\.depth), is: [0, 1, 1])
check(outline.rows.map(\.isGroup), is: [true, true, false])

let opened = try outline.toggle("R&D")
check(opened.inserted, is: [2])
check(opened.updated, is: [1])

let edited = try outline.edit { batch in
  try batch.append(Unit(id: "Legal"), to: "Acme")
  try batch.move("Sales", before: "R&D")
  try batch.remove("Platform")
}
check(outline.rows.map(\.id), is: ["Acme", "Sales", "R&D", "Legal"])
check(edited.deleted, is: [2])
check(edited.inserted, is: [3])
check(edited.moved.count, is: 1)

var folders = try Outline(
  [Unit(id: "/")], hasChildren: { $0.id.hasSuffix("/") }, loadChildren: { [Unit(id: $0.id + "notes")] })
try folders.toggle("/")
check(folders.rows.map(\.id), is: ["/", "/notes"])

outline.applyFilter { $0.id.hasPrefix("S") }
check(outline.rows.map(\.id), is: ["Acme", "Sales"])
outline.clearFilter()
check(outline.rows.count, is: 4)

let search = OutlineSearch()
let matches = try await search.matches(in: outline) { $0.id.hasPrefix("L") }
outline.applyFilter(matches)
check(outline.rows.map(\.id), is: ["Acme", "Legal"])

let changes = ListChanges(from: ["a", "b", "b", "c"], to: ["c", "a", "b", "b"], id: \.self)
check(changes.moved.map { [$0.source, $0.destination] }, is: [[3, 0]])

let before = [ListSection(header: Unit(id: "R&D"), items: [Unit(id: "Platform")])]
let after = [
  ListSection(header: Unit(id: "R&D"), items: []), ListSection(header: Unit(id: "IT"), items: [Unit(id: "Platform")]),
]
let stages = ListStage.stages(from: before, to: after)
check(stages[0].sectionChanges.inserted, is: [1])
check(stages[1].rowChanges.moved.map(\.destination), is: [ListPosition(section: 1, row: 0)])

let indentation = Indentation(step: 16, limit: 32)
check((0...3).map(indentation.offset(atDepth:)), is: [0, 16, 24, 28])

let chart = try ChartLayout([nil, 0, 0].map { .init(parent: $0, width: 100, height: 40) })
check(chart.frames.map(\.x), is: [58, 0, 116])
check(chart.connectors[1].map { [$0.x, $0.y] }, is: [[108, 40], [108, 60], [50, 60], [50, 80]])
check([chart.width, chart.height], is: [216, 120])

print("Every result is as documented.")

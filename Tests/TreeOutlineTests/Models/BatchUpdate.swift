import Testing
import TreeOutline

// A model of the rules that UIKit documents for `performBatchUpdates`. UIKit itself is not run.
//
// - Deletions, reloads and the sources of moves are positions before the batch. Insertions and the destinations of
//   moves are positions after it.
// - Every position is in range, and none is used twice on the same side.
// - The count afterwards is the count before, plus what is inserted or moved in, less what is deleted or moved out.
// - What is not named keeps its order, and keeps its content whatever the data source now says.

/// What a view shows after one batch. Only inserted elements are read from `source`.
func applyBatch<Element>(_ changes: ListChanges<Int>, to shown: [Element], source: [Element]) throws -> [Element] {
  try applyBatch(
    to: shown, leaving: changes.deleted + changes.moved.map(\.source),
    arriving: changes.inserted.map { ($0, try element(of: source, at: $0)) }
      + changes.moved.map { ($0.destination, try element(of: shown, at: $0.source)) }, count: source.count)
}

/// What a flat view shows after the batch and the redraw that follows it.
func apply<Element>(_ changes: ListChanges<Int>, to shown: [Element], source: [Element]) throws -> [Element] {
  var shown = try applyBatch(changes, to: shown, source: source)
  for position in changes.updated { shown[position] = try element(of: source, at: position) }
  return shown
}

/// What a sectioned view shows after a stage is applied as one batch.
func apply(_ stage: ListStage<Entry, Entry>, to shown: [ListSection<Entry, Entry>]) throws -> [ListSection<
  Entry, Entry
>] {
  let (sections, rows, source) = (stage.sectionChanges, stage.rowChanges, stage.sections)
  // Stricter than UIKit, whose rules for mixing these are intricate: a batch does exactly one of four things.
  let kinds = [
    sections.deleted.count + sections.inserted.count + sections.moved.count, sections.updated.count,
    rows.deleted.count + rows.inserted.count + rows.moved.count, rows.updated.count,
  ]
  try #require(kinds.filter { $0 > 0 }.count == 1)

  var result = try applyBatch(sections, to: shown, source: source)
  for section in sections.updated { result[section] = try element(of: source, at: section) }
  let leaving = rows.deleted + rows.moved.map(\.source) + rows.updated
  let arriving =
    try (rows.inserted + rows.updated).map { ($0, try item(of: source, at: $0)) }
    + rows.moved.map { ($0.destination, try item(of: shown, at: $0.source)) }
  try #require((leaving + arriving.map(\.0)).allSatisfy { result.indices.contains($0.section) })
  for section in result.indices {
    result[section].items = try applyBatch(
      to: result[section].items, leaving: leaving.filter { $0.section == section }.map(\.row),
      arriving: arriving.filter { $0.0.section == section }.map { ($0.0.row, $0.1) }, count: source[section].items.count
    )
  }
  return result
}

private func applyBatch<Element>(to shown: [Element], leaving: [Int], arriving: [(Int, Element)], count: Int) throws
  -> [Element]
{
  let gone = Set(leaving)
  try #require(gone.count == leaving.count && gone.allSatisfy(shown.indices.contains))
  try #require(Set(arriving.map(\.0)).count == arriving.count && arriving.allSatisfy { (0..<count).contains($0.0) })
  try #require(shown.count - leaving.count + arriving.count == count)
  var result = shown.indices.filter { !gone.contains($0) }.map { shown[$0] }
  for (position, element) in arriving.sorted(by: { $0.0 < $1.0 }) { result.insert(element, at: position) }
  return result
}

private func element<Element>(of list: [Element], at position: Int) throws -> Element {
  try #require(list.indices.contains(position))
  return list[position]
}

private func item(of sections: [ListSection<Entry, Entry>], at position: ListPosition) throws -> Entry {
  try element(of: element(of: sections, at: position.section).items, at: position.row)
}

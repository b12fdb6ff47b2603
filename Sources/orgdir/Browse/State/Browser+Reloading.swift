import Directory

extension Browser {
  /// A pane of a new reading, and how its rows follow from those of the pane that it replaces.
  private final class Successor: Sendable {
    let pane: Pane
    let succession: Succession
    let isChanged: Bool

    var hierarchy: Hierarchy { pane.arrangement.hierarchy }

    init(to old: Pane, in new: Organization, by comparison: Comparison, source: Source, height: Int) throws {
      var selection = old.selection
      selection.hierarchy = old.arrangement.hierarchy
      pane = try Pane(selection, of: new, source: source, height: height)
      succession = Succession(from: old.arrangement, to: pane.arrangement, by: comparison)
      isChanged = !comparison.changes.isEmpty
    }

    func replacing(_ old: Pane) -> Pane {
      var new = pane
      new.succeed(old, by: succession)
      // Saving a file twice must not wipe the marks of the first time.
      if !isChanged {
        new.marks = old.marks.isEmpty ? [] : succession.sources.map { $0 < 0 ? .none : old.marks[Int($0)] }
      }
      return new
    }
  }

  /// Reads the files again in the background. The user can carry on meanwhile: their state is carried over at the end.
  mutating func reload() {
    needsReload = false
    guard let read = source.read else { return }
    isLoading = true
    let panes = [pane, try? otherPane?.get()].compactMap { $0 }
    jobs.append(
      Job(lane: .data) { [source, old = organization, height = layout.bodyHeight] in
        do {
          let new = try read()
          let comparison = try Comparison(from: old, to: new)
          let successors = try panes.map {
            try Successor(to: $0, in: new, by: comparison, source: source, height: height)
          }
          let summary = "Reloaded: " + (comparison.tally() ?? "no changes") + (new.faultSummary.map { ". " + $0 } ?? "")
          return { $0.adopt(new, successors: successors, summary: summary) }
        } catch {
          let error = DirectoryError(error)
          let file = error.file?.split(separator: "/").last
          let place = file.map { "\($0)\(error.line.map { ":\($0)" } ?? ""): " } ?? ""
          return { browser in
            browser.fault = "Not reloaded: \(place)\(error.cause)"
            browser.isLoading = false
          }
        }
      })
  }

  private mutating func adopt(_ new: Organization, successors: [Successor], summary: String) {
    isLoading = false
    guard let next = successors.first(where: { $0.hierarchy == hierarchy }) else { return }
    pane = next.replacing(pane)
    origin.row = origin.row.flatMap(next.succession.newRow(of:))
    organization = new
    reading = reading + 1
    fault = nil
    notice = summary
    lastSwitch = nil
    if searching == nil { keepsPlace = true }

    // No key changes the hidden pane, so it can be carried over in the background.
    guard let hidden = try? otherPane?.get(), let heir = successors.first(where: { $0.hierarchy != hierarchy })
    else { return }
    otherPane = nil
    isLoading = true
    jobs.append(
      Job(lane: .data) {
        let pane = heir.replacing(hidden)
        return { browser in
          browser.otherPane = .success(pane)
          browser.isLoading = false
        }
      })
  }
}

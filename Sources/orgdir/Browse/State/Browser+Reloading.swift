import Directory

extension Browser {
  /// A pane of a new reading, and how its rows follow from those of the pane that it replaces.
  private typealias Successor = (pane: Pane, succession: Succession)

  /// Reads the files again in the background. The user can carry on meanwhile: their state is carried over at the end.
  mutating func reload() {
    needsReload = false
    guard let read = source.read else { return }
    isLoading = true
    let panes = [pane] + ((try? otherPane?.get()).map { [$0] } ?? [])
    jobs.append(
      Job(lane: .data) { [source, old = organization, height = layout.bodyHeight] in
        do {
          let new = try read()
          let comparison = try Comparison(from: old, to: new)
          let successors = try panes.map { before -> Successor in
            var selection = before.selection
            selection.hierarchy = before.arrangement.hierarchy
            let after = try Pane(selection, of: new, source: source, height: height)
            return (after, Succession(from: before.arrangement, to: after.arrangement, by: comparison))
          }
          let summary = [Self.summary(of: comparison), new.faultSummary].compactMap { $0 }.joined(separator: ". ")
          let isChanged = !comparison.changes.isEmpty
          return { $0.adopt(new, successors: successors, isChanged: isChanged, summary: summary) }
        } catch {
          let error = DirectoryError(error)
          let file = error.file?.split(separator: "/").last
          let place = file.map { "\($0)\(error.line.map { ":\($0)" } ?? ""): " } ?? ""
          return { ($0.fault, $0.isLoading) = ("Not reloaded: \(place)\(error.cause)", false) }
        }
      })
  }

  private mutating func adopt(_ new: Organization, successors: [Successor], isChanged: Bool, summary: String) {
    func successor(of old: Pane) -> Successor? {
      guard var next = successors.first(where: { $0.pane.arrangement.hierarchy == old.arrangement.hierarchy })
      else { return nil }
      next.pane.succeed(old, by: next.succession)
      // Saving a file twice must not wipe the marks of the first time.
      if !isChanged {
        next.pane.marks = old.marks.isEmpty ? [] : next.succession.sources.map { $0 < 0 ? .none : old.marks[Int($0)] }
      }
      return next
    }
    isLoading = false
    guard let next = successor(of: pane) else { return }
    pane = next.pane
    if let old = try? otherPane?.get() { otherPane = successor(of: old).map { .success($0.pane) } }
    origin.row = origin.row.map { Int(next.succession.targets[$0]) }.flatMap { $0 < 0 ? nil : $0 }
    (organization, reading, fault, notice, lastSwitch) = (new, reading + 1, nil, summary, nil)
    if searching == nil { keepsPlace = true }
  }

  private static func summary(of comparison: Comparison) -> String {
    let counts = [Comparison.Change.Kind.added, .removed, .moved, .changed].compactMap { kind -> String? in
      let count = Set(comparison.changes.lazy.filter { $0.kind == kind }.map(\.node)).count
      return count == 0 ? nil : "\(Wording.number(count)) \(kind.rawValue)"
    }
    return "Reloaded: " + (counts.isEmpty ? "no changes" : counts.joined(separator: ", "))
  }
}

import Platform

/// What stands behind the page of `orgdir edit`: today's directory, and the plan that the page adds to.
package final class PlanEditor {
  /// What the page asks for. It names a node by its place in the latest answer.
  package enum Order {
    case look, undo, redo
    case step(PlanWriter.Request)

    var changesPlan: Bool { if case .look = self { false } else { true } }
  }

  private var file: PlanFile
  private var writer: PlanWriter
  /// The lines that were undone, and where they stood.
  private var undone: [(index: Int, line: String)] = []
  /// It changes with the plan, so that a page which shows an older one cannot act.
  private var version = 0
  /// For each node of the latest answer, its number in the plan.
  private var shownNumbers: [Int] = []
  private let today: Organization
  private let page: EditorPage
  private let sources: [FileStatus]

  /// - Parameter sources: A new plan is no more readable than these.
  package init(
    ofPlanAt path: String, on today: Organization, hierarchy: Hierarchy?, measures: [PivotTable.Measure],
    options: ExportOptions, sources: [FileStatus]
  ) throws {
    self.today = today
    self.sources = sources
    page = try EditorPage(of: today, hierarchy: hierarchy, measures: measures, options: options)
    file = try PlanFile(path: path)
    writer = try PlanWriter(continuing: file.plan(), on: today, showsValue: page.shows)
  }

  /// The page, with today's directory in it.
  package var document: [UInt8] { page.document }

  /// Carries an order out, and returns the JSON of how things then stand. If it is refused, that says why.
  package func answer(_ order: Order, version seen: Int?, by hierarchy: Hierarchy?) throws -> [UInt8] {
    do {
      let isReread = try rereadIfChanged()
      guard seen == version || !order.changesPlan else {
        let place = isReread ? "on disk" : "in another tab"
        return try state(
          by: hierarchy, refusal: "The plan has changed \(place), so that was not done. This is it now.")
      }
      return try carryOut(order, by: hierarchy)
    } catch let error as DirectoryError {
      // A step that failed may have been taken in part.
      try takeSteps(of: file)
      return try state(by: hierarchy, refusal: error.description)
    }
  }

  /// Starts again from today's directory.
  private func takeSteps(of file: PlanFile) throws {
    writer = try PlanWriter(continuing: file.plan(), on: today, showsValue: page.shows)
  }

  /// A plan on disk that does not fit is neither taken nor overwritten.
  private func rereadIfChanged() throws -> Bool {
    guard file.hasChangedOnDisk else { return false }
    let new = try PlanFile(path: file.path)
    try takeSteps(of: new)
    file = new
    undone = []
    version += 1
    return true
  }

  /// Nothing is saved until the figures have been worked out, since a step may leave them with no meaning.
  private func carryOut(_ order: Order, by hierarchy: Hierarchy?) throws -> [UInt8] {
    var newFile = file
    var newUndone = undone
    switch order {
    case .step(let request):
      newFile.insert(try writer.take(request.renumbered(by: number)), at: newFile.lines.count)
      newUndone = []
    case .undo:
      guard let line = try file.plan().lastLine else { return try state(by: hierarchy) }
      newUndone.append((line - 1, newFile.removeLine(at: line - 1)))
      try takeSteps(of: newFile)
    case .look: return try state(by: hierarchy)
    case .redo:
      guard let (index, line) = newUndone.popLast() else { return try state(by: hierarchy) }
      newFile.insert(line, at: index)
      try takeSteps(of: newFile)
    }
    let shown = try page.state(of: writer.result(), by: hierarchy)
    try newFile.save(madeFrom: sources)
    file = newFile
    undone = newUndone
    version += 1
    return try json(of: shown, refusal: nil)
  }

  private func number(of shown: Int) throws -> Int {
    guard shownNumbers.indices.contains(shown) else {
      throw DirectoryError(.invalidRequest, "that card is not in the plan", remedy: "")
    }
    return shownNumbers[shown]
  }

  private func state(by hierarchy: Hierarchy?, refusal: String? = nil) throws -> [UInt8] {
    try json(of: page.state(of: writer.result(), by: hierarchy), refusal: refusal)
  }

  private func json(of shown: EditorPage.State, refusal: String?) throws -> [UInt8] {
    shownNumbers = shown.numbers
    return try shown.json(
      version: version, file: file.path, steps: writer.descriptions, canRedo: !undone.isEmpty, refusal: refusal)
  }
}

extension PlanWriter.Request {
  fileprivate func renumbered(by number: (Int) throws -> Int) rethrows -> PlanWriter.Request {
    switch self {
    case .move(let node, let target, let withTeam): .move(try number(node), to: try number(target), withTeam: withTeam)
    case .add(let newcomer, let name, let place, let settings):
      .add(newcomer, name: name, to: try place.map(number), settings: settings)
    case .set(let node, let settings): .set(try number(node), settings: settings)
    case .remove(let node, let withTeam): .remove(try number(node), withTeam: withTeam)
    }
  }
}

extension Organization {
  /// The directory as a plan leaves it, in O(n + steps). This one is unchanged.
  ///
  /// - Throws: ``DirectoryError``, naming every step that cannot be read or does not fit.
  public func applying(_ plan: Plan) throws -> Organization {
    let revision = try StepTaker.revision(of: store, by: plan, words: form.statusWords)
    let builder = RevisedStore(revision, of: self)
    let (revised, links) = (try builder.store(), builder.links)
    for hierarchy in [Hierarchy.department, .manager] { try Self.checkDepth(of: revised.links[hierarchy]) }

    let derivedCount = revised.departments.count - revised.departments.recordedCount
    let mergedCount = diagnosis.recordCount + diagnosis.derivedCount - store.count
    var result = self
    result.store = revised
    result.wholeStore = revised
    result.chronicle = nil
    result.diagnosis = Diagnosis(
      of: revised, log: links.log, notes: ReadingNotes(), recordCount: revised.count - derivedCount + mergedCount,
      derivedCount: derivedCount)
    result.lineage = Lineage(source: wholeStore, successors: Array(links.renumbering.numbers[..<store.count]))
    return result
  }

  private static func checkDepth(of parents: [Int32]) throws {
    var depths = [Int16](repeating: 0, count: parents.count)
    var line: [Int] = []
    for node in parents.indices where depths[node] == 0 {
      var step = node
      while step >= 0, depths[step] == 0 {
        line.append(step)
        step = Int(parents[step])
      }
      var depth = step < 0 ? 0 : depths[step]
      try Limit.hierarchyDepth.check(Int(depth) + line.count - 1)
      while let below = line.popLast() {
        depth += 1
        depths[below] = depth
      }
    }
  }
}

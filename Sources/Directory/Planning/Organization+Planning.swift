extension Organization {
  /// The directory as a plan leaves it, in O(n + steps). This one is unchanged.
  ///
  /// - Throws: ``DirectoryError``, naming every step that cannot be read or does not fit.
  public func applying(_ plan: Plan) throws -> Organization {
    let revision = try StepTaker.revision(of: wholeStore.marked(on: store.day), by: plan, words: form.statusWords)
    let builder = RevisedStore(revision, of: self)
    let revised = try builder.store()
    let tooDeep = DepthCheck.firstTooDeep(in: revised.links, peopleCount: revised.people.count)
    guard tooDeep == nil else { throw Limit.hierarchyDepth.exceeded() }
    let derivedCount = revised.departments.count - revised.departments.recordedCount
    var result = self
    result.store = scope == .everyone ? revised : revised.leavingOutTheAbsent()
    result.wholeStore = revised
    result.chronicle = nil
    result.diagnosis = Diagnosis(
      of: revised, log: builder.links.log, notes: ReadingNotes(),
      recordCount: revised.count - derivedCount + mergedCount,
      derivedCount: derivedCount)
    let successors = builder.links.renumbering.numbers[..<store.count]
    result.lineage = Lineage(source: wholeStore, successors: Array(successors))
    return result
  }
}

extension Organization {
  /// The directory as a plan leaves it, in O(n + steps). This one is unchanged.
  ///
  /// - Throws: ``DirectoryError``, naming every step that cannot be read or does not fit.
  public func applying(_ plan: Plan) throws -> Organization {
    var taker = StepTaker(on: self)
    try taker.take(plan)
    return try revised(by: taker.revision)
  }

  func revised(by revision: Revision) throws -> Organization {
    let links = RevisedLinks(revision)
    let numbers = links.renumbering.numbers
    var result = Organization(try Draft(revision, links: links, form: form), form: form, scope: scope)
    result.lineage = Lineage(
      source: wholeStore, successors: Array(numbers[..<store.count]), newcomers: Array(numbers[store.count...]),
      edited: Set(revision.values.keys))
    return result
  }
}

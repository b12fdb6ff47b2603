extension Organization {
  /// The directory as a plan leaves it, in O(n + steps). This one is unchanged.
  ///
  /// - Throws: ``DirectoryError``, naming every step that cannot be read or does not fit.
  public func applying(_ plan: Plan) throws -> Organization {
    let revision = try StepTaker.revision(of: wholeStore.marked(on: store.day), by: plan, words: form.statusWords)
    let builder = RevisedDraft(revision, form: form)
    var result = Organization(try builder.draft(), form: form, scope: scope)
    let successors = builder.links.renumbering.numbers[..<store.count]
    result.lineage = Lineage(source: wholeStore, successors: Array(successors))
    return result
  }
}

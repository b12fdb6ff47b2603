extension Organization {
  /// The directory as a plan leaves it, in O(n + steps). This one is unchanged.
  ///
  /// - Throws: ``DirectoryError``, naming every step that cannot be read or does not fit.
  public func applying(_ plan: Plan) throws -> Organization {
    let revision = try StepTaker.revision(of: wholeStore.marked(on: store.day), by: plan, words: form.statusWords)
    let links = RevisedLinks(revision)
    var result = Organization(try Draft(revision, links: links, form: form), form: form, scope: scope)
    result.lineage = Lineage(source: wholeStore, successors: Array(links.renumbering.numbers[..<store.count]))
    return result
  }
}

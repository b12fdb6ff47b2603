extension Organization {
  /// Writes what ``converted(to:)`` gives, and returns notes for the user. Each piece lasts only for the call.
  @discardableResult
  package func convert(to format: ExportFormat, sink: (UnsafeRawBufferPointer) throws -> Void) throws -> [String] {
    guard format == .xml || format == .json else {
      throw DirectoryError(
        .invalidRequest, "\(format.name) cannot hold a whole directory", remedy: "Convert to xml or json.")
    }
    try requireLinksByID()
    var options = ExportOptions()
    options.isConversion = true
    return try listing().write(as: format, options: options, to: sink)
  }

  /// The whole directory as native XML or JSON: every person, field and dated row, pay included.
  ///
  /// - Throws: ``DirectoryError``, if the format is neither `xml` nor `json` or a link cannot be written.
  public func converted(to format: ExportFormat) throws -> [UInt8] {
    var bytes: [UInt8] = []
    try convert(to: format) { bytes += $0 }
    return bytes
  }

  /// Links are written as ids, and an id that several records have leads to the first of them who works here.
  private func requireLinksByID() throws {
    let store = wholeStore
    let duplicates = diagnosis.log.findings.filter { $0.name == .duplicateID }
    let byFirstHolder = Dictionary(grouping: duplicates) { $0.other ?? $0.node }
    for (first, findings) in byFirstHolder.sorted(by: { $0.key < $1.key }) {
      let holders = ([first] + findings.map(\.node)).map(Int.init)
      let reached = holders.first(where: store.isEmployed) ?? holders[0]
      let lost = holders.first { node in
        node != reached && Relation.all.contains { !store.indices(linkedTo: node, as: $0).isEmpty }
      }
      guard let lost else { continue }
      let place = store.location(lost)
      throw DirectoryError(
        .invalidRequest, "\(store.label(lost)) shares an id with \(store.label(reached)), who would get their links",
        remedy: "Give one of them an id of their own.", file: place.file, line: place.line)
    }
  }
}

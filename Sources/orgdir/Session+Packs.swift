import Directory
import Platform

extension Session {
  /// Writes a file for each manager, department or value, named by `-o`. `fill` returns its notes.
  func emitPacks(
    by key: String, of organization: Organization, fill: @escaping (Pack, ExportOptions, Output.Sink) throws -> [String]
  ) throws {
    guard let template = outputPath, template.contains("{id}") || template.contains("{name}") else {
      throw UsageError("--each needs a name for its files", "Give one with {id} or {name} in it: -o 'teams/{name}.pdf'")
    }
    let packs = try Pack.all(by: key, of: organization, in: selection)
    var names = FileNames(template: template)
    let paths = packs.map { names.next(id: $0.id, name: $0.name) }
    let sources = try sources()
    try refuseToOverwrite(paths, sources: sources)

    var notes: [String] = []
    var options = options
    try options.settleColors(by: try organization.listing(selection))
    for (pack, path) in zip(packs, paths) {
      var own = options
      own.title = options.title?.replacing("{id}", with: pack.id).replacing("{name}", with: pack.name)
      if own.title == nil, pack.selection.rootNode == nil { own.title = pack.name }
      notes += try write(to: path, from: sources, makingFolders: true) { try fill(pack, own, $0) }
    }
    Progress.clear()
    let mostNotes = 10
    notes.distinct().prefix(mostNotes).forEach(Messages.note)
    Messages.note(packs.isEmpty ? "there is nobody to write a file for" : "wrote \(Wording.count(packs.count, "file"))")
  }
}

import Directory
import Platform

extension Session {
  /// Writes a file for each manager, department or value, named by `-o`.
  func emitPacks(by key: String, of organization: Organization) throws {
    guard let template = outputPath, template.contains("{id}") || template.contains("{name}") else {
      throw UsageError("--each needs a name for its files", "Give one with {id} or {name} in it: -o 'teams/{name}.pdf'")
    }
    let packs = try Pack.all(by: key, of: organization, in: selection)
    var names = FileNames(template: template)
    let paths = packs.map { names.next(id: $0.id, name: $0.name) }
    try refuseToOverwrite(paths, inputs: try inputs())

    var notes: [String] = []
    for (pack, path) in zip(packs, paths) {
      var own = options
      own.title = options.title?.replacing("{id}", with: pack.id).replacing("{name}", with: pack.name)
      if own.title == nil, pack.selection.rootNode == nil { own.title = pack.name }
      let listing = try organization.listing(pack.selection)
      notes += try write(to: path, makingFolders: true) { try listing.write(as: exportFormat, options: own, to: $0) }
    }
    Progress.clear()
    let mostNotes = 10
    notes.distinct().prefix(mostNotes).forEach(Messages.note)
    Messages.note(packs.isEmpty ? "there is nobody to write a file for" : "wrote \(Wording.count(packs.count, "file"))")
  }
}

/// Fills a template with users' text, so that no name leads out of its folder and no two files get one name.
struct FileNames {
  let template: String
  /// How often each name has been given, in lower case, since some file systems ignore case.
  private var uses: [String: Int] = [:]

  /// In bytes. Two parts and the rest of a name must fit in the usual 255.
  private static let longestPart = 100
  private static let devices = Set(["con", "prn", "aux", "nul"] + (1...9).flatMap { ["com\($0)", "lpt\($0)"] })

  init(template: String) { self.template = template }

  mutating func next(id: String, name: String) -> String {
    var suffix = ""
    while true {
      let parts = template.split(separator: "{name}", omittingEmptySubsequences: false)
      let idPart = Self.safe(id) + (parts.count == 1 ? suffix : "")
      let path = parts.map { $0.replacing("{id}", with: idPart) }.joined(separator: Self.safe(name) + suffix)
      let use = uses[path.lowercased(), default: 0] + 1
      uses[path.lowercased()] = use
      if use == 1 { return path }
      suffix += " (\(use))"
    }
  }

  private static func safe(_ text: String) -> String {
    var safe = ""
    for scalar in text.printable.unicodeScalars where safe.utf8.count < longestPart {
      safe.unicodeScalars.append("/\\:*?\"<>|".unicodeScalars.contains(scalar) ? "_" : scalar)
    }
    // Windows drops a last point or space, and `..` is the folder above.
    if safe.last == "." || safe.last == " " { safe = safe.dropLast() + "_" }
    return safe.isEmpty || devices.contains(safe.lowercased()) ? safe + "_" : safe
  }
}

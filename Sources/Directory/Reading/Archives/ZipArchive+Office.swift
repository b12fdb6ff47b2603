/// The parts of a workbook or a deck (Office Open XML), and the links between them.
extension ZipArchive {
  /// A part that another refers to.
  package struct Relationship {
    package let id: String
    package let type: String
    /// From the top of the archive.
    package let path: String
  }

  /// The path of a part's list of links.
  package static func linksPath(of part: String) -> String {
    var folder = part.split(separator: "/")
    let file = folder.popLast() ?? ""
    return (folder + ["_rels", file + ".rels"]).joined(separator: "/")
  }

  package func relationships(of part: String) throws -> [Relationship] {
    let folder = Array(part.split(separator: "/").dropLast())
    var found: [Relationship] = []
    try elements(of: Self.linksPath(of: part)) { element, _ in
      guard let target = element["Target"]?.string else { return }
      var steps = target.hasPrefix("/") ? [] : folder
      for step in target.split(separator: "/") where step != "." {
        if step == ".." { _ = steps.popLast() } else { steps.append(step) }
      }
      let path = steps.joined(separator: "/")
      found.append(Relationship(id: element["Id"]?.string ?? "", type: element["Type"]?.string ?? "", path: path))
    }
    return found
  }

  /// Visits the start tags of a small part, each with the name of the element around it.
  package func elements(of path: String, visit: (XMLElement, String) -> Void) throws {
    try withoutActuallyEscaping(visit) { try parse(path, handler: StartTags(visit: $0)) }
  }
}

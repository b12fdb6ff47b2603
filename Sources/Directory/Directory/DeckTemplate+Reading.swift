extension DeckTemplate {
  /// Takes the first master of a .pptx or .potx file.
  package init(reading input: Input) throws {
    self.init()
    try DirectoryError.naming(input.name) {
      let bytes = try input.read()
      guard bytes.bytes.hasPrefix("PK") else { throw Self.refusal("this is not a PowerPoint file") }
      let archive = try ZipArchive(bytes)
      try findMaster(in: archive)
      try findLayout(in: archive)
      try copyParts(from: archive)
    }
  }

  private static func refusal(_ cause: String) -> DirectoryError {
    DirectoryError(
      .unsupported, cause, remedy: "Save the template as .pptx or .potx, with a Title Only layout and no password.")
  }

  private mutating func findMaster(in archive: ZipArchive) throws {
    let usualSizes = 914_400...51_206_400
    let main = try archive.relationships(of: "").first { $0.type.hasSuffix("/officeDocument") }?.path ?? ""
    var link: String?
    try archive.elements(of: main) { element, _ in
      if element.name == "sldSz" { size = [element["cx"], element["cy"]].compactMap { $0?.wholeNumber } }
      guard element.name == "sldMasterId", link == nil else { return }
      // Its number and its link are both called `id`.
      for attribute in (0..<element.attributeCount).map(element.attribute) where attribute.name == "id" {
        if attribute.prefix.isEmpty {
          masterID = attribute.value.wholeNumber ?? masterID
        } else {
          link = attribute.value.string
        }
      }
    }
    master = try archive.relationships(of: main).first { $0.id == link }?.path ?? ""
    theme = try archive.relationships(of: master).first { $0.type.hasSuffix("/theme") }?.path ?? ""
    guard archive.contains(master), archive.contains(theme), size.count == 2, size.allSatisfy(usualSizes.contains)
    else {
      throw Self.refusal("it has no slide master")
    }
  }

  private mutating func findLayout(in archive: ZipArchive) throws {
    let paths = try archive.relationships(of: master).filter { $0.type.hasSuffix("/slideLayout") }.map(\.path)
    let layouts = try paths.map { try Placeholders(of: $0, in: archive) }.filter(\.hasTitle)
    let inherited = try Placeholders(of: master, in: archive).titleFrame
    guard let best = layouts.min(by: { $0.rank < $1.rank }), let frame = best.titleFrame ?? inherited else {
      throw Self.refusal("it has no layout with a title")
    }
    slideLayout = best.path
    titleFrame = frame
  }

  private mutating func copyParts(from archive: ZipArchive) throws {
    var types: [String: String] = [:]
    try archive.elements(of: "[Content_Types].xml") { element, _ in
      if let name = element["PartName"] ?? element["Extension"] {
        types[name.string.lowercased()] = element["ContentType"]?.string
      }
    }
    var pending = [master]
    var seen = Set(pending)
    while let path = pending.popLast() {
      let ending = path.split(separator: ".").last?.lowercased() ?? ""
      let type = types["/" + path.lowercased()] ?? types[ending] ?? "application/octet-stream"
      for (own, type) in [(path, type), (ZipArchive.linksPath(of: path), nil)] {
        if let contents = try archive.contents(of: own) {
          parts.append(Part(path: own, type: type, bytes: Array(contents.bytes)))
        }
      }
      for link in try archive.relationships(of: path)
      where archive.contains(link.path) && seen.insert(link.path).inserted {
        guard !link.type.hasSuffix("/slide") else { throw Self.refusal("its master has a link to one of its slides") }
        pending.append(link.path)
      }
    }
  }
}

/// What a master or a layout has room for.
private struct Placeholders {
  let path: String
  private(set) var hasTitle = false
  private(set) var titleFrame: [Int]?
  /// Of two layouts, the one with the lower suits a chart better.
  private(set) var rank = 0

  init(of path: String, in archive: ZipArchive) throws {
    self.path = path
    var isInTitle = false
    var lengths: [Int] = []
    try archive.elements(of: path) { element, parent in
      if element.name == "sldLayout", element["type"]?.string == "titleOnly" { rank -= 1 }
      if parent == "spTree" { isInTitle = false }
      if element.name == "ph" {
        let type = element["type"]?.string ?? "body"
        isInTitle = type == "title" && !hasTitle
        if isInTitle { hasTitle = true } else if !["dt", "ftr", "sldNum"].contains(type) { rank += 1 }
      }
      guard isInTitle, parent == "xfrm" else { return }
      lengths += [element["x"] ?? element["cx"], element["y"] ?? element["cy"]].compactMap {
        $0.flatMap { Int32($0.string) }
      }.map(Int.init)
    }
    titleFrame = lengths.count == 4 ? lengths : nil
  }
}

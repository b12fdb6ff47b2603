import Directory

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

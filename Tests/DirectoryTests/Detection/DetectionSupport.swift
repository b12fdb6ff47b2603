import Testing

@testable import Directory

/// Reads files by detection, and expects the mapping that `inspect` prints to give the same directory without it.
func detect(files: KeyValuePairs<String, String>, at place: Testing.SourceLocation = #_sourceLocation) throws
  -> Organization
{
  let detected = try read(files: files)
  let mapping = try Mapping(reading: .bytes(detected.interpretation.utf8, name: "saved.map"))
  let mapped = try Organization(reading: files.map { .bytes($1.utf8, name: $0) }, mapping: mapping)
  #expect(!mapping.detects, sourceLocation: place)
  #expect(try mapped.text(.json) == detected.text(.json), sourceLocation: place)
  return detected
}

func detect(_ text: String, named name: String = "a", at place: Testing.SourceLocation = #_sourceLocation) throws
  -> Organization
{
  try detect(files: [name: text], at: place)
}

/// Reads a file with these lines.
func detect(lines: String..., at place: Testing.SourceLocation = #_sourceLocation) throws -> Organization {
  try detect(lines.joined(separator: "\n") + "\n", at: place)
}

/// A workbook in Excel's XML format, from each sheet's lines of cells.
func workbook(_ sheets: KeyValuePairs<String, [String]>) -> String {
  let parts = sheets.map { name, lines in
    let rows = lines.map { $0.split(separator: ",").map { "<Cell><Data ss:Type=\"String\">\($0)</Data></Cell>" } }
    return
      "<Worksheet ss:Name=\"\(name)\"><Table>\(rows.map { "<Row>\($0.joined())</Row>" }.joined())</Table></Worksheet>"
  }
  let space = "urn:schemas-microsoft-com:office:spreadsheet"
  return "<?xml version=\"1.0\"?><Workbook xmlns=\"\(space)\" xmlns:ss=\"\(space)\">\(parts.joined())</Workbook>"
}

extension Organization {
  /// The value that `inspect` prints for a key.
  func setting(_ key: String) -> String? {
    interpretation.split(separator: "\n").first { $0.hasPrefix(key + "=") }.map { String($0.dropFirst(key.count + 1)) }
  }

  /// Whether the command would print this on standard error.
  func warns(_ words: String) -> Bool { assumptions.contains { $0.message.contains(words) } }

  /// The paths in one hierarchy, sorted.
  func tree(_ hierarchy: Hierarchy? = nil) throws -> [String] { try paths(Selection(hierarchy: hierarchy)).sorted() }

  var names: [String] { people.map(\.name).sorted() }
}

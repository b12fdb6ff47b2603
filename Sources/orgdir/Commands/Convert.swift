import Directory

extension Command {
  static let convert = Command(
    name: "convert", summary: "Write everything as native XML or JSON",
    details: """
      The result has every person, field and dated row, pay included, and is read back with no guessing. To hand out \
      less, use export.
      """,
    formats: [ExportFormat.xml.name, ExportFormat.json.name],
    examples: [("orgdir convert org.csv -o whole.json", "One file to keep")]
  ) { session in
    let organization = try session.load()
    try session.deliver { try organization.convert(to: session.exportFormat, sink: $0) }
    return .done
  }
}

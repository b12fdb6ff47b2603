import Directory

extension Command {
  static let export = Command(
    name: "export", summary: "Write the outline in another format",
    details: """
      Only id, name, title, description and structure are written, unless --fields asks for more. The exception is xml \
      or json with no selection, which is a conversion and keeps everything.
      """,
    formats: ExportFormat.markdown.namesAsDefault, ownFlags: Flag.listing,
    examples: [
      ("orgdir export -o org.xlsx", "A workbook with collapsible rows"),
      ("orgdir export --root Sales --format csv --fields name,email", "One department's addresses"),
    ]
  ) { session in
    let isWhole =
      session.selection == Selection() && session.options.fields == nil && session.day == nil
      && !session.arguments.has(.active)
    try session.emit(try session.loadPeople().listing(session.selection), isConversion: isWhole)
    return .done
  }
}

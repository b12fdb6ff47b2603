import Directory

extension Command {
  static let export = Command(
    name: "export", summary: "Write the outline in another format",
    details: """
      Only id, name, title, description and structure are written, and in html and vcard the e-mail address, \
      unless --fields asks for more. To keep everything, use convert.
      """,
    formats: ExportFormat.markdown.namesAsDefault, ownFlags: Flag.listing + [.each],
    examples: [
      ("orgdir export -o org.xlsx", "A workbook with collapsible rows"),
      ("orgdir export --by manager -o org.pdf", "A book of charts, with a page for each team"),
      ("orgdir export --each manager -o 'teams/{name}.pptx'", "A deck for every manager"),
      ("orgdir export --root Sales --format csv --fields name,email", "One department's addresses"),
    ]
  ) { session in
    if let key = session.arguments[.each] {
      let organization = try session.loadPeople()
      try session.emitPacks(by: key, of: organization) { pack, options, sink in
        try organization.listing(pack.selection).write(as: session.exportFormat, options: options, to: sink)
      }
      return .done
    }
    try session.emit(try session.loadPeople().listing(session.selection))
    return .done
  }
}

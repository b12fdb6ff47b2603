import Directory

extension Command {
  static let show = Command(
    name: "show", summary: "Show the tree, to a level",
    details: "Without --level, the file's own expandLevel is used if it has one, and otherwise everything is open.",
    formats: ExportFormat.tree.namesAsDefault, ownFlags: Flag.listing,
    examples: [
      ("orgdir show --level 1 org.xml", "The top of the organisation"),
      ("orgdir show --by manager --sort size org.xml", "Reporting lines, largest first"),
    ]
  ) { session in
    let organization = try session.loadPeople()
    var selection = session.selection
    selection.level = selection.level ?? (selection.filtersRows || selection.isFlat ? nil : organization.expandLevel)
    if selection.hierarchy == .manager, organization.people.isEmpty {
      Messages.note("there are no people here, only departments; leave out --by manager")
    }
    try session.emit(try organization.listing(selection))
    return .done
  }
}

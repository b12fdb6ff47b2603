import Directory

/// Whom an answer is about.
extension Session {
  /// The directory as `--as-of`, `--active` and `--everyone` ask for it.
  func scoped(_ organization: Organization, exportedOn exportDay: Day? = nil, ignoringDay: Bool = false) throws
    -> Organization
  {
    var result = arguments.has(.active) ? organization.active() : organization
    if let day, !ignoringDay {
      result = try organization.asOf(day)
    } else if let exportDay {
      result = try organization.asExported(on: exportDay)
    }
    return arguments.has(.everyone) ? result.everyone() : result
  }

  /// Reads the directory for a command that lists people, and says who is left out and what is in doubt.
  func loadPeople(_ inputs: [Input]? = nil) throws -> Organization {
    let organization = try loadForCounting(inputs)
    noteDoubt(about: organization)
    return organization
  }

  /// The same for a command that counts them, which a doubt stops.
  func loadForCounting(_ inputs: [Input]? = nil, groupedBy fields: [String] = []) throws -> Organization {
    let organization = try load(inputs).widened(for: selection, groupedBy: fields)
    noteBasis(of: organization)
    return organization
  }

  /// `name` is for where there are two directories.
  func noteBasis(of organization: Organization, named name: String? = nil) {
    let basis = organization.basis
    let prefix = name.map { "\($0): " } ?? ""
    if basis.hasOthers, !arguments.has(.everyone) {
      let remedy =
        basis.includesEveryone ? "as with --everyone, since the question is about them" : "--everyone has them"
      Messages.note("\(prefix)\(basis.headcounts) (\(remedy))")
    }
    if let conversion = basis.conversion { Messages.note(prefix + conversion) }
    let isOnAnotherDay = basis.day != .today
    for note in [organization.noteOnUnreadableDates, isOnAnotherDay ? organization.noteOnUndatedLeavers : nil] {
      if let note { Messages.note(prefix + note) }
    }
  }

  func noteDoubt(about organization: Organization) {
    guard !organization.basis.includesEveryone, let doubt = organization.doubtAboutHeadcount else { return }
    let place = doubt.file.map { "\($0):\(doubt.line ?? 1): " } ?? ""
    Messages.note("\(place)\(doubt.cause); they are shown. \(doubt.advice.text(naming: \.typed))")
  }
}

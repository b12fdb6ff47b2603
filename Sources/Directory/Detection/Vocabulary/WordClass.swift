/// What a word of the vocabulary means. In a language's file, `person:` starts the words of that class.
enum WordClass: Int, CaseIterable {
  // Whom or what a heading is about.
  case person, members, manager, superior, parent, dotted, head, reports, children
  case company, division, department, section, team, group, place
  /// What only people have, and no role holds: `salary`, `birth`.
  case personal
  /// Somebody else or some other matter: `spouse`, `project`, `count`.
  case other

  // What a heading says about its subject.
  case id, privateID, fullName, name, label, firstName, lastName, title, email, login, dn, path, description, kind
  case status, activeFlag, inactiveFlag, vacantFlag

  /// A word that adds nothing to a heading.
  case filler
  /// A word that makes a column the second choice for its role: `home`, `alternate`.
  case lesser

  // The classes above make up headings. Those below are looked up whole.

  /// A part of a dotted path, or of a table's name, that only wraps what matters.
  case wrapper
  /// A word that makes a numbered heading a level of the hierarchy: `Level 2`, `Org L2`.
  case level
  /// The heading of each row's depth in an outline.
  case depth
  /// The upper and the lower end of an edge.
  case from, to
  /// The flag of a person's main job or department, and the heading of the day on which one ended.
  case mainFlag, endDate
  /// The core of a heading: of a phone number, a further name, or the currency of some amounts.
  case phone, otherName, currency
  /// A language or a script that a name is given in: `english`, `kana`.
  case script
  /// A word of a heading of numbers that are no money: `hours`.
  case quantity
  /// A word around the core of a date's heading: `date`, `on`.
  case dateWord
  /// The day on which a person came, and that on which they went.
  case hired, left
  /// The first and the last day of a dated row, and the order of one day's changes.
  case validFrom, validUntil, sequence
  /// Days that may be either sort: `Start Date`, `End Date`.
  case start, end
  /// A field that is dropped on import.
  case secret

  // Values.
  case givenName, surname
  /// A word of a job title: `engineer`.
  case job
  /// A word that makes a name a unit's: `department`. A `field` only suggests it: `sales`.
  case unit, field
  /// Values of a kind column, beyond the words for people and departments.
  case personKind, unitKind
  case vacant, eliminated, inactive, yes, no
  /// What a `Title` column holds when it is not a job title.
  case courtesy
  /// The first word of a row that adds up the others.
  case total

  var makesHeadings: Bool { rawValue <= Self.lesser.rawValue }
}

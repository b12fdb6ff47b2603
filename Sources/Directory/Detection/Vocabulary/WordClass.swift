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
  /// A word that makes a column the second choice for its role, and an address or a phone private: `home`.
  case lesser

  // The classes above make up headings. Those below are looked up whole.

  /// A part of a dotted path, or of a table's name, that only wraps what matters.
  case wrapper
  /// A word that makes a heading about another matter, if none of its other words is known: `Performance`.
  case matter
  /// A word that makes a numbered heading a level of the hierarchy: `Level 2`, `Org L2`.
  case level
  /// The heading of each row's depth in an outline.
  case depth
  /// The two ends of each row's span in nested sets.
  case spanStart, spanEnd
  /// Words of the headings of what bodies have and people lack: `abbreviation`, and `founded`.
  case acronym, ofBodies
  /// The upper and the lower end of an edge.
  case from, to
  /// The flag of a person's main job or department, and the heading of the day on which one ended.
  case mainFlag, endDate
  /// The name of a list of all a person's jobs with this employer, and a word that makes a list one of the past.
  case jobList, history
  /// The core of a heading: of a phone number, a further name, or the currency of some amounts.
  case phone, otherName, currency
  /// A language or a script that a name is given in: `english`, `kana`.
  case script
  /// A word of a heading of numbers that are no money: `hours`.
  case quantity
  /// A word of a heading of money, and a quantity that it may be paid for: `FTE Salary`.
  case money, moneyBasis
  /// A word for pay that is by the hour or the year, and one in the heading of the column that says which.
  case rate, period
  /// A word of a heading of amounts that add up over time, as `bonus` and `hours` do; and one that makes it a standing
  /// figure after all: `Target Bonus`, `Weekly Hours`.
  case payment, standing
  /// A word that ends as `empid` does, and is no id.
  case endsLikeID
  /// The heading of a place that is wider than a site.
  case area
  /// A word of the heading of a birthday, and one that makes any heading a date's.
  case birth, dated
  /// The heading of a column that counts rows, and one that may: `Row`, `No.`
  case counter, bareNumber
  /// A word around the core of a date's heading: `date`, `on`.
  case dateWord
  /// A word that only says how to fill a date in: `yyyy`.
  case dateHint
  /// A word that makes an address the employer's: `work`.
  case ofWork
  /// The days on which a person came, came again and went; the last day at work, and that of giving notice.
  case hired, rehired, left, lastDay, notice
  /// The end of a contract, and that of an account.
  case contractEnd, expires
  /// The day of an event, that of a snapshot, and the heading of what tells a person's posts apart.
  case eventDate, snapshot, assignment
  /// The heading of a share of full time.
  case fte
  /// The first and the last day of a dated row, and the order of one day's changes.
  case validFrom, validUntil, sequence
  /// Days that may be either sort: `Start Date`, `End Date`.
  case start, end
  /// A whole heading that is a `privateID` over long numbers only: `ID Number`, `Account No`.
  case longPrivateID
  /// The name of a list of those who have left, and a word that adds nothing to it.
  case leavers, listFiller
  /// Those of the names that need a word for people beside them, or a column about leaving.
  case leaversOnlyWithPeople, leaversOnlyWithLeaving
  /// A word of a status on such a list by which the person is still here.
  case notLeft
  /// A word in the name of a list of people who do not work here: `Applicants`.
  case notStaff
  /// The whole name of a list of people who may have worked here: `Archive`.
  case setAside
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
  case vacant, eliminated, yes, no
  /// What a `Title` column holds when it is not a job title.
  case courtesy
  /// What a spreadsheet writes above the rows of a pivot table.
  case pivotHeading
  /// The first word of a row that adds up the others.
  case total

  // The words of a heading about who works here. A word is in only one of these classes.
  /// What its column holds: `status`; `state`, which may be a province; `reason`, `type`, `action`.
  case statusWord, stateWord, reasonWord, sortWord, eventWord
  /// What a yes in it says.
  case openAccountFlag, closedAccountFlag, employedFlag, goneFlag, leaveFlag, contingentFlag, emptyPostFlag,
    heldPostFlag
  /// What it is about. An `otherMatter`, such as `visa`, says nothing of who works here.
  case ofLeaving, ofEmployment, ofAccount, ofPost, otherMatter
  case statusNoise

  // The values of a status, as `StatusWords` has them.
  case isWorking, isOnLeave, isStarting, hasEnded, isInactive, isSuspended, isContingent, isNeutral, isUnstated
  case lone, unheld, mainPost, hiring

  var makesStatusHeadings: Bool { (Self.statusWord.rawValue...Self.statusNoise.rawValue).contains(rawValue) }

  var makesHeadings: Bool { rawValue <= Self.lesser.rawValue }
}

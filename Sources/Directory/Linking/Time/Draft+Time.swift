/// Marks who has gone by the dates, and notes when each dated node was there.
extension Draft {
  /// Keeps what dated rows say of the nodes of one kind.
  mutating func record(_ dated: DatedRows, of kind: Node.Kind, periods: [RowPeriod]) {
    let own = nodes[kind]
    let node = { (row: Int) in Int(own.referredNode(ofRow: row)) - own.firstNode }
    tables[kind].timeline = dated.timeline(count: tables[kind].count, node: node)
    tables[kind].periods = Array(repeating: RowPeriod(), count: tables[kind].count)
    for row in periods.indices where !own.isMerged(row) {
      tables[kind].periods[Int(own.node(ofRow: row)) - own.firstNode] = periods[row]
    }
    tables[kind].identities = own.byNode(own.identities)

    let origins = own.records.origins
    for fault in dated.faults {
      var finding = Finding(
        name: fault.name, severity: .notice, node: own.node(ofRow: fault.row), origin: origins[fault.row])
      finding.otherOrigin = origins[fault.other]
      log.findings.append(finding)
    }
    for cell in dated.unreadable {
      log.findings.append(
        Finding(name: .unreadableDate, severity: .notice, node: own.node(ofRow: cell.row), origin: cell.origin))
    }
  }

  /// A leaving date in the past marks a person as gone, and so does a history that has ended.
  mutating func markLeavers(today: Day) {
    if let timeline = tables.people.timeline {
      for person in statuses.indices where !timeline.isPresent(person, on: today) {
        let hasEnded =
          timeline[person].contains { $0.end < today } || tables.people.periods[person].until ?? .last < today
        if hasEnded { markDeparted(person) }
      }
      return
    }
    guard tables.people.fieldsOfRoles[.left]?.contains(where: { !tables.people.fields[$0].isEmpty }) == true else {
      return
    }
    let dates = RecordDates(of: tables.people, text: text, places: sources, habits: conventions.habits)
    self.dates = dates
    let hired = dates.days(of: .hired)
    let left = dates.days(of: .left)
    for person in statuses.indices {
      if let day = left[person], day < today, day >= hired[person] ?? .first { markDeparted(person) }
    }

    // A date with two readings is in the past if both are.
    var isInDoubt = false
    for cell in dates.values(of: .left)?.unsettled ?? [] {
      let days = [cell.readings.first, cell.readings.second].map(Day.init(value:))
      let haveLeft = days.map { $0 < today && $0 >= hired[cell.slot] ?? .first }
      if haveLeft[0], haveLeft[1] { markDeparted(cell.slot) }
      if haveLeft[0] != haveLeft[1] { isInDoubt = true }
    }
    guard isInDoubt, let doubt = dates.doubt(among: [.left]) else { return }
    let place = SourceLocation(file: doubt.file ?? "", line: doubt.line ?? 1)
    log.fileProblems.append(
      Problem(
        .notice, .uncertainMapping, at: place,
        "\(doubt.cause), so some leavers may not be marked. \(doubt.commandRemedy)"))
  }

  private mutating func markDeparted(_ person: Int) {
    if !statuses[person].contains(.inactive) { statuses[person].formUnion([.inactive, .departed]) }
  }

  /// The departments whose rows are not in effect on a day, and that hold nothing.
  func closedDepartments(on day: Day) -> [Bool] {
    guard let timeline = tables.departments.timeline else { return [] }
    let closed = (0..<tables.departments.count).map {
      $0 < tables.departments.recordedCount && !timeline.isPresent($0, on: day)
    }
    return links.keepingOccupiedDepartments(among: Array(repeating: false, count: peopleCount) + closed)
  }
}

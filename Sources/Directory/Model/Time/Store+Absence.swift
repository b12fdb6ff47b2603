extension Store {
  /// The days of hiring and leaving. Throws if any has two readings.
  func settledDates() throws -> RecordDates {
    if let doubt = dates.doubt() { throw doubt }
    return dates
  }

  /// Those who are hired after the day that the directory is seen on.
  var futureHires: Set<Int> {
    guard hasDates else { return [] }
    let hired = dates.days(of: .hired)
    let day = conventions.day ?? .today
    return Set(nodes(of: .person).filter { (hired[$0] ?? day) > day })
  }

  /// When each person worked here, or nil if the source has no dates.
  func peopleTimeline() throws -> Timeline? {
    if let timeline = people.timeline { return timeline }
    guard hasDates else { return nil }
    let hired = try settledDates().days(of: .hired)
    let left = dates.days(of: .left)
    var timeline = Timeline()
    for person in 0..<people.count {
      let spell = Timeline.Spell(
        hired: hired[person], left: left[person], isMarkedGone: statuses[person].contains(.inactive))
      if let spell { timeline.append(CollectionOfOne(spell)) } else { timeline.append(EmptyCollection()) }
    }
    return timeline
  }

  /// The directory without some people, on a day. They stay only as context for those below them, and a department
  /// that was known only through them goes too.
  func leavingOut(on day: Day?, people isLeftOut: (Int) -> Bool) -> Store {
    var statuses = statuses
    var absent = [Bool](repeating: false, count: count)
    for person in statuses.indices {
      absent[person] = isLeftOut(person)
      if absent[person] {
        statuses[person].insert(.inactive)
      } else {
        statuses[person].subtract([.inactive, .departed])
      }
    }
    for row in 0..<departments.count {
      absent[people.count + row] =
        row >= departments.recordedCount || departments.timeline?.isPresent(row, on: day ?? .today) == false
    }
    var conventions = conventions
    conventions.day = day
    return Store(
      arena: arena, sources: sources, people: people, departments: departments, statuses: statuses, links: links,
      marks: marks, conventions: conventions, absent: links.keepingOccupiedDepartments(among: absent), dates: knownDates
    )
  }
}

extension Links {
  /// The absent nodes, less the departments that hold something which is not absent.
  func keepingOccupiedDepartments(among candidates: [Bool]) -> [Bool] {
    var absent = candidates
    func occupy(_ department: Int32) {
      var step = Int(department)
      while step >= 0, absent[step] {
        absent[step] = false
        step = Int(parents[step])
      }
    }
    for node in parents.indices where !candidates[node] { occupy(parents[node]) }
    for extra in extras where extra.relation == .department && !candidates[Int(extra.node)] { occupy(extra.target) }
    return absent
  }
}

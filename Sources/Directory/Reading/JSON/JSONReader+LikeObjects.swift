/// The fastest path, for objects in a list that have the same plain members as the one before them.
///
/// Their values are gathered, so that each column takes many at once. An object that differs at all is left unread.
extension JSONReader {
  private static let mostMembers = 64
  /// How many objects are gathered at a time.
  private static let blockSize = 56
  /// If fewer objects than this are alike, the next `restLength` are not tried, since a failed try is work done twice.
  private static let fewestWorthTrying = 4
  private static let restLength = 32

  /// At the `}` of an object, reads those like it that start before `end`, and stops at the `}` of the last.
  @inline(__always)
  mutating func readLikeObjects(before end: Int) throws {
    if objectsToRest > 0 {
      objectsToRest -= 1
    } else if try readAllLikeObjects(before: end) < Self.fewestWorthTrying {
      objectsToRest = Self.restLength
    }
  }

  /// Returns how many there were.
  @inline(never)
  private mutating func readAllLikeObjects(before end: Int) throws -> Int {
    guard let list = outer.last, list.kind == .array, frame.count <= Self.mostMembers else { return 0 }
    let members = Array(heads.prefix(frame.count))
    guard members.allSatisfy({ $0.table == frame.record.table }) else { return 0 }
    // Member by member.
    var values = [Extent](repeating: .empty, count: members.count * Self.blockSize)
    var total = 0
    var count = Self.blockSize
    while count == Self.blockSize {
      count = 0
      while count < Self.blockSize, let open = nextObject(before: end),
        let close = gather(members, after: open, into: &values, row: count)
      {
        try enterObject(at: open, in: list)
        scanner.position = close
        count &+= 1
      }
      for (place, member) in members.enumerated() where count > 0 {
        let run = values[(place * Self.blockSize)...].prefix(count)
        builder.put(run: run, key: member.key, endingAt: frame.record)
      }
      total += count
    }
    return total
  }

  /// Notes the values of the object that opens here, and returns where it closes, if it has just these members.
  @inline(__always)
  private func gather(_ members: [MemberHead], after open: Int, into values: inout [Extent], row: Int) -> Int? {
    let text = scanner.text
    var position = open &+ 1
    for place in members.indices {
      let head = members[place].text
      let quote = position &+ head.count
      guard quote < text.count, text.slice(position, quote) == head, let close = closingQuote(after: quote),
        close &- quote <= Limit.fieldSize.maximum
      else { return nil }
      values[place &* Self.blockSize &+ row] = file.extent(of: text.slice(quote &+ 1, close).trimmed)
      let next = text[unchecked: close &+ 1]
      if place == members.count &- 1 { return next.is("}") ? close &+ 1 : nil }
      guard next.is(",") else { return nil }
      position = nextMember(after: close)
    }
    return nil
  }
}

/// The fast path, for what nearly all of a large file is: objects whose members are `"key": "text"`, with no escapes.
///
/// It only ever stops short. Everything else, faults included, is left for the general code. The reads just
/// past a string are unchecked, since `closingQuote` has seen that those bytes are there, and this runs for every
/// value.
extension JSONReader {
  /// The bytes of a member up to its value, as `"name": `, and the key that they stand for in one table.
  struct MemberHead {
    let text: Bytes
    let table: Int32
    let key: TableBuilder.Key
  }

  /// Reads plain members, and on into each next object of the list that starts before `end`. Says whether it read any.
  @inline(never)
  mutating func readPlainMembers(before end: Int) throws -> Bool {
    let text = scanner.text
    let start = scanner.position
    while let head = try head(), let close = closingQuote(after: scanner.position &+ head.text.count) {
      let next = text[unchecked: close &+ 1]
      guard next.is(",") || next.is("}") else { break }
      let value = text.slice(scanner.position &+ head.text.count &+ 1, close).trimmed
      try builder.put(file.extent(of: value), key: head.key, in: frame.record, line: scanner.line)
      frame.count &+= 1
      if next.is("}") {
        scanner.position = close &+ 1
        try readLikeObjects(before: end)
        if let list = outer.last, list.kind == .array, let open = nextObject(before: end) {
          try enterObject(at: open, in: list)
        }
      } else {
        scanner.position = nextMember(after: close)
      }
    }
    return scanner.position > start
  }

  /// The head of the plain member that starts here. It is nearly always that of the last object in the same place.
  @inline(__always)
  private mutating func head() throws -> MemberHead? {
    let rest = scanner.text.slice(scanner.position)
    let place = frame.count
    if place < heads.count, heads[place].table == frame.record.table {
      let known = heads[place]
      let length = known.text.count
      if rest.count > length, rest.slice(0, length) == known.text, rest[unchecked: length] == .quote { return known }
    }
    guard let end = closingQuote(after: scanner.position) else { return nil }
    let close = end &- scanner.position
    let length = close &+ (rest[unchecked: close &+ 2] == .space ? 3 : 2)
    guard rest[unchecked: close &+ 1].is(":"), rest[unchecked: length] == .quote else { return nil }
    let key = try builder.key(rest.slice(1, close), in: frame.record, line: scanner.line)
    let head = MemberHead(text: rest.slice(0, length), table: frame.record.table, key: key)
    if place < heads.count { heads[place] = head } else { heads.append(head) }
    return head
  }

  /// The end of a string that opens here, if it has no escapes and at least three bytes follow it.
  @inline(__always)
  func closingQuote(after open: Int) -> Int? {
    let text = scanner.text
    guard text[open] == .quote else { return nil }
    let close = text.skip(from: open &+ 1, to: .quote, .backslash, .lineFeed, .quote)
    return close &+ 3 < text.count && text[unchecked: close] == .quote ? close : nil
  }

  /// Where a member starts, given the closing quote of a value that a comma follows.
  @inline(__always)
  func nextMember(after close: Int) -> Int { close &+ (scanner.text[unchecked: close &+ 2] == .space ? 3 : 2) }

  /// At a `}`, the `{` that follows before `end`, if only a comma and a line break come between.
  @inline(__always)
  func nextObject(before end: Int) -> Int? {
    let text = scanner.text
    let brace = scanner.position
    let open = brace &+ (text[unchecked: brace &+ 2].isSpace ? 3 : 2)
    guard text[unchecked: brace &+ 1].is(","), open < min(end, text.count &- 1), text[open].is("{") else { return nil }
    return open
  }

  /// At a `}`, moves into the next object of the same list.
  @inline(__always)
  mutating func enterObject(at open: Int, in list: Frame) throws {
    scanner.jump(to: open &+ 1, lines: scanner.text[open &- 1] == .lineFeed ? 1 : 0)
    frame.line = scanner.line
    frame.count = 0
    frame.record = try builder.open(list.key, in: list.record, line: frame.line, isList: true)
  }
}

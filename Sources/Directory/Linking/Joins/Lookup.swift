import Platform

/// The rows of a sheet by their keys, which many people may share.
struct Lookup: Sendable {
  let keys: [LookupSearch.Key]
  /// Its records are the different keys.
  let join: Join
  private let numbers: TextSet

  init(_ keys: [LookupSearch.Key], in sheet: JoinedSheet, text: FrozenText) {
    self.keys = keys
    let columns = keys.map { sheet.table.columns[$0.column] }
    let buffer = ByteBuffer()
    var numbers = TextSet()
    let records = (0..<sheet.table.count).map { row in
      Self.value(ofRow: row, in: columns, text: text, buffer: buffer).map { numbers.insert($0).number }
    }
    self.numbers = numbers
    join = Join(records: records, count: numbers.count)
  }

  /// For each person, the record of `join` with their values, or -1.
  func records(of people: NodeTable, text: FrozenText) -> [Int32] {
    let columns = keys.map { people.fields[$0.field] }
    return fillInParallel(people.count, with: Int32(-1)) { records in
      let buffer = ByteBuffer()
      let first = columns[0]
      var memo = SpellingMemo()
      for person in records.indices {
        func record() -> Int32 {
          Int32(Self.value(ofRow: person, in: columns, text: text, buffer: buffer).flatMap { numbers.find($0) } ?? -1)
        }
        text.warm(first.dense, after: person)
        records[person] = columns.count == 1 ? memo.number(of: text[first[person]], workingOut: record) : record()
      }
    }.values
  }

  /// For those whose posts differ in a key, the record of each post.
  func recordsOfPosts(of people: NodeTable, text: FrozenText) -> [Int: [Int]] {
    let columns = keys.map { people.fields[$0.field] }
    let buffer = ByteBuffer()
    var records: [Int: [Int]] = [:]
    for person in Set(columns.flatMap { $0.repeats.map { Int($0.row) } }) {
      let lists = columns.map { $0.values(person) }
      let postCount = lists.map(\.count).max() ?? 0
      let posts = lists.map { Column(values: $0.count == 1 ? Array(repeating: $0[0], count: postCount) : $0) }
      records[person] = (0..<postCount).compactMap { post in
        Self.value(ofRow: post, in: posts, text: text, buffer: buffer).flatMap { numbers.find($0) }
      }
    }
    return records
  }

  /// A row's values as they are compared, unless one is missing.
  @inline(__always)
  private static func value(ofRow row: Int, in columns: [Column], text: FrozenText, buffer: ByteBuffer) -> Bytes? {
    buffer.truncate()
    for index in columns.indices {
      let start = buffer.count
      MatchKey.Form.loose.append(text[columns[index][row]], to: buffer)
      guard buffer.count > start else { return nil }
      buffer.append(.lineFeed)
    }
    return buffer.bytes
  }
}

/// Ids for records that have none. They depend on the record alone, so they survive reordering and other records'
/// changes.
package enum MadeIDs {
  private static let digitCount = 12
  /// The bits of a hash that are not spelled.
  private static let spareBits = UInt64.bitWidth - 4 * digitCount

  /// Whether an id was made, here or in a directory that was exported and read again.
  package static func isMade(_ id: Bytes) -> Bool {
    id.count > digitCount && id[0].is("~") && id.hexNumber(at: 1, length: 8) != nil
  }

  /// The table's ids with the gaps filled. `place` names where a node is, to tell namesakes apart.
  package static func filling(_ table: NodeTable, text: inout FrozenText, place: (_ row: Int) -> UInt64) throws
    -> Column
  {
    guard table.ids.filled < table.count else { return table.ids }
    let rows = (0..<table.count).filter { table.ids[$0].isEmpty }
    var hashes = rows.map { row in
      let key = [table.emails[row], table.logins[row], table.names[row], table.titles[row]].first { !$0.isEmpty }
      return hash(text[key ?? .empty])
    }
    let uses = Dictionary(hashes.map { ($0, 1) }, uniquingKeysWith: +)
    for (position, row) in rows.enumerated() where uses[hashes[position]] != 1 {
      hashes[position] = hash(text[table.titles[row]], seed: hashes[position] ^ place(row))
    }
    var ids = (0..<table.count).map { table.ids[$0] }
    var repeats: [UInt64: Int] = [:]
    var new = TextBuilder(after: text)
    for (row, hash) in zip(rows, hashes) {
      let number = hash >> spareBits
      let count = repeats[number, default: 0] + 1
      repeats[number] = count
      ids[row] = try new.add { append(number, repeat: count, to: $0) }
    }
    text.append(new)
    return Column(name: table.ids.name, values: ids)
  }

  /// `~cf50ca22ca35`, and `~cf50ca22ca35-2` for a second record that nothing tells from the first.
  private static func append(_ number: UInt64, repeat count: Int, to buffer: ByteBuffer) {
    buffer.append(literal: "~")
    for digit in (0..<digitCount).reversed() {
      buffer.append(Bytes("0123456789abcdef")[Int(number >> (4 * digit) & 0xF)])
    }
    if count > 1 { buffer.append("-\(count)") }
  }

  /// FNV-1a with a final mix. Users store these ids, so it must never change.
  package static func hash(_ text: Bytes, seed: UInt64 = 0) -> UInt64 {
    let state = text.reduce(0xCBF2_9CE4_8422_2325 ^ seed) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    return (state ^ state >> 32) &* 0x9E37_79B9_7F4A_7C15
  }
}

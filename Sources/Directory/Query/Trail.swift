import TreeOutline

/// Text made of one piece for each ancestor of a row, such as a path or guide lines.
///
/// Moving to a nearby row redoes only the pieces that differ.
@usableFromInline package struct Trail {
  @usableFromInline let buffer = ByteBuffer()
  @usableFromInline var steps: [(row: Int32, end: Int)] = []
  @usableFromInline var missing: [Int32] = []

  package init() {}

  /// The row of the last piece. With no piece it is -1, as a root's parent is in a forest.
  @usableFromInline var lastRow: Int32 { steps.last?.row ?? -1 }

  /// The pieces for the row's ancestors, from the top. The bytes last until the next call.
  @inlinable @inline(__always)
  package mutating func text(above row: Int, in forest: Forest, piece: (_ ancestor: Int, ByteBuffer) -> Void) -> Bytes {
    let parent = forest.parents[row]
    if parent != lastRow { turn(toward: parent, in: forest) }
    // `piece` is only called here, inlined, so that what it captures is not copied for each row.
    while let ancestor = missing.popLast() {
      piece(Int(ancestor), buffer)
      steps.append((ancestor, buffer.count))
    }
    return buffer.bytes
  }

  /// Drops the pieces that are not on the way to `parent`, and lists the rows that still need one.
  @usableFromInline mutating func turn(toward parent: Int32, in forest: Forest) {
    while let last = steps.last, parent < last.row || parent >= forest.ends[Int(last.row)] { steps.removeLast() }
    buffer.truncate(to: steps.last?.end ?? 0)
    var step = parent
    while step != lastRow {
      missing.append(step)
      step = forest.parents[Int(step)]
    }
  }
}

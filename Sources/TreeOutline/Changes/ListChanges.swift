/// What a list view must delete, insert, move and redraw to get from one list to another.
///
/// Apply ``deleted``, ``inserted`` and ``moved`` as one batch update. Then redraw ``updated``, which may include rows
/// that moved. A position is an index, or in a sectioned list a ``ListPosition``.
public struct ListChanges<Position: Hashable & Sendable>: Hashable, Sendable {
  /// A row that changed places with others. Rows that only make way for insertions and deletions have not moved.
  public struct Move: Hashable, Sendable {
    /// The position in the old list.
    public let source: Position
    /// The position in the new list.
    public let destination: Position
  }

  /// Positions in the old list of the rows that went, ascending.
  public internal(set) var deleted: [Position] = []
  /// Positions in the new list of the rows that came, ascending.
  public internal(set) var inserted: [Position] = []
  /// The rows that moved, by ascending destination.
  public internal(set) var moved: [Move] = []
  /// Positions in the new list of the rows that are in both lists but look different, ascending.
  public internal(set) var updated: [Position] = []

  /// Whether nothing changed.
  public var isEmpty: Bool { deleted.isEmpty && inserted.isEmpty && moved.isEmpty && updated.isEmpty }
}

extension ListChanges where Position == Int {
  /// Finds the changes between two lists. Elements with one id are the same row, which is updated if they are unequal.
  ///
  /// Ids may repeat. Positions count from 0, whatever the indices of the collections.
  ///
  /// - Complexity: O(*n*) on average in the length of the lists.
  public init<Element: Equatable>(
    from old: some Collection<Element>, to new: some Collection<Element>, id: (Element) -> some Hashable
  ) {
    let old = Array(old)
    let new = Array(new)
    self.init(sources: sourcePositions(from: old.map(id), to: new.map(id)), oldCount: old.count) { old[$0] != new[$1] }
  }

  /// The changes that follow from knowing which row is which, in O(n).
  ///
  /// - Parameters:
  ///   - sources: For each new position the old one, or -1.
  ///   - oldCount: The length of the old list.
  ///   - mustMove: Whether the row with these old and new positions moves even if it is in order.
  ///   - isUpdated: Whether the row with these old and new positions looks different.
  init(sources: [Int], oldCount: Int, mustMove: (Int, Int) -> Bool = { _, _ in false }, isUpdated: (Int, Int) -> Bool) {
    self.init()
    var isKept = [Bool](repeating: false, count: oldCount)
    var mayStay = sources
    for (position, source) in sources.enumerated() where source >= 0 {
      isKept[source] = true
      if mustMove(source, position) { mayStay[position] = -1 }
    }
    let stays = rowsThatStay(sources: mayStay, oldCount: oldCount)
    deleted = isKept.indices.filter { !isKept[$0] }
    for (position, source) in sources.enumerated() {
      if source < 0 {
        inserted.append(position)
        continue
      }
      if !stays[source] { moved.append(Move(source: source, destination: position)) }
      if isUpdated(source, position) { updated.append(position) }
    }
  }
}

/// For each old position, whether the row is among a set that is in the same order in both lists.
///
/// Both lists are walked together. Where they disagree, the row that is further from its other place is the one that
/// moves. That takes linear time and finds the fewest moves when one run of rows has moved, though not always
/// otherwise.
private func rowsThatStay(sources: [Int], oldCount: Int) -> [Bool] {
  var stays = [Bool](repeating: false, count: oldCount)
  let newOrder = sources.filter { $0 >= 0 }
  var oldRanks = [Int](repeating: 0, count: oldCount)
  var newRanks = [Int](repeating: 0, count: oldCount)
  for (rank, row) in newOrder.enumerated() {
    stays[row] = true
    newRanks[row] = rank
  }
  let oldOrder = stays.indices.filter { stays[$0] }
  for (rank, row) in oldOrder.enumerated() { oldRanks[row] = rank }

  var old = 0
  var new = 0
  while old < oldOrder.count && new < newOrder.count {
    let leaving = oldOrder[old]
    let arriving = newOrder[new]
    if !stays[leaving] {
      old += 1
    } else if !stays[arriving] {
      new += 1
    } else if leaving == arriving {
      old += 1
      new += 1
    } else {
      stays[newRanks[leaving] - new > oldRanks[arriving] - old ? leaving : arriving] = false
    }
  }
  return stays
}

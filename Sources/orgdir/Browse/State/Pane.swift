import Directory
import TreeOutline

/// One hierarchy as the user has it: what is open, what a query found, and where the cursor is.
struct Pane: Sendable {
  /// What a query found.
  struct Matches: Sendable {
    /// The query, or nil if these are left from before a reload.
    var query: String?
    let search: Search?
    /// The matching rows, ascending.
    let rows: [Int32]
  }

  let selection: Selection
  let arrangement: Arrangement
  let fields: RowFields
  let forest: Forest
  /// The level that it started at, which also applies to groups that a reload adds.
  let level: Int
  /// What is open without a query, and with one.
  private var plain: Expansion
  private var filtered: Expansion?
  private(set) var matches: Matches?
  /// The rows that show, ascending.
  private(set) var rows: [Int32] = []
  /// What the last reload did to each row, or nothing.
  var marks: [Succession.Mark] = []
  /// The position in `rows` of the selected row, and of the first row in the window.
  var cursor = 0
  var top = 0
  /// The guide lines for `rows`, and the width that they were made for.
  private(set) var guides: (lines: TreeGuides, width: Int?)?

  init(_ selection: Selection, of organization: Organization, source: Source, height: Int) throws {
    arrangement = try Arrangement(selection, of: organization)
    self.selection = selection
    fields = try RowFields(source.fields, of: arrangement)
    forest = arrangement.forest
    level = source.level(for: forest, of: organization, height: height)
    plain = Expansion(forest, level: level)
    if let passes = arrangement.passes {
      plain.filter = Expansion.Filter(matches: passes, in: forest)
      plain.openPaths(among: 0..<forest.count, toLevel: level, in: forest)
    }
    rows = plain.visibleRows(in: forest)
  }

  var expansion: Expansion { filtered ?? plain }
  /// The row under the cursor, unless nothing shows.
  var selected: Int? { rows.indices.contains(cursor) ? Int(rows[cursor]) : nil }

  func parent(of row: Int) -> Int? { forest.parents[row] < 0 ? nil : Int(forest.parents[row]) }

  /// Changes what is open. The cursor goes to `row` or stays on its own, or else goes to the nearest ancestor that
  /// shows.
  mutating func change(selecting row: Int? = nil, _ edit: (inout Expansion, Forest) -> Void) {
    if var expansion = filtered.take() {
      edit(&expansion, forest)
      filtered = expansion
    } else {
      edit(&plain, forest)
    }
    let wanted = row ?? selected ?? 0
    rows = expansion.visibleRows(in: forest)
    guides = nil
    let line = wanted < forest.count ? forest.ancestors(of: wanted) + [wanted] : []
    let position = line.reversed().compactMap(position).first ?? 0
    // A row that stays selected also stays on its line of the window.
    if row == nil { top += position - cursor }
    cursor = position
  }

  /// Where a row is among those that show.
  func position(of row: Int) -> Int? {
    let position = rows.partitionPoint { $0 >= row }
    return position < rows.count && rows[position] == row ? position : nil
  }

  /// Shows only the paths to what a query matches, and selects the first match, in O(n).
  mutating func find(_ query: String) throws {
    let search = try arrangement.search(query, isFuzzy: selection.isFuzzy)
    let filter = arrangement.filter(search)
    filtered = plain
    matches = Matches(query: query, search: search, rows: filter.matches.trueIndices)
    filtered?.filter = filter
    top = 0
    change(selecting: matches?.rows.first.map(Int.init) ?? 0) { _, _ in }
  }

  /// Shows what a copy of this pane found. With `keepingPlace`, the cursor stays, and so does what was open or closed.
  mutating func showMatches(of found: Pane, keepingPlace: Bool) {
    let kept = keepingPlace ? selected : nil
    let line = cursor - top
    let before = filtered
    filtered = found.filtered
    matches = found.matches
    rows = found.rows
    guides = found.guides
    cursor = found.cursor
    top = found.top
    guard let kept, passesFilter(kept) else { return }
    if let before, let flags = filtered?.filter?.matches {
      let same = Array(0..<Int32(forest.count))
      filtered = Expansion(before, carriedTo: forest, sources: same, level: level, matches: flags)
      change(selecting: kept) { $0.reveal(kept, in: $1) }
    } else {
      reveal(kept)
    }
    top = cursor - line
  }

  /// Goes back to what was open before the query, and then opens the way to `row`.
  mutating func clearFilter(selecting row: Int?) {
    guard filtered != nil else { return }
    filtered = nil
    matches = nil
    let shown = row.flatMap { passesFilter($0) ? $0 : nil }
    change(selecting: row ?? 0) { expansion, forest in if let shown { expansion.reveal(shown, in: forest) } }
  }

  /// Takes over what was open, found and selected in the same hierarchy of an earlier reading.
  mutating func succeed(_ old: Pane, by succession: Succession) {
    let sources = succession.sources
    plain = Expansion(old.plain, carriedTo: forest, sources: sources, level: level, matches: arrangement.passes)
    if let before = old.filtered, let found = before.filter?.matches {
      let still = sources.map { $0 >= 0 && found[Int($0)] }
      filtered = Expansion(before, carriedTo: forest, sources: sources, level: level, matches: still)
      matches = Matches(query: nil, search: nil, rows: still.trueIndices)
    }
    marks = succession.marks
    // If the selected row is gone, the next one that is left takes its place, or else the one before.
    let place = min(old.cursor, old.rows.count)
    let newRow = { (row: Int32) in succession.newRow(of: Int(row)) }
    let next = old.rows[place...].lazy.compactMap(newRow).first
    let heir = next ?? old.rows[..<place].reversed().lazy.compactMap(newRow).first
    change(selecting: heir ?? 0) { expansion, forest in if let heir { expansion.reveal(heir, in: forest) } }
    top = cursor - (old.cursor - old.top)
  }

  /// Makes the guide lines, unless those at hand still fit.
  mutating func prepareGuides(style: TextStyle) {
    guard guides == nil || guides?.width != style.width else { return }
    guides = (TreeGuides(forest, visibleRows: rows, style: style), style.width)
  }
}

extension [Bool] {
  var trueIndices: [Int32] { indices.compactMap { self[$0] ? Int32($0) : nil } }
}

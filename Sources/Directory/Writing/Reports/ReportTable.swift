/// What a column is called in each format, and how it looks.
struct ReportHeading {
  enum Place { case json, grid }

  /// In CSV and workbooks.
  var key: String
  /// The keys that lead to it in JSON.
  var path: [String]
  var places: [Place] = [.json, .grid]
  /// In a terminal, which has only the columns with one. A `supertitle` goes in a row above.
  var title: String?
  var supertitle: String?
  /// Whether it goes to the left, as names do, and not to the right.
  var isLabel = false
  /// Whether it is the total of other columns, which CSV leaves out.
  var isTotal = false
  var style = NumberStyle()
}

/// A column of a report, said once for all formats. A value of nil leaves its key out of JSON.
struct ReportColumn<Row> {
  var heading: ReportHeading
  let value: (Row) -> JSONValue?

  @inline(never)
  init(
    _ key: String, under parents: [String] = [], title: String? = nil, only place: ReportHeading.Place? = nil,
    value: @escaping (Row) -> JSONValue?
  ) {
    heading = ReportHeading(key: key, path: parents + [key], title: title)
    if let place { heading.places = [place] }
    self.value = value
  }

  /// A column of names that only a terminal has.
  static func label(_ title: String = "", text: @escaping (Row) -> String) -> ReportColumn {
    ReportColumn("", title: title) { .text(text($0)) }.with { $0.places = [] }.with { $0.isLabel = true }
  }

  /// A column of the values that rows are grouped by.
  static func key(_ field: String, text: @escaping (Row) -> String?) -> ReportColumn {
    let column = ReportColumn(field, under: ["keys"], title: field) { row in
      text(row).map { $0.isEmpty ? .marked("(none)", .text("")) : .text($0) }
    }
    return column.with { $0.isLabel = true }
  }

  /// The same column for rows of which only some have what it is about.
  func reading<Outer>(_ part: @escaping (Outer) -> Row?) -> ReportColumn<Outer> {
    ReportColumn<Outer>(heading.key) { part($0).flatMap(value) }.with { $0 = heading }
  }

  func with(_ change: (inout ReportHeading) -> Void) -> ReportColumn {
    var column = self
    change(&column.heading)
    return column
  }
}

/// Rows under some columns. A cell is worked out when it is written.
struct ReportTable {
  /// What its sheet is called.
  let name: String
  var headings: [ReportHeading]
  var rowCount: Int
  /// Whether there is one more row, of totals, which only people are shown.
  let hasTotal: Bool
  let cell: (_ row: Int, _ column: Int) -> JSONValue?

  @inline(never)
  init<Row>(_ name: String = "", rows: [Row], total: Row? = nil, columns: [ReportColumn<Row>]) {
    self.name = name
    headings = columns.map(\.heading)
    rowCount = rows.count
    hasTotal = total != nil
    cell = { row, column in (row < rows.count ? rows[row] : total).flatMap(columns[column].value) }
  }

  var rowsWithTotal: Range<Int> { 0..<rowCount + (hasTotal ? 1 : 0) }

  func columns(in place: ReportHeading.Place) -> [Int] {
    headings.indices.filter { headings[$0].places.contains(place) }
  }

  func writeCSV(guarding: ExportOptions.Guarding, to output: Output) throws {
    let columns = columns(in: .grid).filter { !headings[$0].isTotal }
    if guarding == .excel { output.write("\u{FEFF}") }
    output.buffer.append(csvRow: columns.map { headings[$0].key }, guarding: guarding)
    for row in 0..<rowCount {
      output.buffer.append(csvRow: columns.map { cell(row, $0)?.plainText ?? "" }, guarding: guarding)
      try output.flushIfFull()
    }
  }

  /// A row as JSON has it.
  func object(_ row: Int) -> JSONValue {
    var members: [(String, JSONValue?)] = []
    for column in columns(in: .json) {
      if let value = cell(row, column) { Self.put(value, at: headings[column].path[...], in: &members) }
    }
    return .object(members)
  }

  private static func put(_ value: JSONValue, at path: ArraySlice<String>, in members: inout [(String, JSONValue?)]) {
    let key = path[path.startIndex]
    guard path.count > 1 else { return members.append((key, value)) }
    let position = members.lastIndex { $0.0 == key } ?? members.count
    if position == members.count { members.append((key, .object([]))) }
    guard case .object(var inner) = members[position].1 else { return }
    put(value, at: path.dropFirst(), in: &inner)
    members[position].1 = .object(inner)
  }
}

extension ReportTable {
  /// A table of labels and their figures, which a terminal shows with no headings.
  init(_ name: String = "", keys: (String, String) = ("", ""), pairs: [(JSONValue, JSONValue)]) {
    let label = ReportColumn<(JSONValue, JSONValue)>(keys.0, title: "") { $0.0 }.with { $0.isLabel = true }
    self.init(name, rows: pairs, columns: [label, ReportColumn(keys.1, title: "") { $0.1 }])
  }
}

extension UnitNames {
  /// `Pay`, or else `Pay (JPY)` and `Pay (USD)`.
  func titles(_ title: String) -> [String] { areSeveral ? all.map { "\(title) (\($0))" } : [title] }

  /// A column for each unit: `sum`, or else `sum:JPY` and `sum:USD`, which JSON has at `parent.JPY.leaf`.
  func columns<Row>(
    _ key: String, title: String? = nil, under parent: String, leaf: [String] = [],
    value: @escaping (Row, _ unit: Int) -> Double?
  ) -> [ReportColumn<Row>] {
    all.enumerated().map { unit, name in
      var column = ReportColumn<Row>(areSeveral ? "\(key):\(name)" : key, title: title.map { titles($0)[unit] }) {
        value($0, unit).map(JSONValue.number)
      }
      if areSeveral { column.heading.path = [parent, name] + leaf }
      return column
    }
  }
}

import Directory

/// What the flags mean to the library.
extension Arguments {
  func selection() throws -> Selection {
    var selection = Selection(hierarchy: self[.by].flatMap(Hierarchy.init), root: self[.root])
    selection.level = try number(.level, atLeast: 0)
    if has(.sort) { selection.order = Selection.Order(name: self[.sort] ?? "") }
    selection.isFlat = has(.flat)
    selection.only = try self[.only].map { try Session.input($0).lines().map(Self.unquoted).filter { !$0.isEmpty } }
    selection.conditions = try all(.condition).map(Condition.init(parsing:))
    selection.isFuzzy = has(.fuzzy)
    selection.expandsMatches = has(.expand)
    return selection
  }

  /// A spreadsheet that saves one column may put it in quotes.
  private static func unquoted(_ line: String) -> String {
    guard line.count > 1, line.hasPrefix("\""), line.hasSuffix("\"") else { return line }
    return String(line.dropFirst().dropLast()).replacing("\"\"", with: "\"")
  }

  var planFiles: [String] { (command.name == Command.apply.name ? operands : []) + all(.plan) }

  /// The rank of the reading to take, if it is not left to detection.
  var rank: Int? { get throws { try number(.reading, atLeast: 1) } }

  func number(_ flag: Flag, atLeast least: Int) throws -> Int? {
    guard let text = self[flag] else { return nil }
    guard let number = Int(text), number >= least else {
      throw UsageError("--\(flag.name) cannot be \(Wording.quoted(text))", "Give a whole number, from \(least).")
    }
    return number
  }

  /// A day, or the end of a month, a quarter or a year. With `isStart`, their first day.
  func day(_ flag: Flag, in year: FiscalYear, isStart: Bool = false) throws -> Day? {
    guard let text = self[flag] else { return nil }
    if let day = text == "today" ? .today : Day(text) { return day }
    let parts = text.lowercased().split(separator: "-")
    let isQuarter = parts.count == 2 && ["q1", "q2", "q3", "q4"].contains(parts[1])
    if isQuarter || (parts.count <= 2 && parts.allSatisfy { Int($0) != nil }), let end = Day(inName: text) {
      let months = isQuarter ? 3 : parts.count == 1 ? 12 : 1
      // A month is the calendar's whatever the fiscal year.
      let own = months == 1 ? FiscalYear.calendar : year
      let last = FiscalYear.calendar.month(of: end)
      return isStart ? own.start(ofMonth: last - months + 1) : own.start(ofMonth: last)?.endOfMonth
    }
    throw UsageError(
      "--\(flag.name) cannot be \(Wording.quoted(text))",
      "Give a day as in 2026-06-30, or a period as in 2026-06 or 2026-Q2.")
  }

  /// The day at whose close a span opens: the day itself, or the last one before a month, a quarter or a year.
  func openingDay(_ flag: Flag, in year: FiscalYear) throws -> Day? {
    guard let first = try day(flag, in: year, isStart: true) else { return nil }
    return try first == day(flag, in: year) ? first : first.adding(days: -1)
  }

  /// The names in every use of a flag that takes a list.
  func list(_ flag: Flag) throws -> [String]? {
    has(flag) ? try FieldList.names(in: all(flag).joined(separator: ",")) : nil
  }

  /// The measures in every use of `--values`.
  func measures() throws -> [PivotTable.Measure]? {
    has(.values) ? try all(.values).flatMap(ExpressionParser().items).map(PivotTable.Measure.init(parsing:)) : nil
  }

  /// All but the style, which depends on where the output goes.
  func exportOptions() throws -> ExportOptions {
    if has(.excel), has(.raw) { throw UsageError("--excel and --raw contradict each other", "Keep one of them.") }
    var options = ExportOptions()
    if has(.fields) { options.fields = try FieldList(parsing: all(.fields).joined(separator: ",")) }
    if has(.excel) { options.guarding = .excel }
    if has(.raw) { options.guarding = .raw }
    if self[.direction] == ExportOptions.Direction.right.name { options.direction = .right }
    options.title = self[.title]
    options.colorField = self[.colorBy]
    options.photos = try self[.photos].map { $0 == "source" ? .source : try .folder($0) }
    options.paper = ExportOptions.Paper.all.first { $0.name == self[.paper] }
    options.pageDepth = try number(.pageDepth, atLeast: 2)
    options.template = try self[.template].map { try DeckTemplate(reading: Session.input($0)) }
    options.openLevel = try number(.open, atLeast: 0)
    return options
  }
}

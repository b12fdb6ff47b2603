import Directory

/// What the flags mean to the library.
extension Arguments {
  func selection() throws -> Selection {
    var selection = Selection(hierarchy: self[.by].flatMap(Hierarchy.init), root: self[.root])
    selection.level = try number(.level, atLeast: 0)
    if has(.sort) { selection.order = Selection.Order(name: self[.sort] ?? "") }
    selection.isFlat = has(.flat)
    // A spreadsheet that saves one column may put it in quotes.
    selection.only = try self[.only].map { path in
      try Session.input(path).lines().map { String($0.split(separator: "\"").joined()) }.filter { !$0.isEmpty }
    }
    selection.conditions = try all(.condition).map(Condition.init(parsing:))
    selection.isFuzzy = has(.fuzzy)
    selection.expandsMatches = has(.expand)
    return selection
  }

  var planFiles: [String] { (command.operands == ["PLAN"] ? operands : []) + all(.plan) }

  func number(_ flag: Flag, atLeast least: Int) throws -> Int? {
    guard let text = self[flag] else { return nil }
    guard let number = Int(text), number >= least else {
      throw UsageError("--\(flag.name) cannot be \(Wording.quoted(text))", "Give a whole number, from \(least).")
    }
    return number
  }

  /// A day, or the end of a month or a year. With `isStart`, their first day.
  func day(_ flag: Flag, isStart: Bool = false) throws -> Day? {
    guard let text = self[flag] else { return nil }
    if let day = text == "today" ? .today : Day(text) { return day }
    let parts = text.split(separator: "-").map { Int($0) }
    if parts.count <= 2, !parts.contains(nil), let end = Day(inName: text) {
      return isStart ? Day(year: end.year, month: parts.count == 1 ? 1 : end.month, day: 1) : end
    }
    throw UsageError(
      "--\(flag.name) cannot be \(Wording.quoted(text))", "Give a day as in 2026-06-30, or a month as in 2026-06.")
  }

  /// The names in every use of a flag that takes a list.
  func list(_ flag: Flag) throws -> [String]? {
    has(flag) ? try FieldList.names(in: all(flag).joined(separator: ",")) : nil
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
    return options
  }
}

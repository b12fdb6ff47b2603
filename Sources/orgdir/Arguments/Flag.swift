/// An option of one or more commands.
struct Flag: Sendable {
  let name: String
  var letter: Character?
  /// What help calls its value, if it takes one.
  var value: String?
  /// The values that it accepts, if they are few.
  var choices: [String] = []
  /// Whether it is given once for each value. Of other flags the last use counts, but the uses of a LIST add up.
  var repeats = false
  let help: String

  var takesFile: Bool { value == "FILE" }

  func isAmong(_ flags: [Flag]) -> Bool { flags.contains { $0.name == name } }

  /// `-o, --output FILE`.
  var synopsis: String { (letter.map { "-\($0), " } ?? "") + "--\(name)" + (value.map { " \($0)" } ?? "") }

  /// The help, with the choices.
  var explanation: String { choices.isEmpty ? help : "\(help): \(choices.joined(separator: ", "))" }
}

extension Flag {
  static let by = Flag(name: "by", value: "VIEW", choices: ["department", "manager"], help: "Arrange people by")
  static let level = Flag(name: "level", value: "N", help: "Open groups to this depth; 0 is the roots alone")
  static let depth = Flag(name: level.name, value: "N", help: "Count only the people down to this depth")
  static let root = Flag(name: "root", value: "NODE", help: "Start from this id, address, whole name, login or path")
  static let sort = Flag(
    name: "sort", value: "FIELD", help: "Sort siblings by name, size or any fields; --sort=-pay is descending")
  static let flat = Flag(name: "flat", help: "In a list format, order all the rows as a whole")
  static let condition = Flag(
    name: "where", value: "CONDITION", repeats: true,
    help: "Keep what passes FIELD=VALUE; also !=, ~ (contains), <, <=, >, >=, or [a]>[b]. Repeats")
  static let only = Flag(name: "only", value: "FILE", help: "Keep the NODEs in a file, one to a line")
  static let everyone = Flag(name: "everyone", help: "Also show and count those who have left or are yet to start")
  static let active = Flag(name: "active", help: "Only those who work here, whatever is asked; the usual basis")
  static let asOf = Flag(name: "as-of", value: "DATE", help: "See the directory on that day, and not today")
  static let from = Flag(name: "from", value: "DATE", help: "The first day, as in 2026-01-31")
  static let to = Flag(name: "to", value: "DATE", help: "The last day; today unless given")
  static let every = Flag(
    name: "every", value: "PERIOD", choices: ["month", "quarter", "year"], help: "A row for each")
  static let and = Flag(name: "and", value: "NODE", help: "Show the way to another person, and their common manager")
  static let rows = Flag(name: "rows", value: "LIST", help: "The fields to group by, as in site,grade")
  static let columns = Flag(name: "columns", value: "FIELD", help: "A field whose values become columns")
  static let values = Flag(
    name: "values", value: "LIST", help: "What to work out, as in people,median:pay,each=sum(pay)/fte")
  static let define = Flag(
    name: "let", value: "NAME=EXPR", repeats: true, help: "Define a field, as in compa=pay/midpoint. Repeats")
  static let currency = Flag(name: "currency", value: "CODE", help: "Convert amounts into this currency, by --rates")
  static let rates = Flag(
    name: "rates", value: "FILE", help: "A sheet of currencies, and what one unit of each is worth")
  static let fiscalStart = Flag(name: "fiscal-start", value: "MONTH", help: "Start years and quarters in this month")
  static let minimumGroup = Flag(name: "min-group", value: "N", help: "Withhold the values of smaller groups")
  static let fields = Flag(name: "fields", value: "LIST", help: "Fields to write, as in name,site=Location, or all")
  static let expand = Flag(name: "expand", help: "Also show what is inside a matched group")
  static let fuzzy = Flag(name: "fuzzy", help: "Also match inside words and through typos")
  static let sum = Flag(name: "sum", value: "FIELD", help: "Add up a field such as FTE, or several as A+B")
  static let excel = Flag(name: "excel", help: "In CSV, guard phone numbers too, and add a byte-order mark")
  static let raw = Flag(name: "raw", help: "In CSV, guard no cell against being run as a formula")
  static let direction = Flag(name: "direction", value: "WAY", choices: ["down", "right"], help: "Let a chart grow")
  static let title = Flag(name: "title", value: "TEXT", help: "The title of a chart, book, workbook or page")
  static let colorBy = Flag(name: "color-by", value: "FIELD", help: "Colour the cards by a field, which discloses it")
  static let photos = Flag(
    name: "photos", value: "FOLDER", help: "Add photos, named by id, address, login or name; or `source` for its own")
  static let paper = Flag(name: "paper", value: "SIZE", choices: ["a4", "a3", "letter"], help: "The pages of a book")
  static let template = Flag(
    name: "template", value: "FILE", help: "Take the theme and master of a deck, for charts of figures")
  static let pageDepth = Flag(name: "page-depth", value: "N", help: "The most levels on a page of a book, from 2")
  static let open = Flag(name: "open", value: "N", help: "In a web page, start with groups open to this depth")
  static let each = Flag(
    name: "each", value: "KEY", help: "Write a file for each manager, department or value of a field; see -o")
  static let output = Flag(
    name: "output", letter: "o", value: "FILE", help: "Write to a file, whose ending picks the format")
  static let map = Flag(name: "map", value: "KEY=VALUE", repeats: true, help: "Say what a table or column is. Repeats")
  static let join = Flag(
    name: "join", value: "FILE", repeats: true, help: "Add a sheet's columns to those it matches. Repeats")
  static let plan = Flag(
    name: "plan", value: "FILE", repeats: true, help: "See the directory as a plan leaves it. Repeats")
  static let scenario = Flag(
    name: "scenario", value: "PLAN", repeats: true, help: "Set what a plan makes of it beside today. Repeats")
  static let noOpen = Flag(name: "no-open", help: "Print the address, and start no browser")
  static let compare = Flag(name: "compare", value: "LIST", help: "The fields to compare, as in title,site=City")
  static let require = Flag(name: "require", value: "FIELD", repeats: true, help: "Everyone must have a value. Repeats")
  static let unique = Flag(name: "unique", value: "FIELD", repeats: true, help: "No two may have one value. Repeats")
  static let forbid = Flag(name: "forbid", value: "CONDITION", repeats: true, help: "Nobody may pass it. Repeats")
  static let baseline = Flag(
    name: "baseline", value: "FILE", help: "Leave out the problems of an earlier --format jsonl")
  static let mapping = Flag(
    name: "mapping", value: "FILE", help: "Read such settings from a file, as inspect writes it")
  static let reading = Flag(
    name: "reading", value: "N", help: "Try the Nth of the readings that inspect --readings lists")
  static let readings = Flag(name: "readings", help: "List the best ways to read the input")
  static let save = Flag(name: "save", help: "Add the mapping to orgdir.conf, for any input with these headings")
  static let encoding = Flag(
    name: "encoding", value: "NAME", help: "The input's encoding, by any name that iconv knows")
  static let passwordFile = Flag(
    name: "password-file", value: "FILE", help: "Read the passwords of encrypted workbooks, one to a line")
  static let noHeader = Flag(name: "no-header", help: "The first row is a record; columns are called 1, 2, ...")
  static let strict = Flag(name: "strict", help: "Write nothing if the data has an error")
  static let color = Flag(name: "color", value: "WHEN", choices: ["auto", "always", "never"], help: "Use colour")
  static let ascii = Flag(name: "ascii", help: "Draw with ASCII characters only")
  static let help = Flag(name: "help", letter: "h", help: "Show this help")

  /// What every command that reads a directory takes.
  static let common: [Flag] = [
    .output, .plan, .join, .define, .currency, .rates, .fiscalStart, .map, .mapping, .reading, .encoding, .passwordFile,
    .noHeader, .strict, .color, .ascii,
    .help,
  ]

  static func format(_ names: [String]) -> Flag {
    Flag(name: "format", value: "NAME", choices: names, help: "The first is the default")
  }

  /// What narrows the directory to a part.
  static let narrowing: [Flag] = [.root, .condition, .only]
  static let selecting: [Flag] = narrowing + [.everyone, .active, .asOf]

  /// What `show`, `find` and `export` share.
  static let listing: [Flag] = [.by, .level] + selecting + [.sort, .flat, .fields, .excel, .raw] + publishing

  static let publishing: [Flag] = [.title, .direction, .colorBy, .photos, .paper, .pageDepth, .open]
}

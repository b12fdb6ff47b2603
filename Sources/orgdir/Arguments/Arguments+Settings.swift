import Directory
import Platform

extension Arguments {
  static let usualSettingsFile = "orgdir.conf"

  /// The files that are named on the command line or in `ORGDIR_FILE`, with each folder as its files.
  private var namedFiles: [String] {
    let paths = namesNoFile ? Session.filesInEnvironment : command.takesFiles ? files : operands
    return paths.flatMap { (try? Input.file($0).expanded().map(\.name)) ?? [$0] }
  }

  /// The settings of `orgdir.conf` where no file is named or its `files` match one, then of `--mapping`, and then of
  /// the flags. `files` are those of the two that apply.
  func settings() throws -> (settings: Configuration, files: [String]) {
    var settings = Configuration()
    var files = Array(all(.mapping).suffix(1))
    if FileStatus(path: Self.usualSettingsFile) != nil {
      let usual = Input.file(Self.usualSettingsFile)
      let named = namedFiles
      let covered = Configuration.paths(among: named, coveredBy: usual)
      if covered.isEmpty, !named.isEmpty {
        try settings.read(usual) { $0.hasPrefix(Mapping.headingsMark) }
      } else if usual.name != self[.mapping] {
        files.insert(usual.name, at: 0)
        try settings.read(usual)
        if covered != named { settings.confine(to: covered, isForFirst: covered.first == named.first) }
      }
    }
    if let path = self[.mapping] { try settings.read(.file(path)) }
    for assignment in all(.map) { try settings.mapping.set(assignment: assignment) }
    if let encoding = self[.encoding] { try settings.mapping.set("encoding", to: encoding) }
    if has(.noHeader) { try settings.mapping.set("header", to: "none") }
    settings.joins = (settings.joins + all(.join)).distinct()
    settings.rules += all(.require).map(Rule.require) + all(.unique).map(Rule.unique)
    settings.rules += try all(.forbid).map { .forbid(try Condition(parsing: $0)) }
    for assignment in all(.define) { try settings.reckoning.define(assignment: assignment) }
    if let month = self[.fiscalStart] { settings.reckoning.fiscalYear = try FiscalYear(parsing: month) }
    settings.currency = self[.currency] ?? settings.currency
    settings.ratesFile = self[.rates] ?? settings.ratesFile
    settings.reckoning.rates = try rates(in: settings)
    return (settings, files)
  }

  private func rates(in settings: Configuration) throws -> ExchangeRates? {
    if let currency = settings.currency, let path = settings.ratesFile {
      return try ExchangeRates(into: currency, reading: Session.input(path))
    }
    guard settings.currency != nil || has(.rates) else { return nil }
    throw UsageError("--currency and --rates go together", "Give both, as in --currency EUR --rates rates.csv.")
  }
}

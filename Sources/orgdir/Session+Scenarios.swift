import Directory

extension Session {
  /// Today's directory, and then what each `--scenario` makes of it. Without that flag, there are none.
  func scenarios(of organization: Organization) throws -> [Scenario] {
    let paths = arguments.all(.scenario)
    guard !paths.isEmpty else { return [] }
    guard !arguments.has(.minimumGroup) else {
      throw UsageError(
        "--min-group cannot hold with --scenario: a step about one person shows that person's figures",
        "Leave one of them out.")
    }
    guard !arguments.has(.each) else {
      throw UsageError("--scenario is for one report, and not for --each", "Choose a part with --root or --where.")
    }
    let names = ["today"] + paths.map(Self.scenarioName)
    guard names.distinct() == names else {
      throw UsageError(
        "two scenarios would have one name: \(Wording.list(names))", "Give each plan's file a name of its own.")
    }
    let planned = try paths.map { try organization.applying(Plan(reading: Self.input($0))) }
    return zip(names, [organization] + planned).map(Scenario.init)
  }

  /// A file's name without its ending.
  static func scenarioName(of path: String) -> String {
    let name = path.split(separator: "/").last ?? ""
    return String(name[..<(name.dropFirst().lastIndex(of: ".") ?? name.endIndex)])
  }
}

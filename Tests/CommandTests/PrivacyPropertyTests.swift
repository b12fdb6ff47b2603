import Testing

@testable import orgdir

/// `convert` and `apply` are asked for everything, `browse` needs a terminal, and `edit` has tests of its own.
private let commands = Program.commands.filter {
  !$0.isAuxiliary && !["convert", "apply", "browse", "edit"].contains($0.name)
}
private let operands = [
  "QUERY": "clerk", "NODE": "'Fay Roth'", "OLD": "old.csv", "NEW": "new.csv", "SOURCE": "old.csv",
  "OTHER": "accounts.ldif", "PLAN": "p.plan",
]
/// None of these names a private field. A command gets a random half of those that it takes.
private let optionalFlags = [
  "join": "bonus.csv", "plan": "p.plan", "by": "manager", "level": "2", "as-of": "2030-01-01", "sort": "name",
  "and": "'Bo Ek'", "require": "title", "unique": "title", "where": "title=Clerk",
]

private func line(for command: Command, format: String?, random: inout SeededRandom) throws -> String {
  var words = try ["orgdir", command.name] + command.operands.map { try #require(operands[$0]) }
  if command.takesFiles { words.append("old.csv") }
  for flag in command.flags {
    if flag.name == Flag.rows.name { words.append("--rows department") }
    if let value = optionalFlags[flag.name], Bool.random(using: &random) { words.append("--\(flag.name) \(value)") }
  }
  if command.name == Command.check.name { words.append("--require name") }
  return (words + (format.map { ["--format", $0] } ?? [])).joined(separator: " ")
}

@Test(arguments: 1...3, [false, true])
func noCommandWritesOrSaysWhatWasNotAskedFor(seed: Int, isFaulty: Bool) throws {
  var random = SeededRandom(seed: seed)
  let sandbox = try Sandbox(PlantedCompany(seed: seed, isFaulty: isFaulty).files)
  for command in commands {
    for format in command.formats.isEmpty ? [nil] : command.formats.map(Optional.some) {
      // A plan that makes one file into another has the values that it sets.
      if command.name == Command.diff.name, format == "plan" { continue }
      let run = try line(for: command, format: format, random: &random)
      let result = try sandbox.run("rm -f out; \(run) -o out; \(Sandbox.printing("out", as: format ?? ""))")
      #expect(result.status == 0, "\(run) wrote nothing: \(result.err)")
      var said = (result.out + result.err).lowercased()
      // A report has a page on sites.
      if command.name == Command.report.name { said.replace(/(planted\s)+[01]\b/, with: "") }
      #expect(PlantedCompany.markers.filter(said.contains) == [], "\(run)")
    }
  }
}

@Test func aConversionHoldsEveryMarker() throws {
  let sandbox = try Sandbox(PlantedCompany(seed: 1, isFaulty: true).files)
  let whole = try sandbox.run("orgdir convert old.csv").out.lowercased()
  #expect((PlantedCompany.markers + ["a73197999"]).filter { !whole.contains($0) } == [])
}

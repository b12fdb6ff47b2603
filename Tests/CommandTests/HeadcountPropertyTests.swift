import Testing

extension Sandbox {
  /// The whole number that follows some text in what a command prints, where that text last occurs.
  fileprivate func number(after text: String, in command: String) throws -> Int {
    let result = try run(command)
    let parts = result.out.components(separatedBy: text)
    try #require(parts.count > 1, "\(command): \(result.out)\(result.err)")
    return try #require(Int(parts[parts.count - 1].drop { $0 == " " }.prefix(while: \.isNumber)))
  }
}

@Test(arguments: 1...8, [false, true])
func everyCommandGivesOneHeadcount(seed: Int, hasDatedRows: Bool) throws {
  var random = SeededRandom(seed: seed)
  let company = RandomWorkforce(using: &random)
  let sandbox = try Sandbox(["a.csv": hasDatedRows ? company.datedRows : company.roster])
  try #require(sandbox.run("orgdir convert a.csv -o a.json").status == 0)
  for day in [nil, RandomWorkforce.day(using: &random), RandomWorkforce.day(using: &random)] {
    let names = company.names(on: day)
    let asOf = day.map { "--as-of \(RandomWorkforce.date($0))" } ?? ""
    let span = "--from 2020-01-02 " + (day.map { "--to \(RandomWorkforce.date($0))" } ?? "")

    let shown = try sandbox.run("orgdir show a.csv \(asOf) --where vacant=false --format csv --fields name").out
    #expect(shown.split(separator: "\n").dropFirst().map(String.init).sorted() == names)
    let counts = [
      ("stats a.csv \(asOf) --format json", #"{"people":"#), ("stats a.json \(asOf) --format json", #"{"people":"#),
      ("pivot a.csv \(asOf) --rows title", "Total"),
      ("trend a.csv \(span) --every year --format jsonl", #""closing":"#),
      ("diff a.csv \(span)", "="),
    ]
    for (command, label) in counts {
      #expect(try sandbox.number(after: label, in: "orgdir \(command)") == names.count, "\(command)")
    }

    let book = "orgdir export a.csv \(asOf) -o a.pdf && pdftotext a.pdf -"
    let label = day.map { "As of \(RandomWorkforce.date($0)):" } ?? ":"
    #expect(try sandbox.number(after: label, in: book + " | grep '^As of'") == names.count)
  }
}

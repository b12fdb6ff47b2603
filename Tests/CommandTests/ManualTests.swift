import Foundation
import Testing

@testable import orgdir

private let pages =
  ["README.md"]
  + ((try? FileManager.default.contentsOfDirectory(atPath: Sandbox.project.appending(path: "docs").path)) ?? []).filter
{ $0.hasSuffix(".md") }.map { "docs/\($0)" }

/// The day that the pages show where an answer names today.
private let dayOfThePages = "2026-12-31"

/// Runs each `$` line of the `console` blocks beside the sample data, and compares what it prints with the page.
///
/// `RECORD_DOCS=1 swift test --filter examples` writes what they print into the pages instead.
@Test(arguments: pages)
func examplesPrintWhatThePageShows(page: String) throws {
  let (file, sandbox) = (Sandbox.project.appending(path: page), try Sandbox())
  let text = try String(contentsOf: file, encoding: .utf8)
  var (actual, isInBlock) = ("", false)
  for line in text.split(separator: "\n", omittingEmptySubsequences: false).dropLast() {
    if line.hasPrefix("```") { isInBlock = line == "```console" }
    if !isInBlock || line == "```console" { actual += line + "\n" }
    if isInBlock, line.hasPrefix("$ ") {
      let asOfThePages = #"sed -E 's/(As of |here on |"asOf":")'"$(date +%F)/\1\#(dayOfThePages)/""#
      actual += "\(line)\n" + (try sandbox.run("{ \(line.dropFirst(2))\n} 2>&1 | \(asOfThePages)").out)
    }
  }
  if ProcessInfo.processInfo.environment["RECORD_DOCS"] != nil {
    return try actual.write(to: file, atomically: true, encoding: .utf8)
  }
  #expect(actual == text)
}

@Test func everyRecipeRuns() throws {
  let page = try String(contentsOf: Sandbox.project.appending(path: "docs/recipes.md"), encoding: .utf8)
  let script = try #require(page.components(separatedBy: "```").first { $0.hasPrefix("sh\n") }).dropFirst(2)
  let result = try Sandbox().run("set -e" + script)
  #expect(result.status == 0, "\(result.err)")
}

/// `browse` and `edit` run until they are ended.
@Test(arguments: Program.commands.filter { !["browse", "edit"].contains($0.name) }.flatMap(\.examples).map(\.line))
func anExampleInTheHelpRuns(line: String) throws {
  let result = try Sandbox().run(line)
  #expect(result.status == 0, "\(result.err)")
}

@Test func everyFlagIsInTheManual() throws {
  let manual = try pages.map { try String(contentsOf: Sandbox.project.appending(path: $0), encoding: .utf8) }.joined()
  #expect(Program.commands.flatMap(\.flags).map(\.name).filter { !manual.contains("--\($0)") } == [])
}

import Testing

/// Both `p` and `q` make a tree of these units.
private let twoTrees = """
  code,label,p,q
  10,Works,,
  20,Kiln,10,10
  30,Glaze,10,20
  40,Night Glaze,30,20
  50,Shop,30,10

  """
private let files = [
  "two.csv": twoTrees, "plain.csv": "id,name,manager\n1,Ana Li,\n2,Bo Ek,1\n",
  "next.csv": "q,p,label,code\n,,Works,10\n10,10,Kiln,20\n20,10,Till,60\n",
]

@Suite struct ReadingsTests {
  @Test func aCloseRunnerUpCostsOneLineThatNamesIt() throws {
    let result = try Sandbox(files).run("orgdir show two.csv")
    #expect(result.err.split(separator: "\n").count == 1)
    #expect(result.err.contains("--map departments.parent=q"))
    #expect(result.err.contains("orgdir inspect --readings"))
  }

  @Test func aPlainFileIsQuiet() throws {
    #expect(try Sandbox(files).run("orgdir show plain.csv").err == "")
  }

  @Test func readingsAreListedWithTheirTrees() throws {
    let lines = try Sandbox(files).run("orgdir inspect --readings two.csv").out
    #expect(lines.hasPrefix("Reading 1, score "))
    #expect(lines.contains("under the parent in p (their id)\n"))
    #expect(lines.contains("  Works > Kiln, Shop\n"))
  }

  @Test func anyCommandTakesAReading() throws {
    let result = try Sandbox(files).run("orgdir show --reading 2 --format paths two.csv")
    #expect(result.out.contains("Works / Kiln / Glaze"))
    #expect(result.err == "")
  }

  @Test func aReadingThatIsNotThereIsRefused() throws {
    let result = try Sandbox(files).run("orgdir show --reading 40 plain.csv")
    #expect(result.status == 2)
    #expect(result.err.contains("there is no reading 40"))
  }

  @Test func aSavedReadingHoldsForTheSameHeadingsInAnyOrder() throws {
    let sandbox = try Sandbox(files)
    _ = try sandbox.run("orgdir inspect --reading 2 --save two.csv")
    let result = try sandbox.run("orgdir show --format paths next.csv")
    #expect(result.out.contains("Works / Kiln / Till"))
    #expect(result.err == "")
    #expect(try sandbox.run("orgdir show --format paths plain.csv").out.contains("Ana Li / Bo Ek"))
  }

  @Test func aSavedReadingOfSeveralFilesHoldsWhenTheyAreRenamedOrJoinedByAnother() throws {
    let more = ["a.csv": "id,name,manager\n3,Cy Oz,1\n", "b.csv": "id,name,manager\n4,Di Wu,1\n"]
    let sandbox = try Sandbox(files.merging(more) { $1 })
    _ = try sandbox.run("orgdir inspect --save plain.csv a.csv; mv a.csv renamed.csv")
    let result = try sandbox.run("orgdir stats --format json plain.csv renamed.csv b.csv")
    #expect(result.out.contains(#""people":4"#))
    #expect(result.err == "")
  }

  @Test func aSavedReadingHidesNoListThatIsNew() throws {
    let staff = #""employees":[{"name":"Ana Li"},{"name":"Bo Ek"}]"#
    let sandbox = try Sandbox(["a.json": "{\(staff)}", "b.json": #"{\#(staff),"contractors":[{"name":"Cy Oz"}]}"#])
    _ = try sandbox.run("orgdir inspect --save a.json")
    #expect(try sandbox.run("orgdir stats --format json b.json").out.contains(#""people":3"#))
  }

  @Test func aFlagComesBeforeASavedReading() throws {
    let sandbox = try Sandbox(files)
    _ = try sandbox.run("orgdir inspect --reading 2 --save two.csv")
    #expect(
      try sandbox.run("orgdir show --format paths --map departments.parent=p next.csv").out.contains("Works / Till"))
  }

  @Test func savingAgainReplacesTheReadingAndKeepsTheRest() throws {
    let sandbox = try Sandbox(files.merging(["orgdir.conf": "# Ours\nfiles=plain.csv\n"]) { $1 })
    _ = try sandbox.run("orgdir inspect --reading 2 --save two.csv")
    _ = try sandbox.run("orgdir inspect --reading 1 --save two.csv")
    let saved = try sandbox.run("cat orgdir.conf").out
    #expect(saved.hasPrefix("# Ours\nfiles=plain.csv\n"))
    #expect(saved.contains(":departments.parent=p\n"))
    #expect(!saved.contains(":departments.parent=q\n"))
  }

  @Test func inspectOpensWithWhatTheFileHolds() throws {
    let lines = try Sandbox(files).run("orgdir inspect two.csv").out
    #expect(lines.hasPrefix("# The input has 5 departments.\n"))
    #expect(lines.contains("# In doubt: two.csv:2: another reading"))
  }
}

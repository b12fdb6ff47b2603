import Testing

@Suite struct ScenarioTests {
  private let files = [
    "a.csv": """
    id,name,title,department,manager,pay,status
    1,Ana Li,Chief,Board,,200,Active
    2,Bo Ek,Head,Sales,1,120,Active
    3,Cy Oz,Rep,Sales,2,60,Active
    4,Di Wu,Rep,Sales,2,70,Terminated
    5,Ed Ng,Head,Ops,1,100,Active

    """,
    "lean.plan": "remove team 2\n", "grow.plan": "add department Data\nadd person Mira to Data pay=50\n",
  ]
  private let pivot = "orgdir pivot a.csv --scenario lean.plan --scenario grow.plan "

  @Test func scenariosAreColumnsWithNoTotalAcrossThem() throws {
    #expect(
      try Sandbox(files).run(pivot + "--rows department --values sum:pay | tr -s ' '").out == """
        sum:pay by scenario
        department today lean grow
        Board 200 200 200
        Data 0 0 50
        Ops 100 100 100
        Sales 180 0 180
        Total 480 300 530

        """)
  }

  @Test func scenariosAmongTheRowsComeAsGiven() throws {
    let sandbox = try Sandbox(files)
    #expect(try sandbox.run(pivot + "--rows scenario | tr -s ' '").out == "scenario people\ntoday 4\nlean 2\ngrow 5\n")
    let rows = try sandbox.run(pivot + "--rows title,scenario --where title=Head --format csv").out
    #expect(rows.split(whereSeparator: \.isNewline).dropFirst() == ["Head,today,2", "Head,lean,1", "Head,grow,2"])
  }

  @Test func aReportHasARowForEachScenario() throws {
    let out = try Sandbox(files).run("orgdir report a.csv --scenario lean.plan --values sum:pay | tr -s ' '").out
    #expect(out.contains("\ntoday 4 0 480 2 3 1.5\nlean 2 0 300 1 2 1.0\n"))
  }

  @Test func aScenarioIsNoWayRoundMinGroup() throws {
    let result = try Sandbox(files).run(pivot + "--rows scenario --values sum:pay --min-group 2")
    #expect(result.status == 2 && result.out.isEmpty)
  }

  @Test func removingATeamKeepsTheRecordsOfItsLeavers() throws {
    let out = try Sandbox(files).run("orgdir apply lean.plan a.csv | cut -d, -f1,5").out
    #expect(out == "id,manager\n1,\n4,1\n5,1\n")
  }

  @Test func aNewcomerKeepsItsIDWhenAnEarlierOneIsRemoved() throws {
    let steps = "printf 'add person A to 1\\nadd person B to 1\\nremove new-1\\nmove 5 to new-2\\n' > p.plan; "
    let out = try Sandbox(files).run(steps + "orgdir apply p.plan a.csv | cut -d, -f1,2,5 | tail -2").out
    #expect(out == "5,Ed Ng,new-2\nnew-2,B,1\n")
  }

  @Test func aManagersNewTitleReachesTheColumnThatRepeatsIt() throws {
    let file = "ID,Name,Title,Manager ID,Manager Title\n1,Ana Li,Chief,,\n2,Bo Ek,Head,1,Chief\n3,Cy Oz,Rep,2,Head\n"
    let sandbox = try Sandbox(["a.csv": file, "p.plan": "set 2 title=Director\n"])
    #expect(try sandbox.run("orgdir apply p.plan a.csv").out == file.replacing("Head", with: "Director"))
  }

  @Test func aDifferenceBecomesStepsAndWhatNoneCanDoIsSaid() throws {
    let sandbox = try Sandbox(files)
    let edited = try sandbox.run(
      "sed 's/60,Active/60,Terminated/; s/Ops,1/Ops,2/' a.csv > b.csv; orgdir diff a.csv b.csv --format plan")
    #expect(edited.out == "move 5 to 2  # Ed Ng to Bo Ek\nset 3 source.status=Terminated  # Cy Oz\n")
    let broken = try sandbox.run("sed 's/Ops,1/Ops,77/' a.csv > b.csv; orgdir diff a.csv b.csv --format plan")
    #expect(broken.out.hasSuffix("# Still differs: Ed Ng (5), moved manager\n"))
    #expect(broken.err.contains("no step can make 1 change"))
  }

  @Test func aRootThatAScenarioRemovesIsEmptyThere() throws {
    let out = try Sandbox(files).run(pivot + "--root Sales --rows scenario | tr -s ' '").out
    #expect(out == "scenario people\ntoday 2\nlean 0\ngrow 2\n")
  }

  @Test func removingADepartmentLeavesItInALeaversRecord() throws {
    let out = try Sandbox(files).run("echo 'remove team Sales' > p.plan; orgdir apply p.plan a.csv | cut -d, -f1,4").out
    #expect(out == "id,department\n1,Board\n4,Sales\n5,Ops\n")
  }

  @Test func aSurnameOfTwoWordsIsSetAsItIs() throws {
    let file = "ID,First Name,Last Name,Manager ID\n1,Ana,Li,\n2,Bo,Ek,1\n"
    let sandbox = try Sandbox(["a.csv": file, "b.csv": file.replacing("Ek", with: "van der Berg")])
    let script = "orgdir diff a.csv b.csv --format plan > p.plan; orgdir apply p.plan a.csv"
    #expect(try sandbox.run(script).out == sandbox.contents(of: "b.csv"))
  }
}

import Testing

private let bare = "id,name,title\n1,Ana Li,Lead\n2,Bo Ek,Clerk\n"

@Suite struct ReportTests {
  @Test func aPageWithoutDataIsLeftOutAndNamed() throws {
    let result = try Sandbox(["a.csv": bare]).run("orgdir report a.csv")
    #expect(result.out.contains("Headline figures"))
    #expect(!result.out.contains("Spans and layers"))
    for page in ["sites", "divisions", "spans and layers", "vacancies", "joiners, leavers and turnover"] {
      #expect(result.err.contains("the page on \(page) is left out"))
    }
  }

  @Test func payAppearsOnlyWhenAskedFor() throws {
    let sandbox = try Sandbox()
    #expect(try !sandbox.run("orgdir report hr/staff.csv").out.contains("51,250"))
    #expect(
      try sandbox.run("orgdir report hr/staff.csv --values median:pay").out.contains("In all: median pay 51,250."))
  }

  @Test func divisionsAreTheFirstLevelThatPartsPeople() throws {
    let out = try Sandbox().run("orgdir report org.xml | tr -s ' '").out
    #expect(out.contains("\nEngineering 22 21.4\nSales & Marketing 15 14.5\n"))
    #expect(out.contains("\nLarkspur Instruments 2 2.0\n"))
  }

  @Test func settingsAddAPageThatNarrowsEachPack() throws {
    let settings = "files=hr/staff.csv\npage.Grades in Lyon=pivot --rows grade --where 'site=Lyon'\n"
    let sandbox = try Sandbox(["orgdir.conf": settings])
    _ = try sandbox.run("orgdir report --each site -o '{name}.txt'")
    #expect(try sandbox.contents(of: "Lyon.txt").contains("Grades in Lyon  In all: headcount 18."))
    #expect(try sandbox.contents(of: "Leeds.txt").contains("Grades in Lyon  In all: headcount 0."))
    // Leavers are in the trend of the site that they left.
    #expect(
      try sandbox.run("orgdir report --as-of 2025 --each site -o '{name}.txt'; cat Leeds.txt").out.contains(
        "and 3 left"))
  }

  @Test func aPageCannotReadOrWriteFiles() throws {
    let result = try Sandbox(["orgdir.conf": "files=org.csv\npage.X=pivot --rows site -o x.csv\n"]).run("orgdir report")
    #expect(result.status == 2)
    #expect(result.err.contains("page.X asks for more than a page can"))
  }

  @Test func theLatestSnapshotIsTheDayOfThePack() throws {
    let sandbox = try Sandbox(["staff-2026-01.csv": bare, "staff-2026-02.csv": bare + "3,Cy Oz,Clerk\n"])
    let out = try sandbox.run("orgdir report staff-*.csv | tr -s ' '").out
    #expect(out.contains("As of 28 February 2026."))
    #expect(out.contains("Headcount 3 up 1 since Jan 2026"))
  }

  @Test func aSmallSelectionHasNoFigures() throws {
    let out = try Sandbox().run("orgdir report hr/staff.csv --root 'Ruth Abernathy' --min-group 5").out
    #expect(out.hasSuffix("No figures  There are fewer than 5 people.\n"))
  }

  @Test func aWebPageKeepsNamesAsText() throws {
    let sandbox = try Sandbox(["a.csv": "id,name,title,site\n1,Ana Li,Lead,<script>\n2,Bo Ek,Clerk,<script>\n"])
    let page = try sandbox.run("orgdir report a.csv --title '</title>' --format html").out
    #expect(page.contains("&lt;script&gt;"))
    #expect(!page.contains("<script"))
  }

  @Test func aValueHasOneColourInEveryFileOfARun() throws {
    let sandbox = try Sandbox()
    _ = try sandbox.run("orgdir export hr/staff.csv --each manager --color-by site -o 'teams/{id}.svg'")
    let swatches = try sandbox.run(
      ##"grep -h -A2 '<g class="card person' teams/1033.svg teams/1041.svg | grep -o 'stroke="#[0-9a-f]*"' | sort -u"##)
    // All of one team are in Singapore, and all of the other in Leeds.
    #expect(swatches.out.split(separator: "\n").count == 2)
  }

  @Test func aDeckOpensWithTheTopOfTheCompany() throws {
    let rows =
      "id,name,title,manager\n9,Stray One,Clerk,\n1,Ana Li,Chief,\n2,Bo Ek,Lead,1\n3,Cy Oz,Lead,1\n4,Di Wu,Lead,1\n"
    let sandbox = try Sandbox(["a.csv": rows])
    let first = try sandbox.run("orgdir export a.csv -o a.pptx; unzip -p a.pptx ppt/slides/slide1.xml").out
    #expect(first.contains("Bo Ek"))
    #expect(!first.contains("Stray One"))
    #expect(try sandbox.run("unzip -p a.pptx ppt/slides/slide2.xml").out.contains("Stray One"))
  }

  @Test func thePagesOfAPlanShowEachTeamBeforeAndAfter() throws {
    let pages = try Sandbox().run("orgdir diff --plan spring.plan org.xml -o a.pdf; pdftotext a.pdf -").out.split(
      separator: "\u{C}")
    let firmware = try #require(pages.first { $0.contains("4 before, 3 after") })
    #expect(firmware.contains("Department becomes Data"))
    #expect(pages.contains { $0.contains("Department was Firmware") })
  }

  @Test func aLeaverWithReportsHasOneLineInADiff() throws {
    let head = "id,name,title,manager,Status\n1,Ana Li,Chief,,Active\n"
    let files = [
      "a.csv": head + "2,Bo Ek,Lead,1,Active\n3,Cy Oz,Clerk,2,Active\n",
      "b.csv": head + "2,Bo Ek,Lead,1,Terminated\n3,Cy Oz,Buyer,2,Active\n",
    ]
    #expect(
      try Sandbox(files).run("orgdir diff a.csv b.csv | grep 'Bo Ek'").out.split(separator: "\n") == [
        "└─ - Bo Ek  Lead"
      ])
  }

  @Test func plainStatisticsFitAScreen() throws {
    #expect(try Sandbox().run("orgdir stats hr/staff.csv").out.count { $0 == "\n" } <= 22)
  }
}

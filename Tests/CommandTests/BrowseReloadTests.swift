import Testing

@testable import orgdir

@Suite struct BrowseReloadTests {
  private let company = BrowseDriver.company

  @Test func marksChangesAndKeepsWhatWasDoneMeanwhile() throws {
    let driver = try BrowseDriver()
    driver.send("1")
    let edited = company.replacing("Chief", with: "Chair").replacing("person,11,2", with: "person,11,4")
    driver.save(edited + "person,14,3,Eve,Intern,11,Lyon,\n")
    driver.send("jjlj")
    #expect(
      driver.tree == """
          ▾ Acme  5 people
          ├─ ▸ Lab  2 people [changes inside]
          ├─ ▾ Sales  2 people
          │  ├─ Bo  Lead [moved]
        ❯ │  └─ Alice Okafor  Seller
          └─ Dana  Chair [changed]
        """)
    #expect(driver.status.hasPrefix("Reloaded: 1 added, 1 moved, 1 changed"))
    driver.send("]]")
    #expect(driver.lines.contains("❯ │     └─ Eve  Intern [new]"))
    driver.send("r")
    #expect(driver.tree.contains("[new]"))
    driver.send("\u{1B}")
    #expect(!driver.tree.contains("["))
  }

  @Test func theHiddenViewKeepsItsGroupsAndItsMarksUntilTheyAreCleared() throws {
    let driver = try BrowseDriver()
    driver.send("G\t", "1\t")
    driver.save(company.replacing("Seller", with: "Buyer"))
    driver.send("", "\t")
    #expect(driver.names == ["Dana", "Bo", "Alice Okafor"])
    #expect(driver.tree.hasSuffix("[changed]"))
    driver.send("\u{1B}", "\t")
    #expect(!driver.tree.contains("["))
  }

  @Test func theNextRowTakesThePlaceOfOneThatIsGone() throws {
    let driver = try BrowseDriver()
    driver.send("jjj")
    driver.save(company.replacing("person,12,3,Alice Moreau,Engineer,11,Lyon,\n", with: ""))
    driver.finishJobs()
    #expect(driver.selected == "Bo")
    #expect(driver.tree.contains("Optics [removals]"))
  }

  @Test func theQueryIsAskedAgainOfTheNewData() throws {
    let driver = try BrowseDriver()
    driver.send("/alice", "\rn")
    driver.save(company.replacing("Bo,", with: "Alice Bo,"))
    driver.finishJobs()
    #expect(driver.selected == "Alice Okafor")
    #expect(driver.status.hasSuffix("3 of 3 matches"))
  }

  @Test func someoneInTwoDepartmentsStaysSelectedInTheSameOne() throws {
    let twice = company + "person,12,4,Alice Moreau,Engineer,11,Lyon,\n"
    let driver = try BrowseDriver(twice)
    driver.send("/moreau", "\rn", "\u{1B}")
    driver.save(twice.replacing("Chief", with: "Chair"))
    driver.finishJobs()
    #expect(driver.lines[0].hasPrefix("Acme / Sales / Alice Moreau"))
  }

  @Test func aBrokenFileLeavesTheTreeAndSaysWhyUntilItIsMended() throws {
    let driver = try BrowseDriver()
    let names = driver.names
    driver.save("")
    driver.send("", "j")
    #expect(driver.names == names)
    #expect(driver.tree.contains("Not reloaded: org.csv:1: the file is empty"))
    driver.save(company)
    driver.finishJobs()
    #expect(driver.browser.fault == nil)
  }
}

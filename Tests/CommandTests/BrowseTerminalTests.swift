import Directory
import Testing

@testable import orgdir

@Suite struct BrowseTerminalTests {
  private struct Dice: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
      state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
      return state ^ state >> 29
    }
  }

  @Test func keysAreTheSameHoweverTheBytesAreSplit() {
    let bytes = Array(
      "j王\u{1B}[A\u{1B}OB\u{1B}[6~\u{1B}[?9;9z\u{1B}[<0;5;3M\u{1B}[<0;5;3m\u{1B}[200~q\n\u{1B}[201~\r".utf8)
    let keys: [Keystroke] = [
      .text("j"), .text("王"), .up, .down, .pageDown, .click(column: 4, line: 2), .pasted("q"), .pasted(" "), .enter,
    ]
    for cut in bytes.indices {
      var decoder = KeyDecoder()
      #expect(decoder.keys(from: Array(bytes[..<cut])) + decoder.keys(from: Array(bytes[cut...])) == keys)
    }
  }

  @Test func brokenInputDoesNotSwallowTheNextKey() {
    var decoder = KeyDecoder()
    let bytes = [0xFF, 0xE7, 0x6A] + Array("\u{1B}[<0;99999999999999999999;1Mk\u{1B}".utf8)
    #expect(decoder.keys(from: bytes) == [.text("j"), .text("k")])
    #expect(decoder.flush() == [.escape])
  }

  @Test func thePromptEditsAtTheCaret() {
    var prompt = Prompt()
    for key in "ab cd".unicodeScalars.map(Keystroke.text) + [.left, .control("w"), .text("x"), .home, .delete] {
      _ = prompt.edit(key)
    }
    #expect((prompt.before, prompt.after) == ("", "b xd"))
  }

  @Test func onlyChangedLinesAreSent() throws {
    let driver = try BrowseDriver()
    let before = driver.browser.frame
    #expect(before.update(from: before).isEmpty)
    driver.send("j")
    let sent = driver.browser.frame.update(from: before).matches(of: /\[(\d+);1H/).map { Int($0.1) }
    #expect(sent == [1, 2, 3, 12])
  }

  @Test func aWideCharacterIsNeverCutInHalf() {
    #expect(Cells.fit("王小明", to: 4, ellipsis: "…") == "王… ")
    #expect(Cells.fit("\u{1B}[1m\u{301}ab\u{1B}[0m", to: 3, ellipsis: "…") == "\u{1B}[1m\u{301}ab\u{1B}[0m \u{1B}[0m")
  }

  @Test func asciiIsAllThatIsDrawnWhenAsked() throws {
    let driver = try BrowseDriver(columns: 24) { $0.style.isASCII = true }
    for keys in ["jjj", "i", "\t", "/alice", "\r?"] {
      driver.send(keys)
      #expect(driver.lines.joined().utf8.allSatisfy { $0 < 0x80 })
    }
  }

  /// Keys, resizes, reloads and late results in any order, on data with controls, wide characters and a long chain.
  @Test(arguments: 1...12 as ClosedRange<UInt64>)
  func everyFrameFitsTheWindowAndHoldsNoControls(seed: UInt64) throws {
    let chain = (20..<60).map { "person,\($0),2,王小明 \($0),Aide\u{7},\($0 == 20 ? 10 : $0 - 1),Lyon,\n" }.joined()
    let hostile = BrowseDriver.company + chain + "person,70,9,\"A\u{1B}[2J\u{9B}\nl\",\u{202E}x,70,Lyon,\n"
    let files = [hostile, BrowseDriver.company, "", "kind,id,pid,name,site\ndepartment,1,,Acme,Bath\n"]
    let keys = "jjjkhllL *012gGp{}/aanN[]\t\tiJK?r\r\u{1B}\u{6}\u{2}\u{7F}王\u{85}".unicodeScalars.map(String.init)
    var dice = Dice(state: seed)
    let driver = try BrowseDriver(hostile) {
      $0.style = TextStyle(for: nil, color: seed % 2 == 0 ? "always" : "never", isASCII: seed % 3 == 0)
      if seed % 4 == 0 { $0.selection.conditions = [.field("site", equals: "Lyon")] }
    }
    func roll(_ range: Range<Int>) -> Int { Int.random(in: range, using: &dice) }
    for _ in 0..<300 {
      switch roll(0..<20) {
      case 0: driver.browser.resize(to: (roll(1..<[8, 100][roll(0..<2)]), roll(1..<16)))
      case 1: driver.save(files[roll(0..<files.count)])
      case 2: driver.press("\u{1B}[<\([0, 64, 65][roll(0..<3)]);\(roll(0..<90));\(roll(0..<20))M")
      case 3..<9 where !driver.browser.jobs.isEmpty:
        driver.browser.take(driver.browser.jobs.remove(at: roll(0..<driver.browser.jobs.count)).run())
      default: driver.press(keys[roll(0..<keys.count)])
      }
      driver.browser.ending = nil
      let (lines, size, pane) = (driver.browser.frame.lines, driver.browser.size, driver.browser.pane)
      try #require(lines.map(Cells.width) == Array(repeating: size.columns, count: size.rows))
      let text = lines.joined().replacing(/\e\[[0-9;]+m/.matchingSemantics(.unicodeScalar), with: "")
      try #require(text == text.printable)
      try #require(pane.rows.isEmpty || (pane.top..<pane.top + driver.browser.layout.tree.height).contains(pane.cursor))
    }
  }
}

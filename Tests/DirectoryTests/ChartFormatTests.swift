import Testing
import TreeOutline

@testable import Directory
@testable import DirectoryWriting

private let team = """
  <directory version="1"><users>
    <user id="1" name="Dana" title="Chief"/>
    <user id="2" name="Ben" manager="1"/>
    <user id="3" name="Cy" manager="2"/>
    <user id="4" name="Vacant" title="Buyer" vacant="true" manager="1"><dotted to="2"/></user>
  </users></directory>
  """

private func people(_ count: Int, manager: (Int) -> String) throws -> Organization {
  let users = (0..<count).map { #"<user id="p\#($0)" name="Person \#($0)" \#(manager($0))/>"# }
  return try read(#"<directory version="1"><users>\#(users.joined())</users></directory>"#)
}

@Test func mermaidTellsClosedGroupsVacanciesAndDottedLinesApart() throws {
  #expect(
    try read(team).text(.mermaid, Selection(level: 1)).split(separator: "\n").prefix(5) == [
      "flowchart TD",
      #"  n0("Dana<br>Chief"):::person"#,
      #"  n0 --- n1[["Ben<br>#43; 1 person"]]:::person"#,
      #"  n0 --- n2("Vacant<br>Buyer"):::vacancy"#,
      "  n1 -.- n2",
    ])
}

@Test func mermaidKeepsMarkupAndKeywordsAsText() throws {
  let text = try read("id,name,manager\n1,\"<b>\"\"#1;`*\",\n2,direction LR,1\n").text(.mermaid)
  #expect(text.contains(##"n0("#60;b#62;#34;#35;1#59;#96;#42;")"##))
  #expect(text.contains(#"n1("direction#32;LR")"#))
}

@Test func mermaidSaysWhenAChartIsPastWhatItDraws() throws {
  let notes = try [501, 502].map { count in
    try people(count) { $0 == 0 ? "" : #"manager="p0""# }.listing().write(as: .mermaid) { _ in }.count
  }
  #expect(notes == [0, 1])
}

@Test func dotEscapesQuotesBackslashesAndEntities() throws {
  let text = try read("id,name,manager\n1,\"\"\"\\N&lt;\\\",\n2,B,1\n").text(.dot)
  #expect(text.contains(#"n0 [label="\"\\N&amp;lt;\\", "#))
}

@Test func aDottedLineToSomeoneOutsideTheChartIsLeftOut() throws {
  #expect(try read(team).text(.dot).contains("n1 -> n3 [style=dashed"))
  #expect(try !read(team).text(.dot, Selection(root: "2")).contains("style=dashed"))
}

@Test(arguments: [(ExportFormat.dot, "rankdir=LR"), (.mermaid, "flowchart LR"), (.html, #""direction":"right""#)])
func aChartTurnsToTheRight(format: ExportFormat, sign: String) throws {
  var options = ExportOptions()
  options.direction = .right
  #expect(
    String(decoding: try read(team).listing().exported(as: format, options: options), as: UTF8.self).contains(sign))
}

@Test(arguments: [ExportFormat.svg, .dot, .mermaid])
func aChartHasOtherFieldsOnlyOnRequest(format: ExportFormat) throws {
  #expect(try !sample().text(format).contains("Leeds"))
  #expect(try sample().text(format, fields: "site").contains("Leeds"))
}

@Test func aPictureOfTooManyCardsIsRefused() throws {
  let organization = try people(2001) { $0 == 0 ? "" : #"manager="p0""# }
  let error = try failure { try organization.text(.svg) }
  #expect(error.code == .limit)
  #expect(error.cause == "the chart would have 2,001 cards, and the limit is 2,000")
  #expect(try organization.text(.svg, Selection(level: 0)).contains(">+ 2,000 people<"))
}

@Test func manyLoneRootsMakeACompactBlock() throws {
  let chart = try Chart(people(300) { _ in "" }.listing(), options: ExportOptions())
  let scene = try Picture.scene(of: chart, direction: .down)
  #expect((0.5...2).contains(scene.width / scene.height))
}

@Test(arguments: [
  ("Senior Vice President of Sales", ["Senior Vice", "President of", "Sales"]),
  ("Anne-Marie-Louise", ["Anne-Marie-", "Louise"]),
  ("研究开发中心，平台部", ["研究开发中", "心，平台部"]),
  ("two\n\nlines", ["two lines"]),
  (String(repeating: "W", count: 40), ["WWWWWW", "WWWWWW", "WWWWW…"]),
  ("", []),
])
func textWrapsWhereAReaderWould(text: String, lines: [String]) {
  #expect(WrappedText(text, width: 6.5, isBold: false, mostLines: 3).lines == lines)
}

@Test(arguments: 0..<40)
func noCardOverlapsAnotherOrIsCrossedByAnyLine(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  let count = 2 + random.number(below: 50)
  let organization = try people(count) { person in
    let title = #"title="\#(String(repeating: "word ", count: random.number(below: 20)))" "#
    return title + (person == 0 || random.chance(0.2) ? "" : #"manager="p\#(random.number(below: person) / 2)""#)
  }
  var chart = try Chart(organization.listing(), options: ExportOptions())
  chart.dottedLines = (1..<count).map { ($0, random.number(below: $0)) }
  let scene = try Picture.scene(of: chart, direction: random.pick([.down, .right]))
  let frames = scene.cards.map(\.box.frame)
  func cardsMet(by one: Scene.Point, _ other: Scene.Point) -> Int {
    frames.count { frame in
      let isAcross = max(one.x, other.x) > frame.x + 0.01 && min(one.x, other.x) < frame.x + frame.width - 0.01
      return isAcross && max(one.y, other.y) > frame.y + 0.01 && min(one.y, other.y) < frame.y + frame.height - 0.01
    }
  }
  #expect(frames.allSatisfy { cardsMet(by: ($0.x, $0.y), ($0.x + $0.width, $0.y + $0.height)) == 1 })
  for line in scene.connectors.map(\.points) {
    #expect(zip(line, line.dropFirst()).allSatisfy { cardsMet(by: $0, $1) == 0 })
    #expect(line.allSatisfy { (-8...scene.width + 8).contains($0.x) && (-8...scene.height + 8).contains($0.y) })
  }
}

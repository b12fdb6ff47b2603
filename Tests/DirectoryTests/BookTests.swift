import Testing

@testable import Directory
@testable import DirectoryWriting

/// A company with teams of every size, long titles, assistants and several roots.
private func company(_ random: inout SeededGenerator) throws -> Organization {
  let spread = random.pick([1, 2, 8, 300])
  let rows = (0..<2 + random.number(below: 300)).map { person in
    let manager = person == 0 || random.chance(0.02) ? "" : "p\(random.number(below: person) / spread)"
    let title = String(repeating: "Officer ", count: 1 + random.number(below: random.chance(0.1) ? 25 : 3))
    return "p\(person),Person \(person),\(title),\(manager),Site \(random.number(below: 9)),\(random.chance(0.05))"
  }
  return try read((["id,name,title,manager,site,assistant"] + rows).joined(separator: "\n"), named: "a.csv")
}

extension Scene.Frame {
  fileprivate func overlaps(_ other: Scene.Frame) -> Bool {
    x < other.right && other.x < right && y < other.bottom && other.y < bottom
  }
}

@Test(arguments: 0..<30)
func everyoneIsOnAPageWithNoOverlapAndNoLinkToNowhere(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  var options = ExportOptions()
  options.paper = random.pick([nil, .a3, .letter])
  options.pageDepth = random.pick([nil, nil, 2, 3, 9])
  options.colorField = random.pick([nil, "site"])
  let organization = try company(&random)
  let chart = try Chart(organization.listing(), options: options)
  let book = try Book(chart, options: options, isDeck: random.chance(0.5))
  let scenes = (0..<book.pageCount).map(book.scene)

  #expect(Set(scenes.flatMap(\.cards).map(\.source.name)) == Set(organization.people.map(\.name)))
  var joined: Set<Int> = []
  for scene in scenes {
    let frames = scene.cards.map(\.box.frame)
    #expect(frames.allSatisfy { frame in frames.count(where: frame.overlaps) == 1 })
    #expect(
      frames.allSatisfy {
        $0.x > 0 && $0.right < scene.width && $0.y >= book.grid.top && $0.bottom < book.grid.bottom + 1
      })
    #expect((scene.labels + scene.cards.map(\.label)).flatMap(\.lines).allSatisfy { $0.size >= 8 })
    for card in scene.cards {
      guard let page = card.link else { continue }
      #expect(scenes[page].cards.contains { $0.index == card.index })
    }
    for line in scene.connectors {
      #expect(scene.cards[line.to].source.parent == scene.cards[line.from].index)
      joined.insert(scene.cards[line.to].index)
    }
  }
  #expect(joined.count == chart.cards.count { $0.parent != nil })

  let entries = scenes[book.pages.count...].flatMap(\.labels).flatMap(\.lines).filter { $0.link != nil }
  #expect(entries.count == chart.cards.count)
  for entry in entries { #expect(scenes[entry.link ?? -1].cards.contains { $0.source.name == entry.text }) }
}

@Test func anAssistantSitsBesideTheLineBelowTheManager() throws {
  let organization = try read("id,name,manager,Is Assistant\n1,Ana Li,,no\n2,Bo Ek,1,yes\n3,Cy Oz,1,no\n")
  for source in [organization, try read(organization.text(.xml))] {
    let chart = try Chart(source.listing(), options: ExportOptions())
    let frames = try Picture.scene(of: chart, direction: .down).cards.map(\.box.frame)
    #expect(frames[1].x > frames[0].middle.x)
    #expect(frames[1].y > frames[0].bottom && frames[1].bottom < frames[2].y)
  }
}

@Test func coloursSayNothingOfThoseWhoAreOnlyContext() throws {
  var options = ExportOptions()
  options.colorField = "grade"
  let organization = try read("id,name,manager,grade\n1,Ana Li,,Secret\n2,Bo Ek,1,G3\n")
  let chart = try Chart(organization.listing(Selection(query: "bo")), options: options)
  #expect(chart.legend?.entries.map(\.label) == ["G3"])
  #expect(chart.cards.map { $0.color != nil } == [false, true])
}

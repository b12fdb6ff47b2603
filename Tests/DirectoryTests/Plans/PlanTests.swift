import Foundation
import Testing

@testable import Directory

func plan(_ text: String) throws -> Plan { try Plan(reading: .bytes(text.utf8, name: "p")) }

func rewritten(_ file: String, by steps: String) throws -> String {
  String(decoding: try plan(steps).rewrite(.bytes(file.utf8, name: "a.csv")), as: UTF8.self)
}

private let team =
  "id,name,department,manager,pay\n1,Ana Li,Board,,9\n2,Bo Ek,Sales,1,5\n3,Cy Oz,Sales,2,4\n4,Cy Oz,Ops,1,4\n"

@Test func everyStepThatDoesNotFitIsNamed() throws {
  let steps = """
    # Fine.
    move 3 to “Ana Li”
    shuffle 2
    move Bo Ek to 1
    remove "Cy Oz"
    move 1 to 3
    set 2 pya=7
    remove 2
    set "Bo Ek" pay=1
    add person "Di Wu
    set 3 id=4
    """
  let lines = try failure { try read(team).applying(plan(steps)) }.description.split(separator: "\n")
  let expected = [
    (3, "is no step"), (4, "double quotes"), (5, "person:3 at a:4, person:4"), (6, "is below"), (7, "no field"),
    (9, "has removed"), (10, "never closed"), (11, "has the id"),
  ]
  #expect(lines.count == expected.count + 1)
  for (line, (number, mention)) in zip(lines, expected) {
    #expect(line.hasPrefix("p:\(number): ") && line.contains(mention))
  }
}

@Test func aStepSeesNewNamesAndPaths() throws {
  let steps = "set Sales name=Trade\nmove Trade to Board\nset \"Board / Trade / Cy Oz\" name=Di\nmove Di to 1"
  #expect(try read(team).applying(plan(steps)).person(id: "3")?.manager?.id == "1")
  #expect(try failure { try read(team).applying(plan("set 1 name=Di\nremove \"Ana Li\"")) }.line == 2)
}

@Test(arguments: [
  (
    "id,name,Manager ID,Manager Name\n1,Ana Li,,\n2,Bo Ek,1,Ana Li\n3,Cy Oz,2,Bo Ek",
    "remove 2\nadd person \"Wu, Di\" to 3",
    "id,name,Manager ID,Manager Name\n1,Ana Li,,\n3,Cy Oz,1,Ana Li\nnew-1,\"Wu, Di\",3,Cy Oz\n"
  ),
  (
    "\u{FEFF}First Name\tLast Name\tManager\r\nAna\tLi\t\r\nBo\tEk\t\"Ana Li\"\r\n",
    "set \"Ana Li\" name=\"Ana Mae Roth\"",
    "\u{FEFF}First Name\tLast Name\tManager\r\nAna Mae\tRoth\t\r\nBo\tEk\t\"Ana Mae Roth\"\r\n"
  ),
  (
    "name,department,note\nAna Li,HQ > Ops,\"two\nlines\"\nBo Ek,HQ > Sales > North\n",
    "move North to Ops\nset \"Bo Ek\" note==1+1",
    "name,department,note\nAna Li,HQ > Ops,\"two\nlines\"\nBo Ek,HQ > Ops > North,'=1+1\n"
  ),
  (
    "name,Level 1,Level 2\nAna Li,HQ,Ops\nBo Ek,HQ,Sales\nCy Oz,HQ,Sales\n", "move \"Bo Ek\" to HQ",
    "name,Level 1,Level 2\nAna Li,HQ,Ops\nBo Ek,HQ,\nCy Oz,HQ,Sales\n"
  ),
])
func onlyTheBytesOfAStepChange(file: String, steps: String, expected: String) throws {
  #expect(Array(try rewritten(file, by: steps).utf8) == Array(expected.utf8))
}

@Test(arguments: [String.Encoding.windowsCP1252, .utf16LittleEndian, .utf16BigEndian])
func aFileKeepsItsEncoding(encoding: String.Encoding) throws {
  func file(_ manager: String) throws -> [UInt8] {
    let mark = encoding == .windowsCP1252 ? "" : "\u{FEFF}"
    let text = "\(mark)Name;Manager\nJürgen Müller;\nZoë Bär;Jürgen Müller\nJosé Núñez;\(manager)\n"
    return encoding == .windowsCP1252
      ? text.unicodeScalars.map { UInt8($0.value) } : Array(try #require(text.data(using: encoding)))
  }
  let steps = try plan("move \"José Núñez\" to \"Zoë Bär\"")
  #expect(try steps.rewrite(.bytes(file("Jürgen Müller"), name: "a.csv")) == file("Zoë Bär"))
}

@Test(arguments: [
  ("add department Data", "would lack the department"), ("set 2 title=Lead", "would not have the title"),
])
func aLayoutThatCannotHoldThePlanIsRefused(steps: String, mention: String) throws {
  #expect(try failure { try rewritten(team, by: steps) }.cause.contains(mention))
}

@Test func onlyCertainMendsAreSteps() throws {
  let file = "id,name,manager\n1000,Ana,\n2000,Bo,1000.0\n3000,Cy,20000\n"
  let organization = try read(file)
  let lines = Mends.lines(for: organization.problems(), of: organization)
  #expect(lines.filter { $0.contains("move ") && $0.contains("000") } == ["move 2000 to 1000", "# move 3000 to 2000"])
  let all = lines.joined(separator: "\n").replacing("# move", with: "move")
  #expect(try read(rewritten(file, by: all)).faults == [])
}

@Test func aMoveThatBreaksALoopMendsIt() throws {
  let looped = try read("id,name,manager\n1,Ana,\n2,Bo,3\n3,Cy,2\n4,Di,77\n")
  for (steps, paths) in [("move 2 to 1", "Ana > Bo > Cy"), ("move 3 to 1", "Ana > Cy > Bo")] {
    let planned = try looped.applying(plan(steps))
    #expect(try planned.paths().contains(paths))
    #expect(planned.faults == ["5: missing-parent"])
  }
}

@Test func aStatusOrALeavingDateThatIsSetCounts() throws {
  let file = "id,name,status,Termination Date\n1,Ana,Active,\n2,Bo,Active,\n3,Cy,Terminated,\n4,Vacant,Active,\n"
  let steps = "set 1 status=Terminated\nset 2 left=2001-02-03\nset 3 status=Active\nset 4 name=Di"
  let planned = try read(file).applying(plan(steps))
  #expect(planned.people.map(\.isInactive) == [true, true, false, false])
  #expect(planned.people.allSatisfy { !$0.isVacant })
}

@Test func groupsAreCostedBeforeAndAfter() throws {
  let before = try read(team)
  let comparison = try Comparison(from: before, to: before.applying(plan("move 4 to 3\nset 4 pay=6")))
  let groups = try Impact(of: comparison, summing: "pay").groups
  #expect(groups.map { $0.node?.id } == [nil, "1", "2", "3"])
  #expect(
    groups.map { [$0.before, $0.after].map { $0.sums[0] } } == [
      [22, 24], [13, 15], [4, 10], [0, 6],
    ])
  #expect(groups.map { [$0.before.shape[2], $0.after.shape[2]] } == [[3, 4], [3, 4], [2, 3], [0, 2]])
  #expect([groups[0].before.shape[3], groups[0].after.shape[3]] == [1.5, 1])
}

@Test func onlyColumnsThatAreHeadedSoFollowALink() throws {
  let headings = "id,name,Manager ID,Manager Name,Previous Manager ID,Expense Approver\n"
  let rows = "1,Ana Li,,,,\n2,Bo Ek,1,Ana Li,1,Ana Li\n"
  #expect(
    try rewritten(headings + rows + "3,Cy Oz,1,Ana Li,1,Ana Li\n", by: "move 3 to 2")
      == headings + rows + "3,Cy Oz,2,Bo Ek,1,Ana Li\n")
}

@Test func aReferenceKeepsItsNameAndID() throws {
  let start = "id,name,manager\n01,Ana Li,\n02,Bo O'Neil,Ana Li (01)\n"
  #expect(
    try rewritten(start + "03,Cy Oz,Ana Li (01)\n", by: "move \"Cy Oz (03)\" to \"Bo O’Neil\"")
      == start + "03,Cy Oz,Bo O'Neil (02)\n")
}

@Test(arguments: [
  ("Termination Date", "12/31/2026", "2026-12-31"), ("pay", "55000.50", "decimal=point"), ("fte", "0.5", "comma"),
])
func aValueMayNotChangeHowOtherCellsAreRead(field: String, value: String, mention: String) throws {
  let file =
    "id;name;Hire Date;Termination Date;pay;fte\n1;Ana;25/03/2020;;150.000;1\n2;Bo;01/02/2021;01/12/2026;48.000;0,8\n"
  #expect(try failure { try read(file).applying(plan("set 1 \"\(field)\"=\(value)")) }.cause.contains(mention))
  #expect(throws: Never.self) { try read(file).applying(plan("set 1 fte=0,5 left=31/12/2026 pay=55000")) }
}

@Test(arguments: [
  ("set Sales name=Trade\nmove 4 to Trade", "Sales", 2, 3), ("add department Data\nmove 4 to Data", "Data", 0, 1),
  ("merge Sales into Ops", "Sales", 2, 0),
])
func aRootMayBeOnOneSideOnly(steps: String, root: String, before: Int, after: Int) throws {
  let old = try read(team)
  let comparison = try Comparison(from: old, to: old.applying(plan(steps)), selection: Selection(root: root))
  #expect(comparison.peopleBefore == before)
  #expect(comparison.peopleAfter == after)
  #expect(try Impact(of: comparison, summing: "pay").groups[0].after.shape[0] == Double(after))
}

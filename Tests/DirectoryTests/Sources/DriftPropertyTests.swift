import Testing

@testable import Directory

private struct Account {
  let number: Int
  var name: String
  var title: String
  var manager: Int?
  var isActive = true
}

/// How another system writes the same company.
private struct Rendering {
  let syntax: Int
  /// Whether its own ids are numbers from 1, as the source's are, but in another order.
  let countsIDs: Bool
  let hasAddresses: Bool
  let hasNumbers: Bool

  func text(of accounts: [Account]) -> String {
    let positions = Dictionary(uniqueKeysWithValues: accounts.enumerated().map { ($1.number, $0 + 1) })
    func id(_ number: Int) -> String {
      syntax == 3 ? "uid=u\(number),dc=example" : countsIDs ? "\(positions[number] ?? 0)" : "f\(number * 7919)c"
    }
    let records = accounts.map { account -> [(String, String)] in
      let name = account.name.split(separator: " ")
      return [
        (syntax == 3 ? "dn" : "id", id(account.number)),
        ("displayName", syntax == 0 ? "\(name[1]), \(name[0])" : account.name),
        ("title", account.title.uppercased()), ("manager", account.manager.map(id) ?? ""),
        ("userAccountControl", account.isActive ? "512" : "514"),
      ] + (hasAddresses ? [("mail", "U\(account.number)@Example.com")] : [])
        + (hasNumbers ? [("employeeNumber", "00\(account.number)")] : [])
    }
    switch syntax {
    case 0:
      return ([records[0].map(\.0)] + records.map { $0.map(\.1) }).map { $0.joined(separator: ";") }.joined(
        separator: "\r\n")
    case 1:
      return "{\"users\":["
        + records.map { "{" + $0.map { "\"\($0)\":\"\($1)\"" }.joined(separator: ",") + "}" }.joined(separator: ",")
        + "]}"
    case 2:
      return "<users>" + records.map { "<user " + $0.map { "\($0)='\($1)'" }.joined(separator: " ") + "/>" }.joined()
        + "</users>"
    default:
      return records.map { $0.filter { !$1.isEmpty }.map { "\($0): \($1)\n" }.joined() + "objectClass: person\n" }
        .joined(separator: "\n")
    }
  }
}

@Test(arguments: 1...80)
func reconcileFindsExactlyTheDriftThatWasPlanted(seed: Int) throws {
  var random = SeededGenerator(seed: seed)
  let rendering = Rendering(
    syntax: seed % 4, countsIDs: random.chance(0.5), hasAddresses: random.chance(0.7), hasNumbers: random.chance(0.4))
  let managerCount = 4
  let names = "Ana Bo Cy Di Eli Fay Gus Ida José Zoë".split(separator: " ").flatMap { given in
    "Li Ek Oz Voss Lund Roth Müller Okafor".split(separator: " ").map { "\(given) \($0)" }
  }.shuffled(using: &random)
  var source: [Account] = []
  var other: [Account] = []
  var expected: [String] = []
  for number in 1...(20 + random.number(below: 50)) {
    let manager = number == 1 ? nil : 1 + random.number(below: min(number - 1, managerCount - 1))
    var truth = Account(
      number: number, name: names[number], title: random.pick(["Engineer", "Buyer"]), manager: manager)
    var account: Account? = truth
    var finding: String?
    switch number <= managerCount ? .max : random.number(below: 30) {
    case 0:
      account = nil
      finding = "missing"
    case 1:
      truth.isActive = false
      finding = "still-active"
    case 2:
      account?.isActive = false
      finding = "disabled"
    case 3:
      truth.isActive = false
      account = nil
    case 4:
      truth.isActive = false
      account?.isActive = false
    case 5:
      account?.title = "Analyst"
      expected.append("differs \(truth.name) title")
    case 6:
      account?.manager = managerCount
      expected.append("differs \(truth.name) manager")
    case 7 where rendering.hasAddresses || rendering.hasNumbers:
      account?.name = truth.name + "-Holt"
      expected.append("differs \(truth.name) name")
    case 8:
      other.append(Account(number: number + 1000, name: "Robot R\(number)", title: "Device", manager: 1))
      expected.append("extra " + (rendering.syntax == 0 ? "R\(number), Robot" : "Robot R\(number)"))
    default: break
    }
    if let finding { expected.append("\(finding) \(truth.name)") }
    source.append(truth)
    if let account { other.append(account) }
  }

  let rows = source.map {
    "\($0.number),\($0.name),\($0.title),u\($0.number)@example.com,\($0.manager.map(String.init) ?? ""),\($0.isActive ? "Active" : "Terminated")\n"
  }
  let result = try Reconciliation(
    of: try read("Employee ID,Name,Job Title,Email,Manager ID,Status\n" + rows.joined()),
    against: try read(rendering.text(of: other.shuffled(using: &random))))
  #expect(result.summary.sorted() == expected.sorted())
  #expect(result.sourceCount == source.count(where: \.isActive))
  #expect(result.otherCount == other.count(where: \.isActive))
}

import Directory
import Platform

/// What libFuzzer calls. `FUZZ_TARGET` names the target.
@_cdecl("LLVMFuzzerTestOneInput")
public func fuzzOneInput(_ start: UnsafePointer<UInt8>?, _ count: Int) -> Int32 {
  guard let target = Process.variable("FUZZ_TARGET").flatMap(FuzzTarget.init) else { fatalError("set FUZZ_TARGET") }
  target.run(Array(UnsafeBufferPointer(start: start, count: count)))
  return 0
}

/// A way into the library for arbitrary bytes. A thrown error is a right answer; a trap, a hang or a broken invariant
/// is a finding.
package enum FuzzTarget: String, CaseIterable {
  case json, yaml, sql, csv, ldif, xlsx, xls, ods, excel2003, html, encodings, mapping, settings, queries, expressions,
    values, plans, patches, whole

  package func run(_ bytes: [UInt8]) {
    switch self {
    case .json: _ = read(bytes.first == UInt8(ascii: "{") ? bytes : Array("[".utf8) + bytes.drop { $0 == 91 })
    case .yaml, .sql: _ = try? Organization(reading: [.bytes(Array("#\n".utf8) + bytes, name: "input." + rawValue)])
    case .xls: _ = read([0x09, 0x08] + bytes.dropFirst(2))
    case .csv: _ = read(bytes.first.map { "<{[".utf8.contains($0) } == true ? Array(bytes.dropFirst()) : bytes)
    case .ldif: _ = read(Array("version: 1\n".utf8) + bytes)
    case .xlsx: _ = read(bytes.starts(with: "PK".utf8) ? bytes : workbook(parts: bytes.split(separator: 0)))
    case .ods: _ = read(zipArchive(of: [("content.xml", bytes)]))
    case .excel2003:
      let root = "<Workbook xmlns='urn:schemas-microsoft-com:office:spreadsheet' xmlns:ss='urn:x'>"
      _ = read(bytes.starts(with: "<?xml".utf8) ? bytes : Array(root.utf8) + bytes + "</Workbook>".utf8)
    case .html: _ = read(Array("<html>".utf8) + bytes)
    case .encodings:
      let names = ["UTF-16", "UTF-32BE", "windows-1251", "GB18030", "CP932", "ISO-2022-JP", "UTF-7", "UTF-8"]
      var mapping = Mapping()
      try? mapping.set("encoding", to: names[bytes.count % names.count])
      _ = (read(bytes), read(bytes, mapping: mapping))
    case .mapping:
      guard let mapping = try? Mapping(reading: .bytes(bytes, name: "map")) else { return }
      for text in [Self.table, Self.nested] { _ = read(Array(text.utf8), mapping: mapping)?.problems() }
    case .settings: follow(settings: bytes)
    case .queries: ask(String(decoding: bytes, as: UTF8.self))
    case .expressions: workOut(String(decoding: bytes, as: UTF8.self))
    case .values: readCells(bytes)
    case .plans: carryOut(bytes)
    case .patches:
      let plan = Plan(steps: [.remove("2"), .addPerson("Di Wu", to: "1"), .set("3", fields: ["pay": "5"])])
      _ = try? plan.rewrite(.bytes(staffWorkbook(holding: bytes), name: "input.xlsx"))
    case .whole: if let organization = read(bytes) { exercise(organization) }
    }
  }

  private func read(_ bytes: [UInt8], mapping: Mapping = Mapping()) -> Organization? {
    try? Organization(reading: [.bytes(bytes, name: "input")], mapping: mapping)
  }

  private func follow(settings bytes: [UInt8]) {
    var settings = Configuration()
    guard (try? settings.read(.bytes(bytes, name: "hr/orgdir.conf"))) != nil else { return }
    _ = try? read(Array(Self.table.utf8), mapping: settings.mapping)?.problems(under: settings.rules)
  }

  /// Each line is read as a date and as a file's name, and the first as a number too.
  private func readCells(_ bytes: [UInt8]) {
    let lines = bytes.split(separator: UInt8(ascii: "\n")).map { String(decoding: $0, as: UTF8.self) }
    for line in lines {
      for case let day? in [Day(line), Day(inName: line)] {
        precondition(Day(day.description) == day, "a date does not read back")
      }
    }
    _ = try? Self.organization?.listing(Selection(conditions: [.field("fte", isAbove: lines.first ?? "")]))
  }

  private func carryOut(_ bytes: [UInt8]) {
    guard let organization = Self.organization, let plan = try? Plan(reading: .bytes(bytes, name: "plan")) else {
      return
    }
    guard let planned = try? organization.applying(plan) else { return }
    _ = try? plan.rewrite(.bytes(Self.table.utf8, name: "input"))
    _ = Mends.lines(for: planned.problems(), of: planned)
    _ = try? Impact(of: try Comparison(from: organization, to: planned), summing: "fte")
    if !planned.people.isEmpty { exercise(planned) }
  }

  private func ask(_ text: String) {
    guard let organization = Self.organization else { fatalError("the fixed directory must load") }
    var selection = Selection(query: text)
    _ = try? organization.listing(selection).exported(as: .tree)
    _ = try? organization.suggestions(for: selection)
    _ = try? organization.node(named: text)
    _ = try? Statistics(of: organization, summing: text)
    selection = Selection(hierarchy: .manager, conditions: (try? [Condition(parsing: text)]) ?? [])
    let fields = try? FieldList(parsing: text)
    _ = try? organization.listing(selection).exported(as: .csv, options: ExportOptions(fields: fields))
    _ = try? Comparison(from: organization, to: organization, fields: fields)
    selection.order = Selection.Order(name: text)
    _ = try? organization.listing(selection)
    let measure = (try? PivotTable.Measure(parsing: text)) ?? .people
    _ = try? PivotTable(of: organization, rows: [text], columns: "title", values: [measure], minimumGroup: 2)
  }

  /// Takes the text as a field, a condition, a measure and a sheet of rates.
  private func workOut(_ text: String) {
    guard let staff = Self.staff else { fatalError("the fixed directory must load") }
    let fields = ExportOptions(fields: try? FieldList(parsing: "x,manager.x"))
    _ = try? staff.defining("x", as: text).listing().exported(as: .xlsx, options: fields)
    _ = try? staff.listing(Selection(conditions: [Condition(parsing: text)]))
    _ = try? Output.bytes { output in
      let table = try PivotTable(of: staff, rows: ["department"], values: [.init(parsing: text)], minimumGroup: 1)
      try table.report.write(as: .text, to: output)
    }
    _ = try? Statistics(of: staff.converting(to: "USD", rates: .bytes(text.utf8, name: "rates")), summing: "pay")
  }

  /// Takes a directory through every writer and report, and checks that nobody is lost.
  private func exercise(_ organization: Organization) {
    let everyone = organization.everyone()
    for hierarchy in [Hierarchy.department, .manager] {
      var selection = Selection(hierarchy: hierarchy)
      selection.order = hierarchy == .manager ? .size : .name
      guard let listing = try? everyone.listing(selection) else { fatalError("a selection failed") }
      precondition(Set(listing.map(\.node)).isSuperset(of: everyone.people), "somebody has no row")
      // Cairo is not what is being tested, and would take most of the time.
      for format in ExportFormat.all where format != .pdf && format != .png {
        _ = try? listing.exported(as: format, options: ExportOptions(fields: .all))
      }
    }
    for format in [ExportFormat.xml, .json] {
      // A conversion is refused if it would change a link.
      guard let bytes = try? organization.converted(to: format) else { continue }
      guard let again = read(bytes) else { fatalError("the native \(format.name) does not read back") }
      precondition(again.people.count == organization.people.count, "people were lost in a conversion")
    }
    let discard: Output.Sink = { _ in }
    _ = try? Output.send(to: discard) { output in
      let problems = ProblemReport(organization, problems: organization.problems(), knownCount: 0) { "\($0)" }
      try problems.report.write(as: .text, to: output)
      try Statistics(of: organization, summing: "name").report.write(as: .text, to: output)
      for node in Array(organization.people.prefix(2)) + organization.departments.prefix(2) {
        _ = CardReport(Card(node)).lines(style: TextStyle())
      }
      for (old, new) in [
        (organization, Self.organization ?? organization), (Self.organization ?? organization, organization),
      ] {
        try ChangeReport(try Comparison(from: old, to: new)).report.write(as: .text, to: output)
      }
    }
  }

  private static let organization = FuzzTarget.csv.read(Array(table.utf8))
  private static let table = """
    id,name,title,email,department,manager,fte
    1,Ana Müller,Head,ana@example.com,HQ/Ops,,1
    2,曾小明,Clerk,zxm@example.com,HQ/Ops;HQ/Sales,1,"0,8"
    3,Юлия O'Brien,Clerk,,HQ/Sales,9,
    """
  private static let staff = FuzzTarget.csv.read(Array(paidStaff.utf8))
  private static let paidStaff = """
    id,name,title,department,manager,fte,pay,currency,hired
    1,Ana Li,Head,Ops,,100,900,USD,2010-01-01
    2,Bo Ek,Clerk,Ops,1,50,20/hr,USD,2020-02-29
    2,Bo Ek,Coach,Sport,1,25,300,EUR,2020-02-29
    3,Cy Oz,Clerk,Sport,2,,,,
    """
  private static let nested = """
    {"departments":[{"id":1,"name":"HQ","users":[{"id":1,"name":"Ana","manager":{"id":2}},{"id":2,"name":"Bo"}]}]}
    """
}

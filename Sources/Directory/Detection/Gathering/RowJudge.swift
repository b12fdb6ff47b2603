/// Tells people from departments in rows that do not say which they are: `2,1,Finance` and `5,2,Sarah Marsh`.
///
/// A row goes by its name. Where that says nothing, it is what the rows are that fill the same columns, and that like it
/// do or do not have others below them.
struct RowJudge {
  private struct Look: Hashable {
    let filled: [Bool]
    let isAbove: Bool
  }

  private let text: FrozenText
  private let columns: [Column]
  private let names: Column
  private let details: [Column]
  /// The rows that others lie in or name as their parent.
  private var upperRows: Set<Int>
  /// For each look, how many more of the rows read as people than as units.
  private var balances: [Look: Int] = [:]

  private static let mostColumns = 64

  init(of table: Table, containing containers: Set<Int>, text: FrozenText) {
    let profile = TableProfile(table, text: text)
    let evidence = TableEvidence(fields: profile.fields())
    self.text = text
    columns = Array(table.columns.prefix(Self.mostColumns))
    names = evidence.mainName?.column ?? Column()
    details = evidence.fields.own(.firstName, .lastName, .title, .email).filter { $0 !== evidence.mainName }.map(
      \.column)
    upperRows = containers
    if let ids = evidence.fields.own(.id).first,
      let parents = evidence.fields.hinting({ $0.subject == .parent }).first
    {
      upperRows.formUnion(KeyIndex(ids.column, arena: text).rows(of: parents.column.dense, in: text).lazy.map(Int.init))
    }
    for row in profile.sampledRows {
      if let kind = kind(named: text[names[row]]) { balances[look(of: row), default: 0] += kind == .person ? 1 : -1 }
    }
  }

  func kind(ofRow row: Int) -> Node.Kind {
    let look = look(of: row)
    let balance = balances[look] ?? 0
    if details.contains(where: { !$0[row].isEmpty }) { return balance < 0 && look.isAbove ? .department : .person }
    let named = kind(named: text[names[row]])
    // `Quay Press` is written like a person, and so is a department that is called after one.
    if look.isAbove, balance <= 0 { return .department }
    return named ?? (balance > 0 ? .person : .department)
  }

  private func look(of row: Int) -> Look {
    Look(filled: columns.map { !$0[row].isEmpty }, isAbove: upperRows.contains(row))
  }

  private func kind(named name: Bytes) -> Node.Kind? {
    switch NameSort(name) {
    case .person, .job: .person
    case .unit: .department
    case .personLike, .unknown: nil
    }
  }
}

/// What `FIELD=VALUE` sets.
enum PlannedField: Hashable {
  /// One of `NodeTable.ownRoles`.
  case own(Role)
  case link(Relation)
  /// `vacant`, `inactive` or `assistant`.
  case flag(Role)
  /// A field of the source, by index.
  case column(Int)

  static let flags: [Role: PostStatus] = [.vacant: .vacant, .inactive: .left, .assistant: .assistant]
  private static let mostSuggested = 1000
  private static let relations: [Role: Relation] = [
    .manager: .manager, .department: .department, .parent: .department, .dotted: .dotted, .head: .head,
  ]

  /// A name of orgdir's comes first, as in a condition, and then a column of the source, which may have a role.
  init(named name: String, kind: Node.Kind, in store: Store) throws(StepFault) {
    let table = store.table(of: kind)
    let roles = Role.all(for: kind)
    let placing: Role = kind == .person ? .department : .parent
    let role = ["pid", "department"].contains(name.matchKey) ? placing : Role(rawValue: name.matchKey)
    if let role, roles.contains(role), let field = Self(role) {
      self = field
    } else if let column = FieldResolver(store: store).column(named: name, of: kind) {
      let owner = roles.first { table.fieldsOfRoles[$0] == [column] }
      self = owner.flatMap { Self.flags[$0] == nil ? Self($0) : nil } ?? .column(column)
    } else if let column = role.flatMap({ table.fieldsOfRoles[$0]?.first }) {
      self = .column(column)
    } else {
      let names = table.fields.prefix(Self.mostSuggested).map(\.name)
      let hint = Wording.suggestion(for: name, among: names) + "The columns are: " + Wording.list(names)
      throw StepFault("\(kind.mappingName) have no field \(Wording.quoted(name)). \(hint)")
    }
  }

  private init?(_ role: Role) {
    if NodeTable.ownRoles.contains(role) {
      self = .own(role)
    } else if let relation = Self.relations[role] {
      self = .link(relation)
    } else if Self.flags[role] != nil {
      self = .flag(role)
    } else {
      return nil
    }
  }
}

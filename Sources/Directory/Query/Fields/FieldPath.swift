/// A field that a request names: one of the source's, or one derived from the tree, of a node or of those linked to it.
package struct FieldPath: Equatable, Sendable {
  /// These names win over the source's, which `source.NAME` reaches.
  package enum Derived: String, CaseIterable, Sendable {
    case kind, id, pid, name, title, email, description, depth, path, group, vacant, inactive, people, reports, problem

    /// Whether it depends on where in the tree the node stands.
    var isOfRow: Bool { [.pid, .depth, .path, .group, .people, .problem].contains(self) }
  }

  /// A way from one node to others.
  package enum Step: Equatable, Sendable {
    case link(Relation)
    /// A person's managers, from the top.
    case chain
    /// The group at this depth on the way to a row.
    case level(Int)
  }

  /// Its larger cases are indirect, so that a path fits in registers. One is passed for every cell that is written.
  package enum Leaf: Equatable, Sendable {
    case derived(Derived)
    /// The column among people's fields, and among departments'.
    indirect case source(person: Int?, department: Int?)
    case login, employment, worker
    /// The first value among the columns of a role.
    case role(Role)
    indirect case date(DateField, DateField.Part)
    indirect case tenure(hired: DateField, left: DateField?, today: Day)
    /// It has no values until ``FieldResolver/path(named:in:)`` makes it a `computed` one.
    indirect case formula(Formula)
    case computed(ComputedField)
  }

  /// The steps to take first, as in `manager.manager.email`.
  package var steps: [Step] = []
  package var leaf: Leaf
  /// A warning that the name which was typed is also a column's. It plays no part in equality.
  var caveat: String?

  /// Reaches a field of the source that a derived one hides, as in `source.name`.
  static let sourcePrefix = "source."

  package init(_ derived: Derived) { leaf = .derived(derived) }

  init(link: Relation? = nil, leaf: Leaf) {
    if let link { steps = [.link(link)] }
    self.leaf = leaf
  }

  init(steps: [Step], leaf: Leaf) {
    self.steps = steps
    self.leaf = leaf
  }

  init(column: Int, of kind: Node.Kind) {
    leaf = kind == .person ? .source(person: column, department: nil) : .source(person: nil, department: column)
  }

  package static func == (left: FieldPath, right: FieldPath) -> Bool {
    left.steps == right.steps && left.leaf == right.leaf
  }

  package var isName: Bool { leaf == .derived(.name) || leaf == .derived(.path) }
  package var isOwnName: Bool { self == FieldPath(.name) }
  var isShownAsDetail: Bool { self == FieldPath(.title) || self == FieldPath(.description) }

  /// Whether a row has at most one value.
  private var isSingle: Bool { steps.allSatisfy { $0 != .chain && $0 != .link(.dotted) && $0 != .link(.department) } }

  /// Whether its value is always one plain number.
  package var isNumber: Bool {
    switch leaf {
    case .derived(.depth), .derived(.people), .derived(.reports), .tenure: isSingle
    case .date(let dates, let part): isSingle && part != .whole && !dates.hasLists
    case .computed(let field): field.isNumber
    default: false
    }
  }

  /// Whether its value is always `true` or `false`.
  package var isFlag: Bool {
    computed?.column.kind == .flag
      || isSingle && [.derived(.group), .derived(.vacant), .derived(.inactive)].contains(leaf)
  }

  package var computed: ComputedField? { if case .computed(let field) = leaf { field } else { nil } }

  /// Whether someone in two departments has a different value in each.
  package var dependsOnPlace: Bool {
    if case .level = steps.first { return true }
    return steps.first == .link(.department) || [.derived(.pid), .derived(.depth), .derived(.path)].contains(leaf)
  }

  /// Whether nodes of this kind have the field at all.
  func applies(to kind: Node.Kind, in store: Store) -> Bool {
    switch steps.first {
    case .link(let link): return kind == link.fieldOwner
    case .chain: return kind == .person
    case .level: return true
    case nil: break
    }
    let table = store.table(of: kind)
    switch leaf {
    case .source(let person, _) where kind == .person: return person != nil
    case .source(_, let department):
      // A column that only people fill, in a table of both kinds, is not the departments'.
      guard let department else { return false }
      return !table.fields[department].isEmpty
    case .date(let dates, _): return dates.base.applies(to: kind, in: store)
    case .login, .employment, .worker, .role, .tenure, .derived(.vacant), .derived(.inactive), .derived(.reports):
      return kind == .person
    case .derived(.title): return kind == .person || !table.titles.isEmpty
    case .derived(.email): return kind == .person || !table.emails.isEmpty
    case .computed(let field): return field.applies[kind]
    case .derived, .formula: return true
    }
  }

  /// What the user should know about its name, or about the dates that it is worked out from.
  package var notes: [String] {
    switch leaf {
    case .date(let dates, _): dates.notes
    case .tenure(let hired, let left, _): hired.notes + (left?.notes ?? [])
    case .computed(let field): field.notes
    default: caveat.map { [$0] } ?? []
    }
  }
}

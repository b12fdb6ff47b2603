/// A department or a person. It is a small value that keeps its organisation alive.
public struct Node: Hashable, Sendable, CustomStringConvertible {
  /// The two kinds of node. Each has its own ids.
  public enum Kind: String, Codable, Sendable {
    case department, person
  }

  /// One of a record's other fields.
  public struct Field: Hashable, Sendable {
    /// The heading, or for a nested value its dotted path.
    public let name: String
    /// Its values: usually one.
    public let values: [String]

    package init(name: String, values: [String]) {
      self.name = name
      self.values = values
    }
  }

  package let store: Store
  package let index: Int

  /// Whether it is a department or a person. A vacancy is of the kind `person`.
  public var kind: Kind { store.kind(index) }
  /// The id as it was written, or a made one, starting with `~`, for a record that had none.
  public var id: String { store.id(index).string }

  /// `person:7`, which tells it from a department with the same id.
  package var kindAndID: String { "\(kind.rawValue):\(id)" }
  /// The name, or else the title or the id.
  public var name: String { store.name(index).string }
  /// The job title.
  public var title: String? { store.title(index).optionalString }
  /// The e-mail address.
  public var email: String? { store.email(index).optionalString }
  /// The record's description.
  public var summary: String? { store.description(index).optionalString }
  /// Whether it is an unfilled post, which holds its reports but is not counted as a person.
  public var isVacant: Bool { store.status(index).contains(.vacant) }
  /// Whether it is a post that has been abolished, which counts as neither a person nor a vacancy.
  public var isEliminated: Bool { store.status(index).contains(.eliminated) }
  /// Where a person stands on the day that the directory is seen on. A department or an empty post has none.
  public var employment: Employment? {
    kind == .person && store.status(index).isPerson ? store.status(index).employment : nil
  }
  /// Whether the person has left.
  public var isInactive: Bool { employment == .left }
  /// The word that marks someone who is shown and does not work here.
  package var mark: String? { store.status(index).mark }
  /// Whether the person is a contractor, from an agency or the like, and no employee.
  public var isContingent: Bool { store.status(index).contains(.contingent) }
  /// Where its record is. For a department known only by name, where it was first mentioned.
  public var location: SourceLocation { store.location(index) }

  /// The fields of its record that the other properties do not already hold.
  public var fields: [Field] {
    store.otherFields(index).map { Field(name: $0.name, values: $0.values.map { store.arena[$0].string }) }
  }

  /// The departments that a person is in, or the one that a department is under.
  public var departments: [Node] { store.targets(index, .department).map(store.node) }
  /// The person that a person reports to.
  public var manager: Node? { store.targets(index, .manager).first.map(store.node) }
  /// The further managers of a person, or parents of a department.
  public var dottedLines: [Node] { store.targets(index, .dotted).map(store.node) }
  /// The head of a department.
  public var head: Node? { store.targets(index, .head).first.map(store.node) }

  /// Those who report directly to a person, vacancies included.
  public var reports: [Node] { store.referrers(of: index, .manager) }
  /// The people, and then the departments, that are directly in a department.
  public var children: [Node] { store.referrers(of: index, .department) }

  /// The first value of one of the source's columns. Letter case and punctuation in its name do not matter.
  public subscript(field name: String) -> String? {
    let fields = store.table(of: kind).fields
    guard let column = fields.index(named: store.conventions.aliases[name.matchKey] ?? name) else { return nil }
    return store.arena[fields[column][index - store.nodes(of: kind).lowerBound]].optionalString
  }

  /// The name.
  public var description: String { name }

  /// Nodes are equal if they are the same record of the same reading.
  public static func == (left: Node, right: Node) -> Bool { left.store === right.store && left.index == right.index }

  /// Hashes the node's identity.
  public func hash(into hasher: inout Hasher) { hasher.combine(index) }
}

extension Bytes {
  var optionalString: String? { isEmpty ? nil : string }
}

/// The two ways to arrange the same nodes.
public enum Hierarchy: String, Sendable {
  /// Departments under their parents, and a person under each of their departments.
  case department
  /// People only, each under their manager.
  case manager
}

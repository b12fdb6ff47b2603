/// Which part of a directory to look at, and how. The default is all of it, fully open.
public struct Selection: Hashable, Sendable {
  /// An order for siblings. Departments still come before people.
  public struct Order: Hashable, Sendable {
    package let name: String

    /// As the records came.
    public static let source = Order(name: "source")
    /// By name, ignoring case and accents, with numbers by value.
    public static let name = Order(name: "name")
    /// By headcount, largest first.
    public static let size = Order(name: "size")

    /// By a field: as numbers or dates if most of its values are, and otherwise as names are. Empty values come last.
    public static func field(_ name: String, descending: Bool = false) -> Order {
      let field = name == size.name ? FieldPath.sourcePrefix + name : name
      let sign = descending ? "-" : ""
      return Order(name: "\(sign)\"\(field.replacing("\"", with: "\"\""))\"")
    }

    /// This order, and among equals another.
    public func then(_ other: Order) -> Order {
      if self == .source { return other }
      return other == .source ? self : Order(name: name + "," + other.name)
    }

    /// `site,-pay`, as it is typed.
    package init(name: String) { self.name = name }
  }

  /// The hierarchy to use. Without one, a person as root means `manager`, a department `department`, and no root the
  /// organisation's default.
  public var hierarchy: Hierarchy?
  /// The node to start from, as ``Organization/node(named:)`` takes it. Depth, level and path count from it.
  public var root: String?
  /// Opens the groups above this depth: 0 leaves the roots alone. A query shows its matches whatever the level.
  public var level: Int?
  /// The order of siblings.
  public var order = Order.source
  /// Several `equals` on one field mean any of them. All other conditions must hold.
  public var conditions: [Condition]
  /// If it is set, only these nodes pass. Each is as ``Organization/node(named:)`` takes it.
  public var only: [String]?
  /// Whether the listing is the matches alone, ordered as a whole. It can then be written only in a list format.
  public var isFlat = false
  /// Words that must all match, each at the start of a word. `FIELD:word` looks in one field.
  public var query: String?
  /// Whether the query also matches inside words and through typos.
  public var isFuzzy = false
  /// Whether to show what is inside a matched group that holds no match itself.
  public var expandsMatches = false

  /// The node to start from, in place of `root`. It must be of the organisation that is asked.
  public var rootNode: Node?
  /// If it is set, only the nodes with these indices pass.
  var members: [Int]?
  /// Those rows of the hierarchy, once it is cut to the root, that have the members and their departments. A pack knows
  /// them, which saves a search for them.
  var memberRows: [Int32]?
  /// Whether people who do not pass are left out, and not kept as context.
  package var dropsContext = false
  /// Conditions that must each hold besides, even where they are on a field that `conditions` has.
  package var furtherConditions: [Condition] = []

  var hasRoot: Bool { root != nil || rootNode != nil }

  /// Whether it leaves nobody out, but for its level and its query.
  package var isWhole: Bool { !hasRoot && !filtersRows }

  /// Whether some rows may be there only to hold others.
  package var filtersRows: Bool { !conditions.isEmpty || !furtherConditions.isEmpty || only != nil || members != nil }

  /// Creates a selection. Its other properties can be set afterwards.
  public init(
    hierarchy: Hierarchy? = nil, root: String? = nil, level: Int? = nil, conditions: [Condition] = [],
    query: String? = nil
  ) {
    self.hierarchy = hierarchy
    self.root = root
    self.level = level
    self.conditions = conditions
    self.query = query
  }

  /// Those whom an arrangement has chosen, or everybody, in any hierarchy.
  package init(hierarchy: Hierarchy, among arrangement: Arrangement?) {
    self.init(hierarchy: hierarchy)
    members = arrangement.map(\.chosenNodes).map { isChosen in isChosen.indices.filter { isChosen[$0] } }
  }
}

/// The columns that fill one role, and how their values are to be read.
struct Assignment: Sendable {
  var expression: ColumnExpression
  var grounds: Grounds
  /// What a reference points at. People's departments have none where they are known only by name.
  var key: Key?
  /// What separates the parts of a path.
  var separator: String?
  /// What separates the departments in one cell.
  var listSeparator = Assignment.usualListSeparator
  /// Whether a record lists all that is above it, from the top, so that only the last value counts.
  var isChain = false
  /// Whether a department's path ends with its parent, and not with the department itself.
  var endsWithParent = false
  /// Whether a reference is made by a national number or the like, which no message may quote.
  var isPrivate = false

  static let usualListSeparator = UInt8(ascii: ";")

  init(_ expression: ColumnExpression, grounds: Grounds) {
    self.expression = expression
    self.grounds = grounds
  }
}

/// Why a decision went as it did.
struct Grounds: Sendable {
  enum Reason: Sendable {
    /// A mapping, a dialect or the native format says so.
    case given
    /// The heading says so, and the values agree.
    case heading
    /// A part of the heading hints at it, and the values agree.
    case headingAndValues
    /// No heading says so.
    case values
  }

  var reason: Reason
  /// How well it fits, from 0 to 1.
  var score = 1.0
  /// The next best choice, as a mapping would spell it.
  var runnerUp: String?

  static let given = Grounds(reason: .given)
  static let heading = Grounds(reason: .heading)
}

/// The values by which the records of one kind can be referred to.
struct Key: Hashable, Sendable {
  /// How values are brought to one form before they are compared.
  enum Form: Hashable, Sendable {
    case verbatim, distinguishedName
    /// `Li, Ana` is `Ana Li`, and a bracketed note after a name may be left out.
    case name
    case path(separator: String?)
  }

  /// What a mapping calls it.
  var name: String
  /// Its columns, or nil for the paths that departments' names make along their tree.
  var expression: ColumnExpression?
  var form = Form.verbatim
  /// Whether references to a value that several rows have go to the first, as they do for ids.
  var takesFirst = false
  /// Whether it may be shown as the id of records that have none. A national number may not.
  var mayBeID = true
}

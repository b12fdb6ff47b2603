/// The columns that fill one role, and how their values are to be read.
package struct Assignment: Sendable {
  package var expression: ColumnExpression
  package var grounds: Grounds
  /// What a reference points at. People's departments have none where they are known only by name.
  package var key: Key?
  /// What separates the parts of a path.
  package var separator: String?
  /// What separates the departments in one cell.
  package var listSeparator = Assignment.usualListSeparator
  /// Whether a record lists all that is above it, from the top, so that only the last value counts.
  package var isChain = false
  /// Whether a department's path ends with its parent, and not with the department itself.
  package var endsWithParent = false
  /// Whether a reference is made by a national number or the like, which no message may quote.
  package var isPrivate = false

  package static let usualListSeparator = UInt8(ascii: ";")

  package init(_ expression: ColumnExpression, grounds: Grounds) {
    self.expression = expression
    self.grounds = grounds
  }
}

/// Why a decision went as it did.
package struct Grounds: Sendable {
  package enum Reason: Sendable {
    /// A mapping, a dialect or the native format says so.
    case given
    /// The heading says so, and the values agree.
    case heading
    /// A part of the heading hints at it, and the values agree.
    case headingAndValues
    /// No heading says so.
    case values
  }

  package var reason: Reason
  /// How well it fits, from 0 to 1.
  package var score = 1.0
  /// The next best choice, as a mapping would spell it.
  package var runnerUp: String?

  package init(reason: Reason, score: Double = 1.0) {
    self.reason = reason
    self.score = score
  }

  package static let given = Grounds(reason: .given)
  package static let heading = Grounds(reason: .heading)
}

/// The values by which the records of one kind can be referred to.
package struct Key: Hashable, Sendable {
  /// How values are brought to one form before they are compared.
  package enum Form: Hashable, Sendable {
    case verbatim, distinguishedName
    /// `Li, Ana` is `Ana Li`, and a bracketed note after a name may be left out.
    case name
    case path(separator: String?)
  }

  /// What a mapping calls it.
  package var name: String
  /// Its columns, or nil for the paths that departments' names make along their tree.
  package var expression: ColumnExpression?
  package var form = Form.verbatim
  /// Whether references to a value that several rows have go to the first, as they do for ids.
  package var takesFirst = false
  /// Whether it may be shown as the id of records that have none. A national number may not.
  package var mayBeID = true

  package init(
    name: String, expression: ColumnExpression? = nil, form: Form = .verbatim, takesFirst: Bool = false,
    mayBeID: Bool = true
  ) {
    self.name = name
    self.expression = expression
    self.form = form
    self.takesFirst = takesFirst
    self.mayBeID = mayBeID
  }
}

/// A test on a source or derived field, which ignores letter case. A node of a kind that has no such field never passes.
public struct Condition: Hashable, Sendable {
  enum Test { case equals, differs, contains }

  let field: String
  let test: Test
  let value: String

  /// Passes if the field has this value.
  public static func field(_ field: String, equals value: String) -> Condition {
    Condition(field: field, test: .equals, value: value)
  }

  /// Passes unless the field has this value.
  public static func field(_ field: String, differsFrom value: String) -> Condition {
    Condition(field: field, test: .differs, value: value)
  }

  /// Passes if the field has this text in it.
  public static func field(_ field: String, contains value: String) -> Condition {
    Condition(field: field, test: .contains, value: value)
  }
}

extension Condition {
  /// Reads `FIELD=VALUE`, `FIELD!=VALUE` or `FIELD~VALUE`. Double quotes protect a field's name.
  ///
  /// - Throws: ``DirectoryError``, if it is none of those.
  public init(parsing text: String) throws {
    let bytes = Array(text.utf8)
    var isQuoted = false
    let sign = bytes.firstIndex { byte in
      if byte == .quote { isQuoted.toggle() }
      return !isQuoted && (byte.is("=") || byte.is("~"))
    }
    guard let sign, sign > 0 else {
      throw DirectoryError(
        .invalidRequest, "\(Wording.quoted(text)) is not a condition",
        remedy: "Write FIELD=VALUE, FIELD!=VALUE, or FIELD~TEXT for contains.")
    }
    test = bytes[sign].is("~") ? .contains : bytes[sign - 1].is("!") ? .differs : .equals
    field =
      String(decoding: bytes[..<(test == .differs ? sign - 1 : sign)].filter { $0 != .quote }, as: UTF8.self).tidied
    value = String(decoding: bytes[(sign + 1)...], as: UTF8.self).tidied
  }
}

extension [Condition] {
  /// Whether each row of the arrangement passes.
  func matches(in arrangement: Arrangement) throws -> [Bool] {
    var clauses: [(field: FieldPath, test: Condition.Test, values: [[UInt8]])] = []
    for condition in self {
      let (field, value) = (
        try FieldPath(condition.field, in: arrangement.store), [UInt8](condition.value.tidied.lowercased().utf8)
      )
      if condition.test == .equals, let same = clauses.firstIndex(where: { $0.field == field && $0.test == .equals }) {
        clauses[same].values.append(value)
      } else {
        clauses.append((field, condition.test, [value]))
      }
    }
    let (values, lowered) = (FieldValues(arrangement), ByteBuffer())
    var matches = [Bool](repeating: true, count: arrangement.forest.count)
    for (field, test, wanted) in clauses {
      let applies = (
        person: field.applies(to: .person, in: arrangement.store),
        department: field.applies(to: .department, in: arrangement.store)
      )
      for row in matches.indices where matches[row] {
        var (isFound, isBlank) = (false, true)
        values.forEach(field, row: row) { value in
          lowered.truncate()
          Folding.lowercase(value, into: lowered)
          isBlank = false
          isFound =
            isFound
            || wanted.contains {
              $0.withUnsafeBytes {
                test == .contains ? lowered.bytes.find(Bytes($0)) != nil : lowered.bytes == Bytes($0)
              }
            }
        }
        if isBlank { isFound = wanted.contains([]) }
        let isPerson = arrangement.store.kind(arrangement.node(row)) == .person
        matches[row] = (isPerson ? applies.person : applies.department) && isFound != (test == .differs)
      }
    }
    return matches
  }
}

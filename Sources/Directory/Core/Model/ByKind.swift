/// One value for people and one for departments.
@usableFromInline package struct ByKind<Value> {
  @usableFromInline package var people: Value
  @usableFromInline package var departments: Value

  @inlinable package init(people: Value, departments: Value) {
    self.people = people
    self.departments = departments
  }

  @inlinable package init(_ make: (Node.Kind) throws -> Value) rethrows {
    people = try make(.person)
    departments = try make(.department)
  }

  @inlinable package subscript(kind: Node.Kind) -> Value {
    get { kind == .person ? people : departments }
    _modify { if kind == .person { yield &people } else { yield &departments } }
  }
}

extension ByKind: Sendable where Value: Sendable {}

package enum DerivedNames {
  /// The names of fields that mean what orgdir derives, whatever columns a source has. The list never grows.
  package static let reserved = [
    "kind", "id", "pid", "name", "title", "email", "description", "depth", "path", "group", "vacant", "inactive",
    "people", "reports", "problem", "manager", "department", "dotted", "head",
  ]
}

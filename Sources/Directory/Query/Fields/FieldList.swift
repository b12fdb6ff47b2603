/// Fields to write, each under a heading. They may be the source's or derived: docs/output.md lists those.
public struct FieldList: Hashable, Sendable {
  struct Item: Hashable, Sendable {
    let field: String
    let heading: String
  }

  let items: [Item]

  /// The usual fields, and every other one that the source has.
  public static let all = FieldList(items: [])

  private init(items: [Item]) { self.items = items }

  /// Reads `name,site=Location`, or `all`. Double quotes protect a name with a comma or an equals sign.
  ///
  /// - Throws: ``DirectoryError``, if it names no field.
  public init(parsing text: String) throws {
    let typed = ExpressionParser().list(text)
    let items = typed.map { field, heading in
      // `source.name` is headed `name`, unless the list has that as well.
      let bare = FieldResolver.nameInSource(field) ?? field
      let isTaken = typed.contains { $0.field == bare && $0.heading == nil }
      return Item(field: field, heading: heading ?? (isTaken ? field : bare))
    }
    guard !items.isEmpty else {
      throw DirectoryError(
        .invalidRequest, "the list of fields is empty", remedy: "Write it as name,title,site=Location, or all.")
    }
    self.items = text == "all" ? [] : items
  }

  /// The names in `site,"Pay, gross"`.
  package static func names(in text: String) throws -> [String] {
    try FieldList(parsing: text + ",").items.map(\.field)
  }

  package var isAll: Bool { items.isEmpty }
}

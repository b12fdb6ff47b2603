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
    let typed = TypedItem.list(in: text)
    let items = typed.filter { !$0.field.tidied.isEmpty }.map { item in
      let field = item.field.tidied
      if let heading = item.heading { return Item(field: field, heading: heading.tidied) }
      // `source.name` is headed `name`, unless the list has that as well.
      guard field.hasPrefix(FieldPath.sourcePrefix) else { return Item(field: field, heading: field) }
      let bare = String(field.dropFirst(FieldPath.sourcePrefix.count))
      return Item(field: field, heading: typed.contains(TypedItem(field: bare)) ? field : bare)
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

  var isAll: Bool { items.isEmpty }
}

/// `site` or `site=Location`, without its quotes.
private struct TypedItem: Equatable {
  var field = ""
  var heading: String?

  static func list(in text: String) -> [TypedItem] {
    var items: [TypedItem] = []
    var item = TypedItem()
    var isQuoted = false
    for character in text {
      switch character {
      case "\"": isQuoted.toggle()
      case "," where !isQuoted:
        items.append(item)
        item = TypedItem()
      case "=" where !isQuoted && item.heading == nil: item.heading = ""
      case _ where item.heading == nil: item.field.append(character)
      default: item.heading?.append(character)
      }
    }
    return items + [item]
  }
}

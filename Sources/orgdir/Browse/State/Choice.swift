import Directory

/// What is printed of the row that the user chooses.
enum Choice: String, CaseIterable, Sendable {
  case id, node, name, email, path, json

  /// The line to print, or nil if the row has no such thing. For `json`, the caller writes the card instead.
  func text(row: Int, in arrangement: Arrangement) -> String? {
    let record = arrangement.record(row)
    return switch self {
    case .id, .json: record.id
    case .node: record.kindAndID
    case .name: record.name.printable
    case .email: record.email?.printable
    case .path:
      (arrangement.forest.ancestors(of: row) + [row]).map { arrangement.record($0).name }.joined(separator: " / ")
        .printable
    }
  }
}

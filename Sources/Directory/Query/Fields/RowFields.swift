/// The fields that `--fields` adds to the rows of a tree.
package struct RowFields: Sendable {
  private let fields: [NamedField]
  private let arrangement: Arrangement

  package init(_ list: FieldList?, of arrangement: Arrangement) throws {
    fields = try list?.resolved(in: arrangement) ?? []
    self.arrangement = arrangement
  }

  /// `site: Leeds, fte: 1`.
  package func text(row: Int) -> String {
    guard arrangement.isChosen(row) else { return "" }
    let values = FieldValues(arrangement)
    let value = ByteBuffer()
    return fields.compactMap { field in
      value.truncate()
      values.append(field.path, row: row, to: value)
      return value.count == 0 ? nil : "\(field.heading): \(value.bytes.string)"
    }.joined(separator: ", ")
  }
}

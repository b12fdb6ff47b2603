/// Says which of very many fields a node may have a value in.
struct SparseFields {
  private let store: Store
  private var byColumn = ByKind<[Int: [Int]]> { _ in [:] }
  private var others = ByKind<[Int]> { _ in [] }

  init(_ fields: [NamedField], in store: Store) {
    self.store = store
    for kind in Node.Kind.both {
      let absorbed = store.table(of: kind).absorbedFields
      for (position, field) in fields.enumerated() {
        guard field.path.steps.isEmpty, case .source(let ofPeople, let ofDepartments) = field.path.leaf else {
          others[kind].append(position)
          continue
        }
        guard let column = kind == .person ? ofPeople : ofDepartments else { continue }
        if absorbed.contains(column) {
          others[kind].append(position)
        } else {
          byColumn[kind][column, default: []].append(position)
        }
      }
    }
  }

  func positions(for node: Int) -> [Int] {
    let kind = store.kind(node)
    return (others[kind] + store.otherColumns(node).flatMap { byColumn[kind][$0] ?? [] }).sorted()
  }
}

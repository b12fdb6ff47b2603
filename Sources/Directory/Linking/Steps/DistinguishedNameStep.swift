/// Puts each record in the department that its distinguished name lies in: `cn=Ana,ou=Ops,dc=example` in `Ops`.
///
/// A person's `unit` values that are absent from that name are departments below it.
struct DistinguishedNameStep {
  /// The containers met so far, each both as it was written and normalised.
  private var containers = TextSet()
  private var containerNodes: [Int32?] = []
  private let normalised = ByteBuffer()
  private let scratch = ByteBuffer()
  private let unitName = ByteBuffer()

  private static let normalisedScope = 1

  mutating func place(_ kind: Node.Kind, records: KeyedRecords, in linker: inout Linker) throws {
    let nodes = linker.nodes[kind]
    let names = nodes[.dn]
    let units = nodes[.unit]
    let text = linker.text
    let recorded = try linker.nodes.departments.roles.key(.dn).map { try records.resolver(for: $0, in: .department) }
    var leaves = [Extent](repeating: .empty, count: nodes[.name].filled < nodes.records.count ? nodes.records.count : 0)
    var new = TextBuilder(after: text)
    for row in 0..<nodes.records.count {
      guard !names[row].isEmpty else { continue }
      let name = text[names[row]]
      let (first, rest) = DistinguishedName.split(name)
      if !leaves.isEmpty { leaves[row] = try new.add { DistinguishedName.appendValue(of: first, to: $0) } }
      let origin = nodes.records.origins[row]
      let furtherUnits = units.isEmpty ? [] : units.values(row).filter { !mentions(name, text[$0]) }
      for position in 0..<max(1, furtherUnits.count) {
        let container = furtherUnits.isEmpty ? rest : self.name(ofUnit: text[furtherUnits[position]], in: rest)
        guard let parent = try node(of: container, recorded: recorded, origin: origin, in: &linker, new: &new) else {
          continue
        }
        linker.connect(nodes.node(ofRow: row), to: parent, as: .department)
      }
    }
    linker.text.append(new)
    if !leaves.isEmpty { linker.nodes[kind].supplyNames(leaves) }
    if !linker.derived.names.isEmpty { linker.hasDepartmentStructure = true }
  }

  /// `ou=UNIT,CONTAINER`. It lasts until the next call.
  private func name(ofUnit unit: Bytes, in container: Bytes) -> Bytes {
    unitName.truncate()
    unitName.append(literal: "ou=")
    for byte in unit {
      if ",\"\\".utf8.contains(byte) { unitName.append(.backslash) }
      unitName.append(byte)
    }
    if !container.isEmpty { unitName.append(literal: ",") }
    unitName.append(container)
    return unitName.bytes
  }

  private func mentions(_ name: Bytes, _ unit: Bytes) -> Bool {
    DistinguishedName.components(of: name).contains { component in
      scratch.truncate()
      DistinguishedName.appendValue(of: component, to: scratch)
      guard scratch.count == unit.count else { return false }
      return scratch.bytes == unit || scratch.bytes.string.lowercased() == unit.string.lowercased()
    }
  }

  /// The department with this name, if any. Missing ones are derived, except for the parts of a domain.
  private mutating func node(
    of name: Bytes, recorded: Resolver?, origin: Origin, in linker: inout Linker, new: inout TextBuilder
  ) throws -> Int32? {
    if let number = containers.find(name) { return containerNodes[number] }
    try linker.checkDepth(DistinguishedName.components(of: name).count, at: origin)
    var missing: [Bytes] = []
    var rest = name
    var node: Int32?
    while !rest.isEmpty, node == nil {
      if let number = containers.find(normalise(rest), scope: Self.normalisedScope) {
        node = containerNodes[number]
      } else if case .exact(let row) = try recorded?.resolve(rest) {
        node = linker.nodes.departments.node(ofRow: row)
      } else {
        let (first, above) = DistinguishedName.split(rest)
        if !DistinguishedName.type(of: first).equals(ignoringCase: "dc") { missing.append(rest) }
        rest = above
      }
    }
    for step in missing.reversed() {
      let label = try new.add { DistinguishedName.appendValue(of: DistinguishedName.split(step).first, to: $0) }
      node = try linker.addDepartment(name: label, id: try new.add(step), parent: node, origin: origin)
      if containers.insert(normalise(step), scope: Self.normalisedScope).isNew { containerNodes.append(node) }
    }
    if containers.insert(name).isNew { containerNodes.append(node) }
    return node
  }

  /// It lasts until the next call.
  private func normalise(_ name: Bytes) -> Bytes {
    normalised.truncate()
    DistinguishedName.appendNormalised(name, to: normalised, scratch: scratch)
    return normalised.bytes
  }
}

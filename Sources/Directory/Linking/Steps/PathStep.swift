/// Places records by names alone: a path such as `HQ/Sales`, level columns, or one department's name. Departments on
/// the way that have no record are derived.
struct PathStep {
  /// A department found or made.
  private struct PathEnd {
    /// Its index in `places`.
    let index: Int
    let place: PathSpellings.Place
    /// Its path, as the id of a derived department spells it.
    let path: String
    /// Whether it, or a department above it, was spelled in another letter case when it was first met.
    var isLoose = false

    var node: Int32 { place.node }
  }

  /// Names in lower case, within their parents.
  private var known = TextSet()
  private var places: [PathEnd] = []
  private let scratch = ByteBuffer()

  mutating func placeDepartmentsByLevels(in linker: inout Linker) throws {
    let levels = LevelColumns(of: linker.nodes.departments, text: linker.text)
    try placeDepartments(paths: (0..<linker.nodes.departments.records.count).map(levels.path(ofRow:)), in: &linker)
  }

  mutating func placeDepartmentsByPaths(in linker: inout Linker) throws {
    let departments = linker.nodes.departments
    let column = departments[.path]
    let separator = departments.roles[.path]?.separator
    let ownNames = departments.roles[.path]?.endsWithParent == true ? departments[.name] : Column()
    var paths = (0..<departments.records.count).map { row in
      linker.text.segments(of: column[row], separator: separator) + (ownNames[row].isEmpty ? [] : [ownNames[row]])
    }
    if ownNames.isEmpty, let separator {
      keepNamesWhole(in: &paths, of: departments, separator: separator, text: linker.text)
    }
    try placeDepartments(paths: paths, in: &linker)
  }

  /// `/Firm/R/D` is `R/D` in `Firm`, if that is its name. So is it in the paths of those below it.
  private func keepNamesWhole(
    in paths: inout [[Extent]], of departments: RecordNodes, separator: String, text: FrozenText
  ) {
    let column = departments[.path]
    let names = departments[.name]
    guard paths.indices.contains(where: { row in separator.withBytes { text[names[row]].find($0) != nil } }) else {
      return
    }
    let index = KeyIndex(column, arena: text)
    for row in paths.indices.sorted(by: { column[$0].length < column[$1].length }) {
      let path = text[column[row]]
      let start = path.count - text[names[row]].count
      guard start > separator.utf8.count, path.slice(start) == text[names[row]],
        case let above = path.head(start).trimmed,
        let parent = index.row(of: above.head(max(0, above.count - separator.utf8.count)).trimmed)
      else { continue }
      paths[row] = paths[parent] + [names[row]]
    }
  }

  /// Shorter paths go first, so that only what has no record is derived.
  private mutating func placeDepartments(paths: [[Extent]], in linker: inout Linker) throws {
    let departments = linker.nodes.departments
    var new = TextBuilder(after: linker.text)
    for row in paths.indices.sorted(by: { paths[$0].count < paths[$1].count }) {
      guard let leaf = paths[row].last else { continue }
      let node = departments.node(ofRow: row)
      let parent = try walk(paths[row].dropLast(), origin: departments.records.origins[row], in: &linker, new: &new)
      if find(leaf, in: parent, text: linker.text) == nil {
        let path = parent == nil ? linker.text[leaf].string : Self.path(of: linker.text[leaf], in: parent)
        addPlace(node, named: leaf, in: parent, path: path)
      }
      if let parent, !linker.hasSolidLine[Int(node)] { linker.connect(node, to: parent.node, as: .department) }
    }
    linker.text.append(new)
    linker.nodes.departments.supplyNames(paths.map { $0.last ?? .empty })
  }

  mutating func placePeopleByLevels(in linker: inout Linker) throws {
    let people = linker.nodes.people
    let levels = LevelColumns(of: people, text: linker.text)
    var new = TextBuilder(after: linker.text)
    var spellings = PathSpellings()
    for row in 0..<people.records.count {
      let path = levels.path(ofRow: row)
      guard let place = try walk(path[...], origin: people.records.origins[row], in: &linker, new: &new) else {
        continue
      }
      linker.connect(people.node(ofRow: row), to: place.node, as: .department)
      spellings.add(row: row, place: place.index, variant: place.isLoose ? path : nil)
    }
    linker.text.append(new)
    try spellings.settle(among: places.map(\.place), in: &linker)
  }

  /// A cell may list several departments, and a code beside it tells apart departments of one name.
  mutating func placePeopleByDepartment(in linker: inout Linker) throws {
    let people = linker.nodes.people
    guard let assignment = people.roles[.department] else { return }
    let column = people[.department]
    let codes = column.repeats.isEmpty && assignment.separator == nil ? people[.departmentID] : Column()
    let text = linker.text
    var new = TextBuilder(after: text)
    var seen = TextSet()
    var placesOfValue: [[(place: PathEnd, names: [Extent])]] = []
    var spellings = PathSpellings()
    try column.forEachValue { row, value in
      let code = codes.isEmpty || NearMiss.isMarker(text[codes[row]]) ? .empty : codes[row]
      let (number, isNew) = seen.insert(text[value], scope: code.isEmpty ? 0 : Int(text[code].hash()) + 1)
      if isNew {
        let parts = text.parts(of: value, separator: assignment.listSeparator).filter { !NearMiss.isMarker(text[$0]) }
        let found = try parts.compactMap { part in
          let names = text.segments(of: part, separator: assignment.separator)
          let origin = people.records.origins[row]
          return try walk(names[...], code: parts.count == 1 ? code : .empty, origin: origin, in: &linker, new: &new)
            .map { (place: $0, names: names) }
        }
        placesOfValue.append(found)
      }
      for (place, names) in placesOfValue[number] {
        linker.connect(people.node(ofRow: row), to: place.node, as: .department)
        spellings.add(row: row, place: place.index, variant: place.isLoose ? names : nil)
      }
    }
    linker.text.append(new)
    try spellings.settle(among: places.map(\.place), in: &linker)
    if assignment.separator != nil { linker.hasDepartmentStructure = true }
  }

  /// Derives the departments that some rows name, and puts nobody in them.
  mutating func addDepartments(namedBy records: RecordSet, as roles: RoleSchema, in linker: inout Linker) throws {
    guard let placing = roles[.department] ?? roles[.levels] else { return }
    let text = linker.text
    var new = TextBuilder(after: text)
    for (row, origin) in records.origins.enumerated() {
      let cells = placing.expression.columns.map { records.columns[$0][row] }.filter { !NearMiss.isMarker(text[$0]) }
      let names = cells.flatMap { text.segments(of: $0, separator: placing.separator) }
      let code = roles[.departmentID].map { records.columns[$0.expression.columns[0]][row] } ?? .empty
      _ = try walk(names[...], code: code, origin: origin, in: &linker, new: &new)
    }
    linker.text.append(new)
  }

  /// The department at the end of a path, which is derived along with any others on the way that are missing.
  ///
  /// `code` is the id of a department that is named without a path. Otherwise the id is the path.
  private mutating func walk(
    _ names: ArraySlice<Extent>, code: Extent = .empty, origin: Origin, in linker: inout Linker, new: inout TextBuilder
  ) throws -> PathEnd? {
    try linker.checkDepth(names.count, at: origin)
    var parent: PathEnd?
    for name in names {
      let isLoose = parent?.isLoose == true
      if let found = find(code.isEmpty ? name : code, in: parent, text: linker.text) {
        parent = found
        parent?.isLoose = isLoose || (code.isEmpty && linker.text[found.place.name] != linker.text[name])
        continue
      }
      let path = Self.path(of: linker.text[name], in: parent)
      let id = code.isEmpty ? try new.add(path) : code
      let node = try linker.addDepartment(name: name, id: id, parent: parent?.node, origin: origin)
      addPlace(node, named: name, in: parent, path: path)
      parent = places.last
      parent?.isLoose = isLoose
    }
    return parent
  }

  private mutating func addPlace(_ node: Int32, named name: Extent, in parent: PathEnd?, path: String) {
    let place = PathSpellings.Place(node: node, name: name, parent: parent?.index)
    places.append(PathEnd(index: places.count, place: place, path: path))
  }

  /// The department of this name inside `parent`. If there is none, the caller must append its place.
  private mutating func find(_ name: Extent, in parent: PathEnd?, text: FrozenText) -> PathEnd? {
    scratch.truncate()
    Folding.lowercase(text[name], into: scratch)
    let (number, isNew) = known.insert(scratch.bytes, scope: Int(parent?.node ?? -1))
    return isNew ? nil : places[number]
  }

  /// `HQ/UI\/UX`. Users store these as ids, so the spelling must never change.
  private static func path(of name: Bytes, in parent: PathEnd?) -> String {
    var path = parent.map { Array($0.path.utf8) + [UInt8(ascii: "/")] } ?? []
    for byte in name {
      if byte.is("/") || byte == .backslash { path.append(.backslash) }
      path.append(byte)
    }
    return String(decoding: path, as: UTF8.self)
  }
}

extension Linker {
  /// A resolver for references such as `HQ/Sales`, among the paths that departments' names make along their tree.
  package func pathResolver(separator: String?) throws -> Resolver {
    let departments = nodes.departments
    let names = departments.byNode(departments[.name])
    func name(of node: Int) -> Extent {
      node < derived.firstNode ? names[node - departments.firstNode] : derived.names[node - derived.firstNode]
    }
    var pathText = FrozenText()
    var new = TextBuilder(after: pathText)
    var paths: [Extent] = []
    // A path that is far longer than any record cannot be referred to.
    let columns = nodes.people.records.columns + departments.records.columns
    let longest = 256 + 2 * columns.reduce(0) { $0 + $1.longestLength }
    var total = 0
    for row in 0..<departments.records.count {
      var line: [Extent] = []
      var length = 0
      var node = departments.node(ofRow: row)
      while node >= 0, length <= longest {
        line.append(name(of: Int(node)))
        length += Int(line[line.count - 1].length) + 1
        node = links.parents[Int(node)]
      }
      if length > longest { line = [] } else { total += length }
      try Limit.pathText.check(total)
      let path = try new.add { buffer in
        for name in line.reversed() {
          buffer.append(text[name])
          buffer.append(0)
        }
      }
      paths.append(path)
    }
    pathText.append(new)
    let key = Key(name: Role.path.rawValue, mayBeID: false)
    return try Resolver(key, values: Column(values: paths), text: pathText, referenceForm: .path(separator: separator))
  }
}

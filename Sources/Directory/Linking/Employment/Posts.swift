/// Someone with two posts has two rows, and is one node.
extension RecordNodes {
  /// Whether two rows are about one post: by its id, or else by their titles and departments.
  func isSamePost(_ one: Int, _ other: Int, text: FrozenText) -> Bool {
    let telling: [Role] = roles[.post] == nil ? [.title, .department, .levels] : [.post]
    return telling.flatMap { roles[$0]?.expression.columns ?? [] }.allSatisfy {
      text[records.columns[$0][one]] == text[records.columns[$0][other]]
    }
  }

  /// The fields by node. Those of someone with several posts have each different value, so that an amount which is only
  /// repeated counts once. Their FTE is added up.
  func fields(text: inout FrozenText) throws -> [Column] {
    var fields = records.columns.map(byNode)
    let posts = Dictionary(grouping: furtherPosts.sorted()) { earlierRow(of: $0) }
    guard !posts.isEmpty else { return fields }
    var new = TextBuilder(after: text)
    for (index, column) in records.columns.enumerated() {
      let isFTE = roles[.fte]?.expression.columns.contains(index) == true
      var merged: [Int: [Extent]] = [:]
      for (first, others) in posts {
        func isEcho(_ row: Int) -> Bool {
          text[column[row]] == text[column[first]] && isSamePost(row, first, text: text)
        }
        let values = ([first] + others.filter { !isFTE || !isEcho($0) }).flatMap(column.values)
        var seen = TextSet()
        let different = values.filter { seen.insert(text[$0]).isNew }
        let sum = isFTE ? Self.sum(ofFTEs: values.map { text[$0].string }) : nil
        merged[Int(node(ofRow: first)) - firstNode] = try sum.map { [try new.add($0)] } ?? different
      }
      fields[index] = fields[index].replacing(lists: merged)
    }
    text.append(new)
    return fields
  }

  /// `0,8` and `0,2` make `1`, and two of `50%` make `100%`. Full time on every row is the person's, and not each post's.
  private static func sum(ofFTEs cells: [String]) -> String? {
    let numbers = cells.compactMap { Double($0.filter { $0 != "%" && !$0.isWhitespace }.replacing(",", with: ".")) }
    let isFullTime = numbers.allSatisfy { $0 == 1 } || numbers.allSatisfy { $0 == 100 }
    guard numbers.count > 1, numbers.count == cells.count, !isFullTime else { return nil }
    let sum = numbers.reduce(0, +).plainText + (cells[0].hasSuffix("%") ? "%" : "")
    return cells.contains { $0.contains(",") } ? sum.replacing(".", with: ",") : sum
  }
}

extension KeyedRecords {
  /// The records with each person's main post in the first of their rows, which gives the title and the solid line.
  func withMainPostsFirst(schema: Schema) throws -> KeyedRecords {
    let roles = schema.roles.people
    guard let key = roles.key(.id), roles[.primary] != nil, self[.person].containers.isEmpty else { return self }
    let flags = try values(of: roles[.primary], in: .person)
    func isMain(_ row: Int32) -> Bool {
      let value = text[flags[Int(row)]].string
      return schema.statusWords.flag(value) ?? schema.statusWords.main.contains(value.matchKey)
    }
    var order = Array(0..<Int32(self[.person].count))
    for rows in try resolver(for: key, in: .person).exact.rowsByDuplicateKey.values {
      for (place, row) in zip(rows, rows.filter(isMain) + rows.filter { !isMain($0) }) { order[Int(place)] = row }
    }
    guard !order.elementsEqual(0..<Int32(order.count)) else { return self }
    var people = self[.person]
    people.origins = order.map { people.origins[Int($0)] }
    people.columns = people.columns.map { $0.rearranged(order) }
    people.photos = people.photos.rearranged(order)
    return KeyedRecords(ByKind(people: people, departments: self[.department]), text: text, sources: sources)
  }
}

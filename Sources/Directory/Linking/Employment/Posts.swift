/// Someone with two posts has two rows, and is one node.
extension RecordNodes {
  /// Whether two rows are about one post: by its id, or else by their titles and departments.
  func isSamePost(_ one: Int, _ other: Int, text: FrozenText) -> Bool {
    let telling: [Role] = roles[.post] == nil ? [.title, .department, .levels] : [.post]
    return telling.flatMap { roles[$0]?.expression.columns ?? [] }.allSatisfy {
      text[records.columns[$0][one]] == text[records.columns[$0][other]]
    }
  }

  /// The fields by node. Where someone's posts differ, a field has a value for each post, in order. An amount that is
  /// only repeated counts once, but a share of full time counts for each post.
  func fields(text: FrozenText) -> [Column] {
    let posts = Dictionary(grouping: furtherPosts.sorted()) { earlierRow(of: $0) }
    return records.columns.enumerated().map { index, column in
      guard !posts.isEmpty else { return byNode(column) }
      let isFTE = roles[.fte]?.expression.columns.contains(index) == true
      var merged: [Int: [Extent]] = [:]
      for (first, others) in posts {
        var seen = TextSet()
        let rows =
          [first] + others.filter { text[column[$0]] != text[column[first]] || !isSamePost($0, first, text: text) }
        let values = rows.flatMap(column.values)
        let different = values.filter { seen.insert(text[$0]).isNew }
        let isByPost =
          values.count == rows.count && (different.count > 1 || (isFTE && !Self.isFullTime(text[column[first]])))
        merged[Int(node(ofRow: first)) - firstNode] = isByPost ? values : different
      }
      return byNode(column).replacing(lists: merged)
    }
  }

  /// Full time on every row is the person's, and not each post's.
  private static func isFullTime(_ cell: Bytes) -> Bool {
    guard case .plain(let share, _) = TypedCell(number: cell) else { return false }
    return share == 1 || share == 100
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

/// Reads what documents say about themselves around their records: the expand level, and whether another page follows.
struct Envelopes {
  /// One document of an export that may have several.
  private struct ExportPage {
    let file: String
    /// What its records are, as far as needed to tell users' pages from departments'.
    let shape: String
    let recordCount: Int
    var saysMoreFollows = false
    var total: Int?
    var pageCount: Int?
  }

  private(set) var expandLevel: Int?
  private var pages: [ExportPage] = []

  private static let nextPageKeys: Set = [
    "odatanextlink", "nextpagetoken", "next", "nextcursor", "nextpage", "nextlink",
  ]
  private static let moreFlags: Set = ["hasmore", "hasnextpage"]
  private static let totalKeys: Set = ["totalresults", "totalelements", "totalcount", "totalrecords"]
  private static let mostColumnsRead = 100

  init(of named: NamedTables) {
    for document in named.documents {
      var envelope: Set<Int> = []
      var lists: [Table] = []
      for index in document.tables {
        let table = named.tables[index]
        guard table.parent.map(envelope.contains) ?? true else { continue }
        if table.isList { lists.append(table) } else { envelope.insert(index) }
      }
      let records = lists.max { $0.count < $1.count }
      let shape = "\(records?.name ?? "") \(records?.columns.first?.name ?? "")"
      var page = ExportPage(file: document.input.name, shape: shape, recordCount: lists.reduce(0) { $0 + $1.count })
      read(
        envelope.sorted().flatMap { named.tables[$0].columns.prefix(Self.mostColumnsRead) }, text: named.text,
        into: &page)
      pages.append(page)
    }
  }

  private mutating func read(_ columns: [Column], text: FrozenText, into page: inout ExportPage) {
    var flag: Bool?
    for column in columns where !column.isEmpty {
      let key = column.name.matchKey
      let value = text[column[0]]
      if key == "expandlevel" { expandLevel = expandLevel ?? value.wholeNumber }
      if Self.nextPageKeys.contains(key), !NearMiss.isMarker(value) { page.saysMoreFollows = true }
      if Self.moreFlags.contains(key) { flag = value.equals(ignoringCase: "true") }
      if Self.totalKeys.contains(key), page.recordCount > 0 { page.total = value.wholeNumber }
      if key == "totalpages" { page.pageCount = value.wholeNumber }
    }
    page.saysMoreFollows = flag ?? page.saysMoreFollows
  }

  /// A notice for each sort of record whose last page is missing.
  var problems: [Problem] {
    let groups = Dictionary(grouping: pages, by: \.shape).sorted { $0.key < $1.key }.map(\.value)
    return groups.compactMap { group in
      let total = group.compactMap(\.total).max() ?? 0
      let isShort =
        total > group.reduce(0) { $0 + $1.recordCount } || group.contains { $0.pageCount ?? 0 > group.count }
      guard let last = group.last, isShort || group.allSatisfy(\.saysMoreFollows) else { return nil }
      let message: Phrase = "this page says that another follows; save every page and name them all"
      return Problem(.notice, .partialExport, at: SourceLocation(file: last.file), message)
    }
  }
}

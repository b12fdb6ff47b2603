/// A column as detection sees it: what its heading says, and what its values show.
final class Field {
  /// Its place among its table's columns.
  let index: Int
  /// Its heading, or for a nested value its dotted path.
  let name: String
  var meaning: HeadingMeaning?
  let table: TableProfile
  private(set) lazy var heading = HeadingWords(name)
  private(set) lazy var core = HeadingCore(name)

  init(index: Int, name: String, meaning: HeadingMeaning?, table: TableProfile) {
    self.index = index
    self.name = name
    self.meaning = meaning
    self.table = table
  }

  var column: Column { table.columns[index] }
  var profile: ColumnProfile { table[index] }

  subscript(row: Int) -> Bytes { table.text[column[row]] }

  /// Whether the heading is understood in full, and passes the test.
  func says(_ test: (HeadingMeaning) -> Bool) -> Bool { meaning.map { !$0.isPartial && test($0) } == true }

  /// Whether the heading, or the known part of it, passes the test.
  func hints(_ test: (HeadingMeaning) -> Bool) -> Bool { meaning.map(test) == true }

  /// Whether the heading has a word of a class that is looked up whole, and is about nothing else: `partyIdFrom`.
  func has(word wordClass: WordClass) -> Bool {
    meaning?.isAside != true && heading.has(word: wordClass)
  }

  /// Whether no heading that is understood in full makes it somebody else's, or a unit's.
  var mayBeOwn: Bool { !says { !$0.isOwn } }

  /// Whether the heading leaves open what the column is.
  var isUnexplained: Bool { meaning.map { $0.isPartial && !$0.isAside } ?? true }

  /// Whether its numbers are labels: a workbook must keep an `Employee No` of `1042` as text.
  var holdsLabels: Bool {
    says { !$0.isAside }
      || (name.matchKey.hasSuffix("id") && !Vocabulary.has(heading.words.last ?? "", as: .endsLikeID))
  }

  /// What `Department Acronym` means where it may be all that is said of the department.
  var unitOfAcronyms: HeadingMeaning? {
    let words = heading.words.filter { !Vocabulary.has($0, as: .acronym) }
    guard words.count < heading.words.count, let unit = Lexicon.meaning(ofSome: words), unit.isUnit else { return nil }
    return HeadingMeaning(subject: unit.subject, attribute: .label, rank: Self.acronymRank)
  }

  private static let acronymRank = 100

  /// `Row`, `Seq` or `No.`
  var isHeadedAsCounter: Bool {
    let word = heading.segments.last?.joined() ?? ""
    // The points in `Emp. No.` and `Pers.-Nr.` shorten words, and part no path.
    let isNumberOfSomething = heading.segments.count > 1 && meaning?.attribute == .id && meaning?.isPartial == false
    return (Vocabulary.has(word, as: .bareNumber) && !isNumberOfSomething)
      || [.counter, .sequence].contains { Vocabulary.has(word, as: $0) }
  }

  func containment(in outer: Field) -> Containment { table.containment(of: index, in: outer.index) }

  /// Whether in most rows the value of one is a part of the other's, as a surname is of a name.
  func overlaps(_ other: Field) -> Bool {
    let cells = other.profile.cells.prefix(Self.rowsCompared)
    let count = cells.count { cell in
      let own = self[Int(cell.row)]
      let theirs = table.text[cell.value]
      return own.isEmpty || theirs.find(own) != nil || own.find(theirs) != nil
    }
    return count.isMost(of: cells.count)
  }

  /// The share of its values that any of these has too, whatever their letter case and punctuation.
  func share(in others: [Field]) -> Double {
    let values = profile.values.prefix(Self.rowsCompared).map(\.string.matchKey)
    return ratio(values.count { value in others.contains { $0.matchKeys.contains(value) } }, of: values.count)
  }

  private lazy var matchKeys = Set((0..<table.rowCount).map { self[$0].string.matchKey })

  private static let rowsCompared = 50

  /// Whether any two rows have different values. It is exact, where a sample could miss a few rows.
  var hasSeveralValues: Bool {
    guard let first = profile.cells.first.map({ table.text[$0.value] }) else { return false }
    guard profile.distinctValues.count == 1 else { return true }
    guard !table.isSmall else { return false }
    var isVaried = false
    column.forEachFirstValue { _, value in
      if !isVaried, table.text[value] != first, !NearMiss.isMarker(table.text[value]) { isVaried = true }
    }
    return isVaried
  }
}

extension TableProfile {
  /// Among more columns than a sheet can have, one with a single value is data, and has no meaning.
  private static let mostColumns = Limit.gridColumns.maximum

  /// The columns as fields. `path` is where the table lies inside the records that they describe.
  func fields(at path: String = "") -> [Field] {
    let meanings = knownMeanings[path] ?? meanings(at: path)
    knownMeanings[path] = meanings
    return meanings.map { Field(index: $0.index, name: $0.name, meaning: $0.meaning, table: self) }
  }

  private func meanings(at path: String) -> [(index: Int, name: String, meaning: HeadingMeaning?)] {
    let indices = columns.indices.filter { columns.count <= Self.mostColumns || columns[$0].filled > 1 }
    let prefix = path.isEmpty ? sharedPrefix : nil
    let isNumbered = path.isEmpty && hasNumberedHeadings
    return indices.map { index in
      let name = NestedFields.name(of: columns[index].name, at: path)
      let words = prefix != nil || isNumbered ? HeadingWords(name).words : []
      let hasPrefix = words.count > 1 && (isNumbered || words[0] == prefix)
      let heading = hasPrefix ? words.dropFirst().joined(separator: " ") : name
      return (index, name, declaredMeanings[name] ?? HeadingMeaning(heading: heading))
    }
  }

  /// A form numbers its headings: `1. Name`, `2. Manager`. In `1. Ebene`, `2. Ebene`, the numbers are all that differs.
  private var hasNumberedHeadings: Bool {
    guard columns.count > 1, columns.allSatisfy({ $0.name.utf8.first?.isDigit == true }) else { return false }
    let headings = columns.map { HeadingWords($0.name).words }
    return headings.allSatisfy { $0.count > 1 } && Set(headings.map { $0.dropFirst() }).count == columns.count
  }

  /// A first word that does not say what the records are, and that every heading has: `fld_ID,fld_Name`. It is enough if
  /// the only id and the only name have it, and one more: `head_id,head_name,head_code`.
  private var sharedPrefix: String? {
    guard columns.count > 1, columns.count <= Self.mostColumns else { return nil }
    let headings = columns.map { HeadingWords($0.name).words }
    let prefixes = headings.map { $0.count > 1 && $0[1].first?.isNumber == false ? $0[0] : nil }
    let naming = headings.indices.filter { headings[$0].last == "name" || headings[$0].last == "id" }
    guard let prefix = prefixes[naming.first ?? 0] else { return nil }
    let count = prefixes.count { $0 == prefix }
    let isNamedSo =
      naming.count == 2 && naming.allSatisfy { prefixes[$0] == prefix } && count > 2
      && !columns.indices.contains { prefixes[$0] != prefix && self[$0].isKey && self[$0].holds(.text) }
    guard count == columns.count || isNamedSo else { return nil }
    // The wrappers of a dotted path are left out anyway.
    guard !Vocabulary.has(prefix, as: .wrapper) || !columns.contains(where: { $0.name.contains(".") }) else {
      return nil
    }
    let meaning = Lexicon.meaning(ofAll: [prefix])
    return meaning?.isUnit != true && meaning?.subject != .person && meaning?.attribute == nil ? prefix : nil
  }
}

extension Table {
  func fields(in text: FrozenText) -> [Field] { TableProfile(self, text: text).fields() }
}

extension [Field] {
  /// The fields whose whole heading is one of these details of the record itself, best first.
  func own(_ attributes: HeadingMeaning.Attribute?...) -> [Field] {
    saying { $0.isOwn && attributes.contains($0.attribute) }
  }

  /// All of them together in one role, on the grounds of their headings.
  var together: Assignment? { isEmpty ? nil : Assignment(ColumnExpression(anyOf: map(\.index)), grounds: .heading) }

  /// The fields whose whole heading passes the test, best first.
  func saying(_ test: (HeadingMeaning) -> Bool) -> [Field] { filter { $0.says(test) }.byRank }

  /// The fields whose heading, or a part of it, passes the test, best first.
  func hinting(_ test: (HeadingMeaning) -> Bool) -> [Field] { filter { $0.hints(test) }.byRank }

  private var byRank: [Field] { ranked { Double($0.meaning?.rank ?? 0) } }

  /// Values alone are searched in no more columns than this.
  private static let mostSearched = 200

  /// The fields that only their values can explain.
  var unexplained: [Field] { Array(lazy.filter { $0.isUnexplained && !$0.column.isEmpty }.prefix(Self.mostSearched)) }

  private static let mostAlternatives = 8

  /// The first field, and any others that take its place in rows that it has nothing for, as in a second file.
  var firstAndAlternatives: [Field] {
    var chosen: [Field] = []
    for field in prefix(Self.mostAlternatives) {
      let isApart = chosen.allSatisfy { other in
        other.column.filled < field.table.rowCount
          && field.profile.cells.allSatisfy { other.column[Int($0.row)].isEmpty }
      }
      if isApart, chosen.isEmpty || !field.profile.isEmpty { chosen.append(field) }
    }
    return chosen
  }
}

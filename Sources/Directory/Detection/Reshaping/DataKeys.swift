/// Tells the keys of an object that are data, such as ids and names, from those that are the names of fields.
struct DataKeys {
  /// The tables and columns inside one table whose names are data.
  private(set) var objects: [Int] = []
  private(set) var lists: [Int] = []
  private(set) var columns: Set<String> = []

  /// The share of keys that must look like data, and how many are looked at.
  private static let leastShareOfData = 0.5
  private static let sampleSize = 200
  /// This many objects with the same fields are records, whatever the fields are.
  private static let manyAlike = 12
  /// The share of their common fields that one more of them has. It may lack some, as the top lacks a parent.
  private static let sharedFields = 0.75

  /// `isAmongKeys` says that `parent` lies in records that were themselves found by their keys.
  init(in parent: Int, of tables: [Table], children: [[Int]], isAmongKeys: Bool, text: FrozenText) {
    let table = tables[parent]
    let subject = HeadingMeaning.subject(ofTable: table.name)
    let holdsNodes = [.children, .members, .reports].contains(subject) || subject.isUnit
    guard !table.isGrid, isAmongKeys || table.count == 1 || (holdsNodes && !table.isList) else { return }
    guard isAmongKeys || (subject != .other && subject != .personalDetail) else { return }

    let open = children[parent].filter { !tables[$0].isGrid && !Self.isFieldName(tables[$0].name) }
    let openColumns = table.columns.filter { !Self.isFieldName($0.name) }
    let names = open.map { tables[$0].name } + openColumns.map(\.name)
    let fieldCount = children[parent].count + table.columns.count - names.count
    // In `"units": {"STLS": "Student Life"}`, they are acronyms.
    let areAcronyms =
      holdsNodes && names.count > Self.manyAlike && names.count { $0.withBytes(\.isAcronym) }.isMost(of: names.count)
    let looksLikeData = areAcronyms || Self.share(ofData: names) >= Self.leastShareOfData
    var found = Self.alike(open, in: tables, children: children, text: text)
    // Keys with no common fields under them are data only if they look it, and if few fields stand beside them.
    if looksLikeData, names.count >= fieldCount, names.count > 1 || isAmongKeys || holdsNodes {
      let holdsRecords = { (index: Int) in tables[index].isList && tables[index].columns.count > 1 }
      if found.isEmpty, isAmongKeys || open.count(where: holdsRecords) == 0 { found = open }
      // Among many names of units, `Office` and `Team` are two more.
      if found.count >= Self.manyAlike, found.count == open.count, table.columns.isEmpty {
        found += children[parent].filter {
          Self.isFieldName(tables[$0].name) && tables[$0].columns.isEmpty && !tables[$0].isList
        }
      }
      let hasOwnName = table.columns.contains { Self.isFieldName($0.name) && $0.name != KeyedObjects.keyColumn }
      if !hasOwnName { columns = Set(openColumns.filter { $0.holdsWords(in: text) }.map(\.name)) }
    }
    if table.columns.isEmpty {
      found += Self.namesakes(ofFieldsAmong: children[parent], like: found, in: tables, children: children)
    }
    if found.isEmpty, fieldCount == 0, open.count > 1,
      open.allSatisfy({ Self.isKeyedByData($0, in: tables, children: children) })
    {
      found = open
    }
    objects = found.filter { !tables[$0].isList }
    lists = found.filter { tables[$0].isList }
  }

  /// Beside `"tolls": {"name": …}`, `"state": {"name": …}` is one more record, though its key could be a field's.
  private static func namesakes(ofFieldsAmong siblings: [Int], like found: [Int], in tables: [Table], children: [[Int]])
    -> [Int]
  {
    let common = commonFields(of: found, in: tables, children: children)
    guard found.count > 1, common.count > 1 else { return [] }
    let taken = Set(found)
    return siblings.filter { index in
      guard !taken.contains(index), isFieldName(tables[index].name), tables[index].isList == tables[found[0]].isList
      else { return false }
      let shared = common.intersection(fields(of: index, in: tables, children: children))
      return ratio(shared.count, of: common.count) >= sharedFields
    }
  }

  /// In `{"Acme": {"Sales": …, "Legal": …}, "Brio": {…}}`, the inner keys show that the outer ones are data too.
  private static func isKeyedByData(_ index: Int, in tables: [Table], children: [[Int]]) -> Bool {
    let names = tables[index].columns.map(\.name) + children[index].map { tables[$0].name }
    return !tables[index].isList && names.count > 1
      && share(ofData: names.filter { !isFieldName($0) }) >= leastShareOfData
      && !names.count(where: isFieldName).isHalfOrMore(of: names.count)
  }

  private static func isFieldName(_ name: String) -> Bool {
    if name.isEmpty || Vocabulary.has(name.matchKey, as: .wrapper) { return true }
    guard let meaning = HeadingMeaning(heading: name), !meaning.isPartial else { return false }
    // `Product` is a department as often as a field, and `user1` is an id.
    let isCapitalised = name.first?.isUppercase == true
    return meaning.level == nil && !(meaning.isAside && isCapitalised && name.withBytes(NameSort.init) == .unit)
  }

  /// The share of names that are numbers, codes, addresses, or names of people, jobs or units.
  private static func share(ofData names: [String]) -> Double {
    let sample = names.prefix(sampleSize)
    let count = sample.count { name in
      name.withBytes { text in
        if [.integer, .email].contains(ValueShape(text)) { return true }
        // `Worker_Data` and `WorkerData` are a programmer's names.
        let isProse =
          name.first?.isLowercase == false
          && HeadingWords(name).words.count == name.split { " -/&,.".contains($0) }.count
        return isProse && NameSort(text) != .unknown
      }
    }
    return ratio(count, of: sample.count)
  }

  private static func fields(of index: Int, in tables: [Table], children: [[Int]]) -> [String] {
    tables[index].columns.map(\.name) + children[index].map { tables[$0].name }
  }

  /// The fields that most of these have.
  private static func commonFields(of objects: [Int], in tables: [Table], children: [[Int]]) -> Set<String> {
    let sample = objects.prefix(sampleSize)
    let uses = Dictionary(
      sample.flatMap { fields(of: $0, in: tables, children: children) }.map { ($0, 1) }, uniquingKeysWith: +)
    return Set(uses.filter { $1.isMost(of: sample.count) }.keys)
  }

  /// The tables that have the fields that most of these have, if those are the fields of people or departments.
  private static func alike(_ open: [Int], in tables: [Table], children: [[Int]], text: FrozenText) -> [Int] {
    guard open.count > 1 else { return [] }
    let common = commonFields(of: open, in: tables, children: children)
    let meanings = common.compactMap(HeadingMeaning.init(heading:)).filter { !$0.isPartial }
    let isPersonal = meanings.contains { $0.isOwn && [.firstName, .title, .email, .fullName].contains($0.attribute) }
    let isLinked = meanings.contains { [.manager, .parent, .children, .members, .reports, .head].contains($0.subject) }
    let isNamed = meanings.contains { $0.isOwn && $0.isNaming }
    let found = open.filter {
      Set(fields(of: $0, in: tables, children: children)).intersection(common).count.isHalfOrMore(of: common.count)
    }
    // Lists with nothing but an id and a name in common are the tables of a database.
    let areLists = found.contains { tables[$0].isList }
    let areGroups = isPersonal || share(ofData: found.map { tables[$0].name }) >= leastShareOfData
    let areMany = found.count >= manyAlike && common.count > 1
    let areRecords = areLists ? areGroups && (isNamed || isPersonal) : isNamed || isPersonal || isLinked || areMany
    guard found.count > 1, areRecords else { return [] }
    return found
  }
}

extension Column {
  /// Whether its first value has letters, as a name has and a count or a setting has not.
  fileprivate func holdsWords(in text: FrozenText) -> Bool {
    sample(1).first.map { ValueShape(text[$0.value]) == .text } == true
  }
}

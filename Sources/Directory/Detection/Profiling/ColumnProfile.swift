/// What a column holds: how full and how distinct it is, and what its values look like. Markers for none do not count.
final class ColumnProfile {
  /// A sample of its first values, in an order that does not depend on the file's.
  let cells: [Column.Cell]
  /// About how many rows have a value.
  let valueCount: Int
  let text: FrozenText
  private let rowCount: Int
  private var fits: [ObjectIdentifier: ReferenceFit] = [:]

  /// How many values are looked at for their shape, and for their words.
  private static let shapeSample = 200
  private static let wordSample = 48
  /// The share of values that makes a column one of a shape.
  private static let most = 0.8
  private static let unique = 0.9
  private static let tellingValues = 5
  private static let severalWords = 1.5
  private static let longestMark = 4
  private static let mostWordsInPersonalName = 3.7
  private static let mostWordsInName = 14.0
  /// In UTF-8, the letters of Chinese, Japanese and Korean start with this byte or a later one.
  private static let firstUnspacedByte: UInt8 = 0xE3
  /// With this share of known names, the values that are only written like names are names too.
  private static let tellingNames = 0.15
  /// The score that makes a column one of people's names, and the share of known words for jobs and units.
  private static let namingShare = 0.55
  private static let wordedShare = 0.4

  init(cells: [Column.Cell], valueCount: Int, rowCount: Int, text: FrozenText) {
    self.cells = cells
    self.valueCount = valueCount
    self.rowCount = rowCount
    self.text = text
  }

  var isEmpty: Bool { cells.isEmpty }
  var values: [Bytes] { cells.map { text[$0.value] } }
  /// The share of rows that have a value.
  var fullness: Double { ratio(valueCount, of: rowCount) }

  /// About how many different values there are. Those seen once and twice tell how many went unseen (Chao's estimate).
  private(set) lazy var distinctCount: Int = {
    let counts = distinctValues.map(\.count)
    guard cells.count < valueCount else { return counts.count }
    let once = counts.count { $0 == 1 }
    let twice = counts.count { $0 == 2 }
    let mostUnseen = once * (valueCount - cells.count) / cells.count
    return counts.count + (twice == 0 ? mostUnseen : min(mostUnseen, once * once / (2 * twice)))
  }()

  /// The sample's different values, each with the number of times that it occurs.
  private(set) lazy var distinctValues: [(value: Extent, count: Int)] = {
    var seen = TextSet()
    var found: [(value: Extent, count: Int)] = []
    for cell in cells {
      let (number, isNew) = seen.insert(text[cell.value])
      if isNew { found.append((cell.value, 1)) } else { found[number].count += 1 }
    }
    return found
  }()

  var distinctness: Double { ratio(distinctCount, of: valueCount) }
  var isUnique: Bool { distinctness >= Self.unique }
  /// Whether it could tell every row from the others.
  var isKey: Bool { isUnique && fullness >= Self.unique }

  /// The share of each shape, by its raw value.
  private lazy var shapeShares: [Double] = {
    let sample = cells.prefix(Self.shapeSample)
    var counts = ValueShape.allCases.map { _ in 0 }
    for cell in sample { counts[ValueShape(text[cell.value]).rawValue] += 1 }
    return counts.map { ratio($0, of: sample.count) }
  }()

  func share(of wanted: ValueShape...) -> Double { wanted.reduce(0) { $0 + shapeShares[$1.rawValue] } }

  /// Whether most values have one of these shapes.
  func holds(_ wanted: ValueShape...) -> Bool { wanted.reduce(0) { $0 + shapeShares[$1.rawValue] } >= Self.most }

  /// The shapes that a fair part of the values have.
  private(set) lazy var commonShapes = Set(ValueShape.allCases.filter { share(of: $0) > 1 - Self.most })

  /// How its values resolve in a key.
  func fit(in resolver: Resolver) throws -> ReferenceFit {
    let fit = try fits[ObjectIdentifier(resolver)] ?? ReferenceFit(of: self, in: resolver)
    fits[ObjectIdentifier(resolver)] = fit
    return fit
  }

  /// Whether its values could be names of anything. A flag or a number is not a name.
  var mayName: Bool { !isEmpty && !holds(.flag, .integer, .amount, .date, .url) }

  /// Whether its values could stand for records.
  var mayIdentify: Bool { !isEmpty && !holds(.flag, .date) }

  /// Whether every value is one of these words.
  func holdsOnly(_ wordClass: WordClass) -> Bool {
    !isEmpty && distinctValues.allSatisfy { Vocabulary.has(text[$0.value].string.matchKey, as: wordClass) }
  }

  private lazy var sorts: [NameSort] = {
    guard share(of: .text) > 1 - Self.most else { return [] }
    return distinctValues.prefix(Self.wordSample).map { NameSort(text[$0.value]) }
  }()

  /// The share of the different values that are names of this sort.
  func share(naming sort: NameSort) -> Double { ratio(sorts.count { $0 == sort }, of: sorts.count) }

  /// The same, but one word in two values may be chance.
  func sureShare(naming sort: NameSort) -> Double {
    ratio(sorts.count { $0 == sort }, of: max(sorts.count, Self.tellingValues))
  }

  /// How much the values look like people's names, from 0 to 1.
  var personScore: Double {
    let known = share(naming: .person)
    let alike = share(naming: .personLike)
    guard known >= Self.tellingNames else { return known + alike / 2 }
    let areGivenNames = hasSingleWords && known >= 2 * Self.tellingNames
    return known + alike + (areGivenNames ? share(naming: .unknown) / 2 : 0)
  }

  var namesPeople: Bool { personScore >= Self.namingShare }
  var namesJobs: Bool { share(naming: .job) >= Self.wordedShare && share(naming: .job) > share(naming: .unit) }
  var namesUnits: Bool { share(naming: .unit) >= Self.wordedShare && !namesJobs && !namesPeople }

  var hasSingleWords: Bool { meanWordCount < Self.severalWords }

  /// Longer than people's names are.
  var holdsLongNames: Bool { meanWordCount > Self.mostWordsInPersonalName }
  var holdsSentences: Bool { meanWordCount > Self.mostWordsInName }

  /// `Ida` and `Voss`, but not `张伟`, which is a whole name.
  var holdsLoneWords: Bool { hasSingleWords && firstValues.allSatisfy { $0[0] < Self.firstUnspacedByte } }

  /// `ivoss`.
  var holdsHandles: Bool {
    meanWordCount == 1 && firstValues.allSatisfy { $0[0].isLetter && $0[0] == $0[0].lowercased }
  }

  /// `x` and `✓`, or `yes` and `no`.
  var holdsMarks: Bool { distinctCount <= 2 && longestLength <= Self.longestMark }

  /// The share of values such as `Over 10 years`, which have a number among words and name no unit.
  var measureShare: Double {
    ratio(
      zip(firstValues, sorts).count { $1 == .unknown && $0.contains(.space) && $0.contains(where: \.isDigit) },
      of: sorts.count)
  }

  var holdsAcronyms: Bool { firstValues.count(where: \.isAcronym).isMost(of: firstValues.count) }

  var holdsInitials: Bool { firstValues.allSatisfy { $0.count == 1 || $0.last?.is(".") == true } }

  private(set) lazy var longestLength = Int(cells.map(\.value.length).max() ?? 0)
  private(set) lazy var givenNameShare = share(ofWords: .givenName)
  private(set) lazy var surnameShare = share(ofWords: .surname)

  private var firstValues: [Bytes] { distinctValues.prefix(Self.wordSample).map { text[$0.value] } }

  private func share(ofWords wordClass: WordClass) -> Double {
    ratio(firstValues.count { Vocabulary.has($0.string.matchKey, as: wordClass) }, of: firstValues.count)
  }

  private(set) lazy var meanWordCount: Double = {
    let sample = cells.prefix(Self.wordSample)
    return ratio(sample.reduce(0) { $0 + text[$1.value].count { $0 == .space } + 1 }, of: sample.count)
  }()
}

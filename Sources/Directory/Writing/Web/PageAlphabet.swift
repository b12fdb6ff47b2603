/// What the page's search must know of characters, taken from the tables that `find` uses so that the two agree.
///
/// Classes and foldings are whole, because a query may hold any character. Spellings are those of the page's names.
struct PageAlphabet {
  /// A query's ü and ø are spelled out, whatever the names hold.
  private var letters = Set(Array(0xC0...0xFF) + [Spellings.ksi])

  /// Runs of characters of one class, as a length and a class in turn. Planes 4 to 13 are unassigned.
  private static let classRuns: [Int32] = {
    var runs: [Int32] = []
    var start = UInt32(0)
    var current = Folding.classify(0)
    for value in [1...0x40000, 0xE0000...UInt32(0xE01F0)].joined() {
      let kind = Folding.classify(value)
      guard kind != current else { continue }
      runs += [Int32(value - start), Int32(current.rawValue)]
      start = value
      current = kind
    }
    return runs + [Int32(0x110000 - start), Int32(current.rawValue)]
  }()

  /// Each letter that folding changes, followed by its folded form.
  private static let foldings: [String] = (UInt32(0x80)..<0x30000).compactMap { value in
    guard ScalarTable.folding[value] != nil else { return nil }
    var entry = String(Unicode.Scalar(lossy: value))
    Folding.fold(letter: value) { entry.unicodeScalars.append(Unicode.Scalar(lossy: $0)) }
    return entry
  }

  /// Takes note of the letters of a name.
  mutating func add(_ name: Bytes) {
    var position = name.skipASCII()
    while position < name.count {
      let (value, length) = name.scalar(at: position)
      letters.insert(value)
      position = name.skipASCII(from: position + length)
    }
  }

  /// Those of the letters so far.
  var spellings: JSONValue {
    let entries = letters.sorted().compactMap { value -> String? in
      let found = Spellings.of(value)
      return found.isEmpty ? nil : String(Unicode.Scalar(lossy: value)) + found.joined(separator: ",")
    }
    return .text(entries.joined(separator: "\t"))
  }

  /// What it adds to the page's data.
  var members: [(key: String, value: JSONValue)] {
    [
      ("classes", JSONValue(numbers: Self.classRuns)), ("foldings", .text(Self.foldings.joined(separator: "\t"))),
      ("spellings", spellings),
    ]
  }
}

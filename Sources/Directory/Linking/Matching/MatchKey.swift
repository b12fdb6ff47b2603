/// A way to tell the records of one side apart: each record's value, in the form that is compared.
@usableFromInline package struct MatchKey: Sendable {
  @usableFromInline package enum Form: Sendable {
    case exact
    /// Without letter case, and without what a spreadsheet does to an id.
    case loose
    /// Letters alone, with `Li, Ana` as `Ana Li`.
    case name

    @inlinable @inline(__always)
    func append(_ value: Bytes, to buffer: ByteBuffer) {
      switch self {
      case .exact: buffer.append(value)
      case .loose: if !value.isEmpty, !NearMiss.isNull(value) { NearMiss.all.appendNormalised(value, to: buffer) }
      case .name:
        let comma = value.skip(to: UInt8(ascii: ","))
        Folding.fold(value.slice(min(comma + 1, value.count)), into: buffer, lettersOnly: true)
        Folding.fold(value.head(comma), into: buffer, lettersOnly: true)
      }
    }
  }

  /// What a report calls it.
  package let name: String
  @usableFromInline package let column: Column
  @usableFromInline package let text: FrozenText
  /// The number of records.
  package let count: Int
  @usableFromInline package var form = Form.loose

  package init(name: String, column: Column, text: FrozenText, count: Int, form: Form = .loose) {
    self.name = name
    self.column = column
    self.text = text
    self.count = count
    self.form = form
  }

  /// The record's value as it was written.
  @inlinable @inline(__always)
  package subscript(record: Int) -> Bytes { text[column[record]] }

  /// The record's value as it is compared. It lasts until the buffer is next written.
  @inlinable @inline(__always)
  package func value(of record: Int, in buffer: ByteBuffer) -> Bytes {
    if form == .exact { return self[record] }
    buffer.truncate()
    form.append(self[record], to: buffer)
    return buffer.bytes
  }

  /// For a pass over the records in order.
  @inline(__always)
  func warm(after record: Int) { text.warm(column.dense, after: record) }

  package func `as`(_ form: Form) -> MatchKey {
    MatchKey(name: name, column: column, text: text, count: count, form: form)
  }
}

extension MatchKey {
  /// Whether two names could be one person's: they have a word in common, or one is missing.
  package static func namesAgree(_ one: Bytes, _ other: Bytes) -> Bool {
    func words(_ name: Bytes) -> Set<String> {
      Set(name.string.split { !$0.isLetter && !$0.isNumber }.map { String($0).matchKey })
    }
    guard !one.isEmpty, !other.isEmpty, one != other, !other.has(word: one.firstWord) else { return true }
    return one.string.matchKey == other.string.matchKey || !words(one).isDisjoint(with: words(other))
  }
}

extension Bytes {
  fileprivate var firstWord: Bytes { head(skip(from: 0, to: .space, UInt8(ascii: ","), .space, .space)) }

  /// Whether these very bytes stand between spaces or commas. It settles most names without making a string.
  fileprivate func has(word: Bytes) -> Bool {
    var rest = self
    while !rest.isEmpty, !word.isEmpty {
      let own = rest.firstWord
      if own == word { return true }
      rest = rest.slice(Swift.min(rest.count, own.count + 1))
    }
    return false
  }
}

/// A workbook keeps its texts in one list, where those of a removed row would otherwise stay.
enum SharedStrings {
  /// The indices that the cells of some rows have.
  static func used(in rows: [UInt8], prefix: String) -> Set<Int> {
    var used: Set<Int> = []
    let valueTag = prefix + "v"
    rows.withUnsafeBytes { raw in
      let markup = XMLMarkup(text: Bytes(raw))
      var position = 0
      var isShared = false
      while let tag = markup.tag(from: position) {
        position = tag.range.upperBound
        guard tag.sort == .start else { continue }
        if tag.name == valueTag, isShared {
          let digits = markup.text.slice(position, markup.text.skip(from: position, to: UInt8(ascii: "<")))
          if let index = digits.trimmed.wholeNumber { used.insert(index) }
        } else if tag.name == prefix + "c" {
          let attributes = markup.text.slice(tag.nameEnd, position)
          isShared = attributes.find(Bytes(#""s""#)) != nil || attributes.find(Bytes("'s'")) != nil
        }
      }
    }
    return used
  }

  /// The others become empty, so that every index holds.
  static func clear(_ list: inout XMLContainer, except used: Set<Int>) {
    let empty = Array("<\(list.prefix)si><\(list.prefix)t/></\(list.prefix)si>".utf8)
    let places = list.parts.indices.filter { list.parts[$0].localName == "si" }
    for (index, place) in places.enumerated() where !used.contains(index) { list.parts[place].text = empty }
    list["count"] = nil
  }
}

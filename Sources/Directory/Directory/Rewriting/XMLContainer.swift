/// An element, with whatever the file has before and after it.
struct XMLContainer: NativeContainer {
  var parts: [NativePart] = []
  private(set) var tag = ""
  /// Up to the end of the tag's name; from the last attribute to the end of the start tag; and from the last child on.
  private var opening: [UInt8] = []
  var tagEnd: [UInt8] = []
  var closing: [UInt8] = []

  init(_ text: [UInt8]) {
    text.withUnsafeBytes { raw in
      let markup = XMLMarkup(text: Bytes(raw))
      guard let start = markup.tag(from: 0) else {
        opening = text
        return
      }
      tag = start.name
      opening = Array(text[..<start.nameEnd])
      var end = start.nameEnd
      for (name, range) in markup.attributes(of: start) {
        parts.append(
          NativePart(name: name, lead: Array(text[end..<range.lowerBound]), text: Array(text[range]), isAttribute: true)
        )
        end = range.upperBound
      }
      tagEnd = Array(text[end..<start.range.upperBound])
      end = start.range.upperBound
      while start.sort == .start, let child = markup.tag(from: end), child.sort != .end {
        let range = child.range.lowerBound..<markup.end(ofElement: child)
        let field = child.name == "field" ? markup.value(of: "name", in: child) : nil
        let name = field.map { NativePart.fieldPrefix + $0 } ?? child.name
        parts.append(NativePart(name: name, lead: Array(text[end..<range.lowerBound]), text: Array(text[range])))
        end = range.upperBound
      }
      closing = Array(text[end...])
    }
  }

  var text: [UInt8] {
    let attributes = parts.filter(\.isAttribute).flatMap { $0.lead + $0.text }
    let children = parts.filter { !$0.isAttribute }.flatMap { $0.lead + $0.text }
    let wasEmpty = tagEnd.contains(UInt8(ascii: "/"))
    let rest =
      wasEmpty && !children.isEmpty
      ? Array(">".utf8) + children + (parts.last?.lead.isEmpty == false ? Array("\n    ".utf8) : [])
        + Array("</\(tag)>".utf8) : tagEnd + children
    return opening + attributes + rest + closing
  }

  func partsAndFields() -> [NativePart] { parts }

  mutating func replace(_ name: String, with new: [NativePart]) { parts.replace(name, with: new) }

  static func hoisted(_ field: NativePart, like model: NativePart) -> NativePart {
    let value = String(decoding: Self(field.text).closing.dropLast("</field>".utf8.count), as: UTF8.self)
    let name = model.name
    var part = model
    part.text = Array((model.isAttribute ? "\(name)=\"\(value)\"" : "<\(name)>\(value)</\(name)>").utf8)
    return part
  }
}

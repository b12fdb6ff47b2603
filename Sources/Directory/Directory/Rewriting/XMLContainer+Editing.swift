/// An element's attributes, children and text, by name.
extension XMLContainer {
  var localName: String { String(tag.split(separator: ":").last ?? "") }
  /// `x:` for `x:row`, which new elements beside it need too.
  var prefix: String { String(tag.dropLast(localName.count)) }

  var children: [NativePart] { parts.filter { !$0.isAttribute } }

  func child(_ name: String) -> XMLContainer? {
    parts.first { !$0.isAttribute && $0.localName == name }.map { XMLContainer($0.text) }
  }

  mutating func append(child markup: String) {
    parts.append(NativePart(name: XMLContainer(Array(markup.utf8)).tag, lead: [], text: Array(markup.utf8)))
  }

  subscript(attribute: String) -> String? {
    get {
      guard let text = parts.first(where: { $0.isAttribute && $0.name == attribute })?.text else { return nil }
      return XMLMarkup.unescaped(text.drop { $0 != .quote && $0 != .apostrophe }.dropFirst().dropLast())
    }
    set {
      guard newValue != self[attribute] else { return }
      parts.removeAll { $0.isAttribute && $0.name == attribute }
      guard let newValue else { return }
      let text = Array("\(attribute)=\"\(XMLMarkup.escaped(newValue))\"".utf8)
      let place = parts.firstIndex { !$0.isAttribute } ?? parts.endIndex
      parts.insert(NativePart(name: attribute, lead: [.space], text: text, isAttribute: true), at: place)
    }
  }

  /// The text of an element that has no children.
  var content: String {
    get { XMLMarkup.unescaped(closing.prefix { !$0.is("<") }) }
    set {
      guard newValue != content else { return }
      tagEnd = Array(">".utf8)
      closing = Array("\(XMLMarkup.escaped(newValue))</\(tag)>".utf8)
    }
  }
}

extension NativePart {
  var localName: String { String(name.split(separator: ":").last ?? "") }
}

extension [UInt8] {
  /// Of the first tag in some XML.
  func attribute(_ name: String) -> String? {
    withUnsafeBytes { raw in
      let markup = XMLMarkup(text: Bytes(raw))
      return markup.tag(from: 0).flatMap { markup.value(of: name, in: $0) }
    }
  }

  func contains(text: String) -> Bool { withUnsafeBytes { raw in text.withBytes { Bytes(raw).find($0) != nil } } }
}

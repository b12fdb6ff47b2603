/// A stretch of a JSON or XML file, byte for byte: a member, an item, an attribute or an element.
struct NativePart {
  /// The key or tag. A record's `<field name="pay">` is `fields.pay`.
  var name: String
  /// The spaces and comments before it.
  var lead: [UInt8]
  var text: [UInt8]
  /// In JSON, the spaces and comments between it and its comma.
  var trail: [UInt8] = []
  var isAttribute = false

  static let fieldPrefix = NativeLayout.fieldPrefix

  var fieldName: String? { name.hasPrefix(Self.fieldPrefix) ? String(name.dropFirst(Self.fieldPrefix.count)) : nil }
}

/// An object, a list or an element, opened one level deep so that its parts can be changed and the rest left alone.
protocol NativeContainer {
  /// Opens text that a reader has accepted. A plain value has no parts.
  init(_ text: [UInt8]) throws
  var parts: [NativePart] { get set }
  var text: [UInt8] { get }

  /// A record's parts, with each of its fields as one that is named `fields.NAME`.
  func partsAndFields() throws -> [NativePart]
  /// Puts these in the place of the parts or fields of a name.
  mutating func replace(_ name: String, with new: [NativePart]) throws
  /// A field as a key of the record itself, spelled like another.
  static func hoisted(_ field: NativePart, like model: NativePart) -> NativePart
}

extension [NativePart] {
  /// New parts go where the first of the old ones was, or else at the end.
  mutating func replace(_ name: String, with new: [NativePart]) {
    let place = firstIndex { $0.name == name } ?? endIndex
    var new = new
    if place < endIndex, new.first?.isAttribute == self[place].isAttribute { new[0].lead = self[place].lead }
    removeAll { $0.name == name }
    insert(contentsOf: new, at: place)
  }
}

/// An object or a list, with the key before it if it has one.
struct JSONContainer: NativeContainer {
  var parts: [NativePart] = []
  /// Up to the opening bracket, and from the last part on.
  private var opening: [UInt8]
  private var closing: [UInt8] = []

  init(_ text: [UInt8]) throws {
    opening = text
    try text.withUnsafeBytes { raw in
      var scanner = JSONScanner(Bytes(raw))
      _ = try scanner.passKey()
      guard let bracket = try scanner.peek(), bracket.is("{") || bracket.is("[") else { return }
      scanner.position += 1
      opening = Array(text[..<scanner.position])
      var end = scanner.position
      while let next = try scanner.peek(), !next.is("}"), !next.is("]") {
        let start = scanner.position
        let name = try scanner.passKey()
        try scanner.passValue()
        var part = NativePart(name: name, lead: Array(text[end..<start]), text: Array(text[start..<scanner.position]))
        end = scanner.position
        if try scanner.peek()?.is(",") == true {
          part.trail = Array(text[end..<scanner.position])
          scanner.position += 1
          end = scanner.position
        }
        parts.append(part)
      }
      closing = Array(text[end...])
    }
  }

  var text: [UInt8] { opening + parts.map { $0.lead + $0.text + $0.trail }.joined(separator: ",".utf8) + closing }

  func partsAndFields() throws -> [NativePart] {
    try parts.flatMap { part in
      guard part.name == "fields" else { return [part] }
      return try Self(part.text).parts.map {
        NativePart(name: NativePart.fieldPrefix + $0.name, lead: [.space], text: $0.text)
      }
    }
  }

  mutating func replace(_ name: String, with new: [NativePart]) throws {
    guard name.hasPrefix(NativePart.fieldPrefix) else { return parts.replace(name, with: new) }
    let old = parts.first { $0.name == "fields" }
    guard old != nil || !new.isEmpty else { return }
    var fields = try Self(old?.text ?? Array(#""fields": {}"#.utf8))
    fields.parts.replace(String(name.dropFirst(NativePart.fieldPrefix.count)), with: new)
    parts.replace("fields", with: [NativePart(name: "fields", lead: [.space], text: fields.text)])
  }

  static func hoisted(_ field: NativePart, like model: NativePart) -> NativePart {
    NativePart(name: model.name, lead: model.lead, text: field.text)
  }
}

extension JSONScanner {
  /// Passes a key and its colon, if they come next, and returns the key.
  fileprivate mutating func passKey() throws -> String {
    guard let first = try peek() else { return "" }
    let start = position
    let key = first == .quote || first == .apostrophe ? try string().value.string : word().string
    guard try peek()?.is(":") == true else {
      position = start
      return ""
    }
    position += 1
    return key
  }

  fileprivate mutating func passValue() throws {
    var depth = 0
    while let next = try peek() {
      if next == .quote || next == .apostrophe {
        _ = try string()
      } else if word().isEmpty {
        if next.is("{") || next.is("[") { depth += 1 }
        if next.is("}") || next.is("]") { depth -= 1 }
        position += 1
      }
      if depth <= 0 { return }
    }
  }
}

/// LDAP's distinguished names (RFC 4514): `CN=Li\, Ana,OU=Ops,DC=example,DC=com`.
package enum DistinguishedName {
  private static let longestType = 15

  /// Whether the text starts as one does.
  package static func resembles(_ text: Bytes) -> Bool {
    let start = text.head(longestType + 1)
    let equals = start.skip(to: UInt8(ascii: "="))
    return equals > 0 && equals < start.count && text.head(equals).trimmed.allSatisfy(\.isLetter)
  }

  /// The first component, and the name of what it is in. With `+`, the first part of one component and the others.
  package static func split(_ name: Bytes, at separator: UInt8 = UInt8(ascii: ",")) -> (first: Bytes, rest: Bytes) {
    var position = 0
    var isQuoted = false
    while position < name.count {
      position = name.skip(from: position, to: separator, .quote, .backslash, .quote)
      guard position < name.count, isQuoted || name[position] != separator else { break }
      if name[position] == .quote { isQuoted.toggle() }
      position += name[position] == .backslash ? 2 : 1
    }
    guard position < name.count else { return (name.trimmed, .empty) }
    return (name.head(position).trimmed, name.slice(position + 1).trimmed)
  }

  /// The components of a name, from its own to the outermost.
  package static func components(of name: Bytes, at separator: UInt8 = UInt8(ascii: ",")) -> [Bytes] {
    var components: [Bytes] = []
    var rest = name
    while !rest.isEmpty {
      let next = split(rest, at: separator)
      components.append(next.first)
      rest = next.rest
    }
    return components
  }

  /// A component's type, such as `ou`.
  package static func type(of component: Bytes) -> Bytes {
    component.head(component.skip(to: UInt8(ascii: "="))).trimmed
  }

  /// Appends a component's value, without its escapes.
  package static func appendValue(of component: Bytes, to buffer: ByteBuffer) {
    let equals = component.skip(to: UInt8(ascii: "="))
    let value = component.slice(min(component.count, equals + 1)).trimmed
    let isPlain = value.skip(from: 0, to: .backslash, .quote, .quote, .quote) == value.count
    if isPlain { buffer.append(value) } else { buffer.append(unescaped(value)) }
  }

  private static func unescaped(_ value: Bytes) -> String {
    var plain: [UInt8] = []
    var position = 0
    while position < value.count {
      if value[position] != .backslash {
        if value[position] != .quote { plain.append(value[position]) }
        position += 1
      } else if let byte = value.hexNumber(at: position + 1, length: 2) {
        plain.append(UInt8(byte))
        position += 3
      } else {
        if position + 1 < value.count { plain.append(value[position + 1]) }
        position += 2
      }
    }
    return String(decoding: plain, as: UTF8.self)
  }

  /// Appends the form in which names are compared: lower case, no escapes, no doubled spaces and none around the
  /// punctuation, and the parts of a component such as `uid=a1+cn=Ana` in order of type.
  package static func appendNormalised(_ name: Bytes, to buffer: ByteBuffer, scratch: ByteBuffer) {
    guard name.find(Bytes("  ")) == nil else {
      let singlySpaced = name.string.split(separator: " ").joined(separator: " ")
      return singlySpaced.withBytes { appendNormalised($0, to: buffer, scratch: scratch) }
    }
    let plus = UInt8(ascii: "+")
    let mayHaveParts = name.skip(to: plus) < name.count
    var rest = name
    while !rest.isEmpty {
      let next = split(rest)
      scratch.truncate()
      if mayHaveParts, case let parts = components(of: next.first, at: plus), parts.allSatisfy(resembles) {
        let sorted = parts.sorted { type(of: $0).string.lowercased() < type(of: $1).string.lowercased() }
        for part in sorted { appendPair(part, to: scratch) }
      } else {
        appendPair(next.first, to: scratch)
      }
      Folding.lowercase(scratch.bytes, into: buffer)
      buffer.append(0)
      rest = next.rest
    }
  }

  private static func appendPair(_ component: Bytes, to buffer: ByteBuffer) {
    buffer.append(type(of: component))
    buffer.append(literal: "=")
    appendValue(of: component, to: buffer)
    buffer.append(literal: "+")
  }
}

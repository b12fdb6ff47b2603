/// What receives the parts of an XML document. The bytes that it is lent last only for the call.
protocol XMLHandler: AnyObject {
  func start(_ element: XMLElement) throws
  func text(_ piece: Bytes) throws
  func end(_ name: Bytes) throws
}

/// A start tag, with names stripped of their namespaces.
package struct XMLElement {
  package let name: Bytes
  let line: Int
  package let attributeCount: Int
  /// libxml2's five pointers for each attribute: name, prefix, namespace, start and end of the value.
  let attributes: UnsafeMutablePointer<UnsafePointer<UInt8>?>?

  @inline(__always)
  package func attribute(_ index: Int) -> (name: Bytes, prefix: Bytes, value: Bytes) {
    guard let parts = attributes.map({ $0 + 5 * index }), let start = parts[3], let end = parts[4] else {
      return (.empty, .empty, .empty)
    }
    return (Bytes(terminated: parts[0]), Bytes(terminated: parts[1]), Bytes(base: start, count: end - start))
  }

  package subscript(name: StaticString) -> Bytes? {
    (0..<attributeCount).lazy.map(attribute).first { $0.name == name }?.value
  }

  /// An attribute that counts rows or columns, if it is positive. It is capped past every limit, so sums cannot
  /// overflow.
  func count(_ name: StaticString) -> Int? {
    guard let number = self[name]?.wholeNumber, number > 0 else { return nil }
    return min(number, Int(Int32.max))
  }
}

/// Visits the start tags of a small document, each with the name of the element around it.
final class StartTags: XMLHandler {
  private let visit: (XMLElement, String) throws -> Void
  private var open: [String] = []

  init(visit: @escaping (XMLElement, String) throws -> Void) { self.visit = visit }

  func start(_ element: XMLElement) throws {
    try visit(element, open.last ?? "")
    open.append(element.name.string)
  }
  func text(_ piece: Bytes) {}
  func end(_ name: Bytes) { open.removeLast() }
}

extension Bytes {
  @inline(__always)
  init(terminated start: UnsafePointer<UInt8>?) {
    var count = 0
    while let start, start[count] != 0 { count &+= 1 }
    self = start.map { Bytes(base: $0, count: count) } ?? .empty
  }

  init(terminated start: UnsafePointer<CChar>?) {
    self.init(terminated: UnsafeRawPointer(start)?.assumingMemoryBound(to: UInt8.self))
  }
}

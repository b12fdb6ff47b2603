/// One ``TextBuilder`` that the parts of a reader share, for the values that are not in the file as they stand.
package final class ValueCollector {
  // The runtime's exclusivity check would cost more than adding a short value.
  @exclusivity(unchecked) private var builder: TextBuilder

  package init(_ builder: consuming TextBuilder) { self.builder = builder }

  @inline(__always)
  func add(_ bytes: Bytes) throws -> Extent { try builder.add(bytes) }

  func add(_ text: String) throws -> Extent { try builder.add(text) }

  @inline(__always)
  func add(writing write: (ByteBuffer) throws -> Void) throws -> Extent { try builder.add(writing: write) }

  /// A value that was added here. It is valid until the next is.
  subscript(value: Extent) -> Bytes? { builder[value] }

  func reserve(_ count: Int) throws { try builder.reserve(count) }

  /// Another one after the same text, to fill on another thread.
  func sibling() -> ValueCollector { ValueCollector(builder.sibling()) }

  /// Takes over a sibling's values, and returns how to translate its extents.
  func take(_ other: ValueCollector) throws -> Extent.Shift { try builder.take(other.finish()) }

  /// Gives up what was collected.
  package func finish() -> TextBuilder {
    var collected = builder.sibling()
    swap(&collected, &builder)
    return collected
  }
}

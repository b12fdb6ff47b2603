import Platform

/// The one buffer that everything written goes through, on its way to a sink.
package final class Output {
  package typealias Sink = (UnsafeRawBufferPointer) throws -> Void

  /// The bytes that are gathered before they are sent.
  private static let fullSize = 1 << 16
  /// The rows that are rendered, on all processors together, before they are sent.
  private static let roundSize = 32_768
  /// The rows whose text is brought into the cache together. Any more, and the processor has forgotten the first pages
  /// by the time they are needed.
  private static let stretchSize = 256

  package let buffer = ByteBuffer()
  /// What the user should know about the result, such as what a format could not hold.
  package var notes: [String] = []
  /// Whom the answer is about, for the formats that say so inside.
  package var basis: String?
  private let sink: Sink

  private init(sink: @escaping Sink) { self.sink = sink }

  /// Runs `write`, and hands everything that it wrote to the sink. Returns its notes.
  @discardableResult
  package static func send(to sink: Sink, _ write: (Output) throws -> Void) throws -> [String] {
    try withoutActuallyEscaping(sink) { sink in
      let output = Output(sink: sink)
      try write(output)
      try output.flush()
      return output.notes
    }
  }

  /// All that `write` writes.
  package static func bytes(_ write: (Output) throws -> Void) throws -> [UInt8] {
    var bytes: [UInt8] = []
    try send(to: { bytes += $0 }, write)
    return bytes
  }

  @inline(never)
  package func write(_ text: String) { buffer.append(text) }

  @inline(never)
  package func write(_ bytes: [UInt8]) { bytes.withUnsafeBytes { buffer.append(Bytes($0)) } }

  /// Writes a line, and passes the buffer on if it is full.
  @inline(never)
  package func line(_ text: String = "") throws {
    buffer.append(text)
    buffer.append(.lineFeed)
    try flushIfFull()
  }

  func flushIfFull() throws { if buffer.count >= Self.fullSize { try flush() } }

  private func flush() throws {
    if buffer.count > 0 { try sink(buffer.bytes.raw) }
    buffer.truncate()
  }

  /// Writes a block for each stretch of these rows of a listing, whose text is brought into the cache just ahead.
  func writeRows(
    _ rows: [Int32], of listing: Listing, withIDs: Bool = false, render: @Sendable (Range<Int>, ByteBuffer) -> Void
  ) throws {
    try writeRows(count: rows.count, blockSize: 1024) { positions, buffer in
      for start in stride(from: positions.lowerBound, to: positions.upperBound, by: Self.stretchSize) {
        let stretch = start..<min(start + Self.stretchSize, positions.upperBound)
        listing.store.warm(rows[stretch].map { listing.forest.items[Int($0)] }, withIDs: withIDs)
        render(stretch, buffer)
      }
    }
  }

  /// Writes `count` rows in blocks, several at a time on all processors, and sends them in order.
  func writeRows(count: Int, blockSize: Int = 4096, render: @Sendable (Range<Int>, ByteBuffer) -> Void) throws {
    guard count > blockSize else { return render(0..<count, buffer) }
    try flush()
    let buffers = (0..<Self.roundSize / blockSize).map { _ in ByteBuffer() }
    for start in stride(from: 0, to: count, by: blockSize * buffers.count) {
      _ = inParallel(buffers.count) { part in
        buffers[part].truncate()
        let first = min(count, start + part * blockSize)
        render(first..<min(count, first + blockSize), buffers[part])
      }
      for block in buffers where block.count > 0 { try sink(block.bytes.raw) }
    }
  }
}

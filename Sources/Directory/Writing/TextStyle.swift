/// How text for people is drawn.
package struct TextStyle: Sendable {
  /// The parts that text plays.
  package enum Tone: Sendable {
    case strong, dim, match, good, bad, caution

    /// The terminal's code that starts it.
    fileprivate var code: StaticString {
      switch self {
      case .strong: "\u{1B}[1m"
      case .dim: "\u{1B}[2m"
      case .match: "\u{1B}[1;4;36m"
      case .good: "\u{1B}[32m"
      case .bad: "\u{1B}[31m"
      case .caution: "\u{1B}[33m"
      }
    }
  }

  /// Whether to draw with ASCII alone.
  package var isASCII = false
  /// Whether tones show. The library looks at no terminal, so only the command turns this on.
  package var isColored = false
  /// The width to fit, in cells, if there is one.
  package var width: Int?

  package init() {}

  package var arrow: String { isASCII ? "->" : "→" }
  package var ellipsis: String { isASCII ? "..." : "…" }

  @inline(__always)
  func begin(_ tone: Tone?, in buffer: ByteBuffer) { if isColored, let tone { buffer.append(literal: tone.code) } }

  @inline(__always)
  func finish(_ tone: Tone?, in buffer: ByteBuffer) {
    if isColored, tone != nil { buffer.append(literal: "\u{1B}[0m") }
  }

  /// Appends the text in a tone, with no control characters of its own.
  @inline(__always)
  func paint(_ text: Bytes, _ tone: Tone?, to buffer: ByteBuffer) {
    guard !text.isEmpty else { return }
    begin(tone, in: buffer)
    buffer.append(printable: text)
    finish(tone, in: buffer)
  }

  /// The same as a string.
  @inline(never)
  package func callAsFunction(_ text: String, _ tone: Tone?) -> String {
    let buffer = ByteBuffer()
    text.withBytes { paint($0, tone, to: buffer) }
    return buffer.bytes.string
  }
}

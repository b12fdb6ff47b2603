/// The number format of each of an Excel workbook's cell styles.
package struct CellFormats {
  package var countsFrom1904 = false
  private var custom: [Int: NumberFormat] = [:]
  private var styles: [NumberFormat] = []

  mutating func define(_ format: Int, as code: String) { custom[format] = NumberFormat(code: code) }

  mutating func addStyle(format: Int) { styles.append(custom[format] ?? Self.builtIn(format)) }

  private static func builtIn(_ id: Int) -> NumberFormat {
    switch id {
    case 5...8, 42, 44: .amount(currency: "$", period: "")
    case 9, 10: .percent
    case 14...17, 22, 27...31, 34...36, 50...58: .date
    case 18...21, 32, 33, 45, 47: .time
    default: .general
    }
  }

  package func format(of style: Int) -> NumberFormat { styles.indices.contains(style) ? styles[style] : .general }

  package func display(_ stored: Bytes, style: Int, into buffer: ByteBuffer) {
    format(of: style).display(stored, countsFrom1904: countsFrom1904, into: buffer)
  }
}

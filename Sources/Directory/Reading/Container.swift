/// The files that are not text, told by their first bytes.
package enum Container {
  case gzip, zip, sqlite
  /// Microsoft's file system in a file, which holds an `.xls` or an encrypted workbook.
  case compound
  /// The records of an `.xls` with nothing around them, as small scripts write it.
  case bareWorkbook

  package init?(of bytes: Bytes) {
    guard let known = Self.signatures.first(where: { bytes.starts(with: $0.value) }) else { return nil }
    self = known.key
  }

  private static var signatures: KeyValuePairs<Container, [UInt8]> {
    [
      .gzip: [0x1F, 0x8B], .zip: Array("PK\u{3}\u{4}".utf8), .zip: Array("PK\u{5}\u{6}".utf8),
      .sqlite: Array("SQLite format 3\0".utf8), .compound: [0xD0, 0xCF, 0x11, 0xE0], .bareWorkbook: [0x09, 0x08],
    ]
  }
}

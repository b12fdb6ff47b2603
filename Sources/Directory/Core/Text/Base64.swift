import CNettle

/// Base64, through nettle.
package enum Base64 {
  package static func encode(_ bytes: [UInt8]) -> String {
    var digits = [UInt8](repeating: 0, count: (bytes.count + 2) / 3 * 4)
    nettle_base64_encode_raw(&digits, bytes.count, bytes)
    return String(decoding: digits, as: UTF8.self)
  }

  /// Appends what the text stands for, or returns false if it is not base64. Padding may be missing.
  package static func decode(_ text: Bytes, into buffer: ByteBuffer) throws -> Bool {
    let digits = text.head(text.skip(to: UInt8(ascii: "=")))
    var isValid = text.slice(digits.count).allSatisfy { $0.is("=") || $0.isSpace }
    var state = base64_decode_ctx()
    nettle_base64_decode_init(&state)
    try buffer.appendFilling(atLeast: digits.count) { start, _ in
      var count = 0
      let status = nettle_base64_decode_update(&state, &count, start, digits.count, digits.raw.baseAddress)
      isValid = isValid && status == 1
      return count
    }
    return isValid
  }
}

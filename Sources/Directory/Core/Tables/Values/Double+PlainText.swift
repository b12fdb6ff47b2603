extension Double {
  /// The number to four decimals, which hides the error of adding in binary, and with no `.0`.
  package var plainText: String {
    guard abs(self) < 1e14 else { return String(self) }
    // From here on, only the cents are sure.
    let scale = abs(self) < 1e11 ? 1e4 : 1e2
    let rounded = (self * scale).rounded() / scale
    return rounded == rounded.rounded() ? String(Int(rounded)) : String(rounded)
  }

  /// How many decimals `plainText` has.
  package var decimalCount: Int {
    let most = 4
    return plainText.drop { $0 != "." }.dropFirst().prefix(most).count
  }

  /// The number in full, in a spelling with one reading: `1.2340`, since a typed `1.234` may be over a thousand.
  package var unmistakableText: String {
    if let whole = Int(exactly: self) { return String(whole) }
    let text = String(self)
    guard case .ambiguous = text.withBytes(TypedCell.init(number:)) else { return text }
    return text + "0"
  }
}

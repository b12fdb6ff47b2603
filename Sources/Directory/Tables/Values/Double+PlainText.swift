extension Double {
  /// The number to four decimals, which hides the error of adding in binary, and with no `.0`.
  var plainText: String {
    guard abs(self) < 1e14 else { return String(self) }
    let rounded = (self * 1e4).rounded() / 1e4
    return rounded == rounded.rounded() ? String(Int(rounded)) : String(rounded)
  }
}

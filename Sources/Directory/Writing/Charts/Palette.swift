/// Colours that readers with any common sort of colour blindness can tell apart (Okabe and Ito, 2008).
enum Palette {
  static let colors = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442"]
  static let grey = "#7a8594"
  static let text = "#1b2430"
  static let quietText = "#586474"
  static let rule = "#dde2ea"
  static let line = "#98a3b3"
  static let dottedLine = "#7a5cc2"
  static let panel = "#f1f4f8"
  /// For those who come, and those who go.
  static let rising = colors[2]
  static let falling = colors[5]
  static let link = "#1f5fc4"

  /// The red, green and blue of `#0072b2`, from 0 to 255.
  static func components(of color: String) -> [Int] {
    let value = Int(color.dropFirst(), radix: 16) ?? 0
    return [value >> 16, value >> 8 & 0xFF, value & 0xFF]
  }

  /// The colour mixed with enough white for dark text to be read on it.
  static func tint(of color: String) -> String {
    let strength = 0.2
    return "#" + components(of: color).map { String(255 - Int(Double(255 - $0) * strength), radix: 16) }.joined()
  }
}

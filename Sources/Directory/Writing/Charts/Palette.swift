/// Colours that readers with any common sort of colour blindness can tell apart (Okabe and Ito, 2008).
enum Palette {
  static let colors = ["#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#f0e442", "#1b2430"]
  static let text = "#1b2430"
  static let quietText = "#586474"
  static let rule = "#dde2ea"
}

/// A company's slide master, with its theme, its layouts and whatever those use. None of its slides is in it.
package struct DeckTemplate: Sendable {
  package struct Part: Sendable {
    let path: String
    /// A list of links has none.
    let type: String?
    let bytes: [UInt8]

    package init(path: String, type: String?, bytes: [UInt8]) {
      self.path = path
      self.type = type
      self.bytes = bytes
    }
  }

  package var parts: [Part] = []
  /// The paths of the master, its theme, and the layout that has a title and least else.
  package var master = ""
  package var theme = ""
  package var slideLayout = ""
  /// No layout may have the same.
  package var masterID = Deck.usualMasterID
  /// The width and height of a slide, and the left, top, width and height of its title, in English Metric Units.
  package var size: [Int] = []
  package var titleFrame: [Int] = []

  package init() {}

  var layout: PageLayout {
    let lengths = (size + titleFrame).map { Double($0) / Double(1.0.emu) }
    return PageLayout(
      width: lengths[0], height: lengths[1],
      titleFrame: Scene.Frame(x: lengths[2], y: lengths[3], width: lengths[4], height: lengths[5]))
  }
}

extension Scene {
  /// Adds a legend that starts at a point, in as many rows as its width needs. Returns its height.
  @discardableResult
  mutating func add(_ legend: Legend, at start: Point, width: Double, size: Double) -> Double {
    let longestLabel = min(width - 2 * size, 22 * size)
    let rowHeight = size * 1.6
    var place = start
    func put(_ text: String, color: String?) {
      let swatch = color == nil ? 0 : size * 1.5
      let length = min(longestLabel, (WrappedText.width(of: text, isBold: color == nil) + 0.1) * size)
      if place.x > start.x, place.x + swatch + length > start.x + width { place = (start.x, place.y + rowHeight) }
      if let color {
        let frame = Frame(x: place.x, y: place.y + size * 0.12, width: size, height: size)
        boxes.append(Box(frame: frame, fill: color, border: color, cornerRadius: size / 5))
      }
      labels.append(
        Label(Line(text: text, size: size, isBold: color == nil), x: place.x + swatch, y: place.y, width: length))
      place.x += swatch + length + size
    }
    if !legend.title.isEmpty { put(legend.title, color: nil) }
    for entry in legend.entries { put(entry.label, color: entry.color) }
    return place.y - start.y + rowHeight
  }
}

/// The measures of a card, by which its text is wrapped and placed.
struct CardStyle {
  var width: Double
  let padding: Double
  let nameSize: Double
  let detailSize: Double
  let leastHeight: Double
  let portraitSize: Double
  let cornerRadius: Double
  let borderWidth: Double
  /// How many lines a name or another part may wrap to, and how many a card has in all.
  let mostLinesForPart: Int
  let mostLines: Int

  /// In pixels.
  static let screen = CardStyle(
    width: 168, padding: 10, nameSize: 13, detailSize: 11, leastHeight: 52, portraitSize: 40, cornerRadius: 7,
    borderWidth: 1, mostLinesForPart: 4, mostLines: .max)

  /// In points. No text is set below 8.
  static func paper(width: Double) -> CardStyle {
    CardStyle(
      width: width, padding: 5, nameSize: 9, detailSize: 8, leastHeight: 32, portraitSize: 24, cornerRadius: 4,
      borderWidth: 0.75, mostLinesForPart: 8, mostLines: 14)
  }

  /// The card with its corner at the origin. `link` is a last line that leads to another page.
  func layOut(_ card: ChartCard, index: Int, link: (text: String, page: Int)? = nil) -> Scene.Card {
    let textStart = padding + (card.portrait == nil ? 0 : portraitSize + padding)
    let textWidth = width - textStart - padding
    let wrapped = card.parts.map { line(for: $0, of: card).wrapped(to: textWidth, mostLines: mostLinesForPart) }
    let all = wrapped.flatMap(\.lines)
    var lines = Array(all.prefix(mostLines))
    if let link {
      lines +=
        Scene.Line(text: link.text, size: detailSize, color: Palette.link).wrapped(to: textWidth, mostLines: 2).lines
    }
    let textHeight = lines.reduce(0) { $0 + $1.height }
    let height = max(leastHeight, max(textHeight, card.portrait == nil ? 0 : portraitSize) + 2 * padding).rounded(.up)

    let isMarked = card.isHighlighted || card.color != nil
    let box = Scene.Box(
      frame: Scene.Frame(width: width, height: height), fill: card.colors.fill,
      border: card.isHighlighted && card.color == nil ? Palette.link : card.colors.border,
      borderWidth: borderWidth * (isMarked ? 2 : 1), cornerRadius: cornerRadius, isDashed: card.look == .vacancy)
    let frame = Scene.Frame(x: textStart, y: (height - textHeight) / 2, width: textWidth, height: textHeight)
    let label = Scene.Label(frame: frame, lines: lines, alignment: card.portrait == nil ? .centre : .left)
    var result = Scene.Card(index: index, source: card, box: box, label: label, link: link?.page)
    if card.portrait != nil {
      result.portraitFrame = Scene.Frame(
        x: padding, y: (height - portraitSize) / 2, width: portraitSize, height: portraitSize)
    }
    if all.count > mostLines || wrapped.contains(where: \.isCut) {
      result.wholeText = card.parts.map(\.text.printable).joined(separator: "\n")
    }
    return result
  }

  private func line(for part: ChartCard.Part, of card: ChartCard) -> Scene.Line {
    switch part.purpose {
    case .name: Scene.Line(text: part.text, size: nameSize, color: card.colors.text, isBold: true)
    case .detail: Scene.Line(text: part.text, size: detailSize, color: "#505b6b")
    case .count: Scene.Line(text: part.text, size: detailSize, color: Palette.link)
    case .fault: Scene.Line(text: part.text, size: detailSize, color: "#b3261e")
    }
  }
}

extension ChartCard {
  /// Its text as a picture wraps it, for the formats that leave the layout to another program.
  var lines: [String] {
    var plain = self
    plain.portrait = nil
    return CardStyle.screen.layOut(plain, index: 0).label.lines.map(\.text)
  }
}

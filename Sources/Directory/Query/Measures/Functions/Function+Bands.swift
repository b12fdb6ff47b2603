extension Function {
  /// `band(X, 1, 3)` gives `<1`, `1–3` or `3+`. A band has its lower edge.
  static let band = Function(name: "band", usage: "band(X, 1, 3, 5)", arity: 2...100) { call in
    let edges = try call.arguments.indices.dropFirst().map(call.constant)
    guard zip(edges, edges.dropFirst()).allSatisfy(<) else {
      throw call.mistake("the edges of the bands must rise", remedy: "Write them from the least: band(X, 1, 3, 5).")
    }
    var bands = try call.values(0, as: .number).map(to: .text) { value in
      Double(edges.partitionPoint { value.less($0) < 0 })
    }
    bands.labels = BandLabels.labels(between: edges)
    return bands
  }
}

/// The names of bands, which sort by their edges wherever they are keys.
enum BandLabels {
  private static let dash: Character = "–"

  static func labels(between edges: [Double]) -> [String] {
    let texts = edges.map(\.plainText)
    return ["<" + texts[0]] + zip(texts, texts.dropFirst()).map { "\($0)\(dash)\($1)" } + [texts[texts.count - 1] + "+"]
  }

  static func lowerEdge(of label: String) -> Double? {
    if label.hasPrefix("<") { return Double(label.dropFirst()).map { _ in -.infinity } }
    if label.hasSuffix("+") { return Double(label.dropLast()) }
    let edges = label.split(separator: dash).map { Double($0) }
    return edges.count == 2 && edges[1] != nil ? edges[0] : nil
  }
}

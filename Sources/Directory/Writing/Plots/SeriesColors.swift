import Synchronization

/// Gives each value of a field one colour, on every page and in every file of a run.
package final class SeriesColors: Sendable {
  /// By field and value, both in lower case.
  private let known = Mutex<[String: [String: String]]>([:])

  /// Yellow is too faint for a line.
  private static let colors =
    Palette.colors.dropLast() + [Palette.text, "#8c6d31", "#7a5cc2", "#8fb03e", "#a6325a", "#1f6f6f"]

  package init() {}

  func color(of value: String, in field: String) -> String {
    guard !value.isEmpty else { return Palette.grey }
    return known.withLock { known in
      let own = known[field.lowercased()] ?? [:]
      let color = own[value.lowercased()] ?? Self.colors[own.count % Self.colors.count]
      known[field.lowercased(), default: [:]][value.lowercased()] = color
      return color
    }
  }
}

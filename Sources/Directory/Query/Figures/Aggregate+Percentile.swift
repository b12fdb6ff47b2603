extension Aggregate {
  /// It lies in line between the two nearest values, as a spreadsheet's `PERCENTILE` does.
  static let percentile = Aggregate(
    name: "percentile", parameters: ["X", "25"],
    method: .own { aggregation in
      let rank = try aggregation.call.constant(1)
      // `percentile(pay, 0.25)` is a spreadsheet's way to ask for the 25th.
      guard rank == 0 || (1...100).contains(rank) else {
        throw aggregation.call.mistake(
          "a percentile is 0, or from 1 to 100", remedy: "For the lower quartile, give 25.")
      }
      return try aggregation.figures(by: .figure { $0.quantile(rank / 100) }, of: try aggregation.amounts())
    }, picksValue: true)
}

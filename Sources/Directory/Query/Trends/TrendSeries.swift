/// One group's figures over all the periods of a trend.
package struct TrendSeries {
  package let keys: [String]
  /// At the opening, and at the close of each period.
  package let headcounts: [Int]
  /// At the close of each period.
  private let closes: [[PivotTable.Value]]
  /// The periods as one, whose turnover is over the mean of all those headcounts.
  package private(set) var summary: Trend.Row

  package init(keys: [String], rows: [Trend.Row], of trend: Trend) {
    self.keys = keys
    let byEnd = Dictionary(rows.map { ($0.to, $0) }) { first, _ in first }
    summary = Trend.Row(from: trend.totals[0].from, to: trend.totals[trend.totals.count - 1].to, keys: keys)
    headcounts = [byEnd[trend.totals[0].to]?.opening ?? 0] + trend.totals.map { byEnd[$0.to]?.closing ?? 0 }
    closes = trend.totals.map { byEnd[$0.to]?.values ?? [] }
    summary.opening = headcounts[0]
    summary.closing = headcounts[headcounts.count - 1]
    for row in rows {
      summary.joined += row.joined
      summary.left += row.left
      summary.movedIn += row.movedIn
      summary.movedOut += row.movedOut
    }
    summary.values = byEnd[summary.to]?.values ?? []
    let wider = trend.widerKeys(than: keys).map {
      TrendSeries(keys: $0, rows: trend.rows(of: $0), of: trend).headcounts
    }
    summary.base = Double((wider ?? headcounts).reduce(0, +)) / Double(headcounts.count)
  }

  package func values(of measure: Int) -> [PivotTable.Value] {
    closes.map { $0.dropFirst(measure).first ?? PivotTable.Value() }
  }

  /// The headcounts, with those of a small group withheld.
  package func headcountValues(below least: Int?) -> [PivotTable.Value] {
    headcounts.map {
      $0 > 0 && $0 < least ?? 0 ? PivotTable.Value(isWithheld: true) : PivotTable.Value(number: Double($0))
    }
  }
}

extension Trend {
  /// Each group's series, in the order of their keys.
  package var series: [TrendSeries] { rowsByGroup.map { TrendSeries(keys: $0[0].keys, rows: $0, of: self) } }

  /// For a group of leavers, the keys of the group that they left from.
  fileprivate func widerKeys(than keys: [String]) -> [String]? {
    let positions = leaverFields?.positions ?? []
    let wider = keys.indices.map { positions.contains($0) ? "" : keys[$0] }
    return wider == keys ? nil : wider
  }

  fileprivate func rows(of keys: [String]) -> [Row] { rowsByGroup.first { $0[0].keys == keys } ?? [] }
}

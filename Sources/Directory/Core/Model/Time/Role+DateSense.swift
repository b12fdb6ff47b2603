extension Role {
  /// What the dates of one of `ofDates` are of.
  package var dateSense: DateSense {
    switch self {
    case .hired, .rehired, .from, .snapshot: .start
    case .left, .contractEnd, .expires, .until: .end
    default: .other
    }
  }
}

/// `part / whole`, or 0 of nothing.
func ratio(_ part: Int, of whole: Int) -> Double { whole == 0 ? 0 : Double(part) / Double(whole) }

extension Int {
  func isMost(of whole: Int) -> Bool { self * 2 > whole }

  func isHalfOrMore(of whole: Int) -> Bool { self * 2 >= whole }
}

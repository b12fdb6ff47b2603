/// `part / whole`, or 0 of nothing.
package func ratio(_ part: Int, of whole: Int) -> Double { whole == 0 ? 0 : Double(part) / Double(whole) }

extension Int {
  package func isMost(of whole: Int) -> Bool { self * 2 > whole }

  package func isHalfOrMore(of whole: Int) -> Bool { self * 2 >= whole }
}

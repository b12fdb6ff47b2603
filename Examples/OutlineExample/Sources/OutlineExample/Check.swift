import Foundation

/// Ends the program with a failure status if a result is not the documented one.
func check<Value: Equatable>(_ result: Value, is documented: Value, line: Int = #line) {
  guard result != documented else { return }
  print("main.swift:\(line): the result is \(result), not \(documented)")
  exit(1)
}

/// A sheet of a workbook, or a table of a web page, as a grid whose lines are the numbers of its rows.
package struct Sheet {
  /// The cells that held a failed formula, such as `#N/A`.
  struct Errors {
    /// Where the first one is, and what it says, which is nothing if it was never worked out.
    let row: Int
    let column: Int
    let text: String
    var count = 1

    var message: String {
      let others = count > 1 ? ", as \(count == 2 ? "is" : "are") \(Wording.count(count - 1, "other error"))" : ""
      let fault = text.isEmpty ? "a formula with no saved value" : "the error \(Wording.quoted(text))"
      let remedy = text.isEmpty ? "; open the workbook in a spreadsheet and save it again" : ""
      return "cell \(Wording.letters(ofColumn: column))\(row) holds \(fault), and is read as empty\(others)\(remedy)"
    }
  }

  package var table: Table
  var errors: Errors?
}

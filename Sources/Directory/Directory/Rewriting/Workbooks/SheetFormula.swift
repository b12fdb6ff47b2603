/// A workbook's formula, taken apart only as far as it takes to find what it refers to.
struct SheetFormula {
  enum Piece {
    /// Operators, functions, numbers and texts.
    case other(String)
    /// `People!B2`. The lead is `People!` as it is written. The sheet's name is in lower case.
    case area(CellArea, lead: String, sheet: String?)
    /// A part of a table, as in `Staff[[#This Row],[Pay]]`.
    case tablePart(table: String, brackets: String)
    /// A defined name, several sheets at once, or a function that works out what it refers to.
    case opaque(String)
  }

  var pieces: [Piece] = []

  private static let opaqueFunctions = ["indirect", "offset", "row"]

  init(_ text: String) {
    var rest = text.unicodeScalars[...]
    while let first = rest.first {
      let whole = rest
      func taken() -> String { String(whole[..<rest.startIndex]) }
      guard first != "\"", first == "'" || first == "[" || Self.isInWord(first) else {
        if first == "\"" { Self.passQuoted(&rest) } else { rest.removeFirst() }
        pieces.append(.other(taken()))
        continue
      }
      Self.passWord(&rest)
      var lead = ""
      if rest.first == "!" {
        rest.removeFirst()
        lead = taken()
        Self.passWord(&rest)
      }
      add(String(taken().dropFirst(lead.count)), after: lead, isCall: rest.first == "(")
    }
  }

  private mutating func add(_ word: String, after lead: String, isCall: Bool) {
    let sheet = lead.isEmpty ? nil : Self.unquoted(String(lead.dropLast())).lowercased()
    if isCall, let colon = word.lastIndex(of: ":") {
      // As in A2:INDEX(…).
      add(String(word[..<colon]), after: lead, isCall: false)
      pieces.append(.opaque(String(word[colon...])))
    } else if isCall {
      pieces.append(Self.opaqueFunctions.contains(word.lowercased()) ? .opaque(lead + word) : .other(lead + word))
    } else if let bracket = word.firstIndex(of: "["), lead.isEmpty {
      pieces.append(.tablePart(table: String(word[..<bracket]), brackets: String(word[bracket...])))
    } else if let area = CellArea(word), sheet?.contains(":") != true {
      pieces.append(.area(area, lead: lead, sheet: sheet))
    } else {
      let isValue = word.first?.isNumber == true || ["TRUE", "FALSE"].contains(word)
      pieces.append(isValue ? .other(lead + word) : .opaque(lead + word))
    }
  }

  var text: String {
    pieces.map { piece in
      switch piece {
      case .other(let text), .opaque(let text): text
      case .area(let area, let lead, _): lead + area.text
      case .tablePart(let table, let brackets): table + brackets
      }
    }.joined()
  }

  func mappingAreas(_ change: (CellArea, _ sheet: String?) throws -> CellArea) rethrows -> SheetFormula {
    var formula = self
    for case (let index, .area(let area, let lead, let sheet)) in pieces.enumerated() {
      formula.pieces[index] = .area(try change(area, sheet), lead: lead, sheet: sheet)
    }
    return formula
  }

  func copied(down rows: Int, across columns: Int = 0) -> SheetFormula {
    mappingAreas { area, _ in area.copied(down: rows, across: columns) }
  }

  private typealias Scalars = Substring.UnicodeScalarView

  private static func isInWord(_ scalar: Unicode.Scalar) -> Bool {
    !scalar.isASCII || UInt8(scalar.value).isLetter || "0123456789$_.:\\".unicodeScalars.contains(scalar)
  }

  /// Inside quotes, a quote is written twice, which reads here as one quoted text after another.
  private static func passQuoted(_ rest: inout Scalars) {
    let quote = rest.removeFirst()
    rest = rest.drop { $0 != quote }.dropFirst()
  }

  /// With what is in its quotes and brackets. In brackets, an apostrophe protects the next character.
  private static func passWord(_ rest: inout Scalars) {
    var depth = 0
    while let next = rest.first, depth > 0 || next == "[" || next == "'" || isInWord(next) {
      if next == "'", depth == 0 {
        passQuoted(&rest)
        continue
      }
      depth += next == "[" ? 1 : next == "]" ? -1 : 0
      rest = rest.dropFirst(next == "'" ? 2 : 1)
    }
  }

  private static func unquoted(_ name: String) -> String {
    name.hasPrefix("'") ? String(name.dropFirst().dropLast()).replacing("''", with: "'") : name
  }
}

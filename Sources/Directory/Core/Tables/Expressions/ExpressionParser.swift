/// Reads what users type to name values: the short forms, and the lists that hold them and ``Formula``s.
///
/// Double quotes protect a name. Inside them a quote is written twice, and `\n` is a line break. A heading that holds an
/// operator needs none, if the parser is told of it: `Age>40=yes`, `Salary+Bonus`.
package struct ExpressionParser {
  /// Whether some text is, as a whole, the name of a field.
  var isField: (String) -> Bool = { _ in false }

  package init(isField: @escaping (String) -> Bool = { _ in false }) { self.isField = isField }

  private typealias Text = Substring.UnicodeScalarView

  /// A heading holds no more operators than this.
  private static let mostOperatorsInHeading = 8

  /// `A`, `A+B` or `A+B|"C+D"`.
  package func value(_ text: String) -> Expression {
    if text.first != "\"", isField(text) { return .field(text) }
    let sums = Self.split(text[...].unicodeScalars, at: "|").map { alternative in
      Self.split(alternative, at: "+").map(Self.name).filter { !$0.isEmpty }.map { Expression.field($0) }
    }
    return .firstOf(sums.filter { !$0.isEmpty }.map(Expression.sum))
  }

  /// `FIELD=VALUE` and the like. It is split at the first operator, unless what is before a later one is a field.
  package func comparison(_ text: String) -> Expression? {
    let scalars = text[...].unicodeScalars
    var readings: [Expression] = []
    var next = scalars.startIndex
    for place in Self.outerPlaces(in: scalars) where place > scalars.startIndex && place >= next {
      let comparator = Comparator.allCases.first { scalars[place...].starts(with: $0.rawValue.unicodeScalars) }
      guard let comparator, readings.count < Self.mostOperatorsInHeading else { continue }
      next = scalars.index(place, offsetBy: comparator.rawValue.count)
      readings.append(
        .comparison(field: Self.name(scalars[..<place]), comparator, value: String(scalars[next...]).tidied))
    }
    return readings.dropFirst().last { isField($0.fields[0]) } ?? readings.first
  }

  /// `NAME=EXPRESSION`, unless the sign is a comparison's or inside brackets.
  package func named(_ text: String) -> (name: String, expression: String)? {
    let scalars = text[...].unicodeScalars
    guard let sign = Self.assigningPlaces(in: scalars).first else { return nil }
    return (Self.name(scalars[..<sign]), String(scalars[sign...].dropFirst()).tidied)
  }

  /// `median:pay`, if it starts with one of these aggregates, and otherwise the long form.
  package func measure(_ text: String, aggregates: [String]) throws -> Formula {
    let parts = text.split(separator: ":", maxSplits: 1).map { String($0).tidied }
    guard parts.count == 2, aggregates.contains(parts[0].lowercased()) else { return try Formula(parsing: text) }
    let field = Self.name(parts[1][...].unicodeScalars)
    return Formula(
      text: "\(parts[0].lowercased()):\(field)", expression: .call(parts[0].lowercased(), [.amounts(field)]))
  }

  /// The items of a list, as they were typed.
  package func items(_ text: String) -> [String] {
    Self.split(text[...].unicodeScalars, at: ",").map { String($0).tidied }.filter { !$0.isEmpty }
  }

  /// `name,site=Location,"Pay, gross"`.
  package func list(_ text: String) -> [(field: String, heading: String?)] {
    if isField(text) { return [(text, nil)] }
    let items = Self.split(text[...].unicodeScalars, at: ",").map { item in
      let sign = Self.assigningPlaces(in: item).first
      return (
        field: Self.name(item[..<(sign ?? item.endIndex)]), heading: sign.map { Self.name(item[$0...].dropFirst()) }
      )
    }
    return items.filter { !$0.field.isEmpty }
  }

  /// A name as a mapping must spell it.
  package static func protecting(_ name: String) -> String {
    let hasSign = name.unicodeScalars.contains { "+|\"\n\r".unicodeScalars.contains($0) }
    let hasOpenBracket = name.count { "([".contains($0) } > name.count { ")]".contains($0) }
    guard hasSign || hasOpenBracket else { return name }
    let escapes: [Unicode.Scalar: String] = ["\"": "\"\"", "\\": "\\\\", "\n": "\\n", "\r": "\\r"]
    return "\"" + name.unicodeScalars.map { escapes[$0] ?? String($0) }.joined() + "\""
  }

  /// The places outside quotes and brackets. Brackets that do not pair, as in `Pay (gross`, are only text.
  private static func outerPlaces(in text: Text) -> [Text.Index] {
    var isQuoted = false
    var places: [Text.Index] = []
    // For each open bracket, how many places came before it.
    var openings: [Int] = []
    for place in text.indices {
      if text[place] == "\"" { isQuoted.toggle() }
      guard !isQuoted else { continue }
      if text[place] == "(" || text[place] == "[" { openings.append(places.count) }
      places.append(place)
      if text[place] == ")" || text[place] == "]", let count = openings.popLast() { places.removeSubrange(count...) }
    }
    return places
  }

  /// Those of each `=` that is no part of `<=`, `>=` or `!=`.
  private static func assigningPlaces(in text: Text) -> [Text.Index] {
    outerPlaces(in: text).filter { text[$0] == "=" && !"<>!".unicodeScalars.contains(text[..<$0].last ?? " ") }
  }

  private static func split(_ text: Text, at separator: Unicode.Scalar) -> [Text] {
    let ends = outerPlaces(in: text).filter { text[$0] == separator }
    return zip([text.startIndex] + ends.map(text.index(after:)), ends + [text.endIndex]).map { text[$0..<$1] }
  }

  /// Without its quotes, unless they are inside an expression's brackets: `if(site="Lyon",1,0)`.
  private static func name(_ text: Text) -> String {
    if text.prefix(while: { $0 != "\"" }).contains(where: { $0 == "(" || $0 == "[" }) { return String(text).tidied }
    var name = ""
    var isQuoted = false
    var rest = text
    while let character = rest.popFirst() {
      switch character {
      case "\"" where isQuoted && rest.first == "\"", "\\" where isQuoted && rest.first == "\\":
        name.unicodeScalars.append(rest.removeFirst())
      case "\\" where isQuoted && (rest.first == "n" || rest.first == "r"):
        name += rest.removeFirst() == "n" ? "\n" : "\r"
      case "\"": isQuoted.toggle()
      default: name.unicodeScalars.append(character)
      }
    }
    return name.tidied
  }
}

/// Reads what users type to name values.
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
      Self.split(alternative, at: "+").map(Self.name).filter { !$0.isEmpty }.map(Expression.field)
    }
    return .firstOf(sums.filter { !$0.isEmpty }.map(Expression.sum))
  }

  /// `FIELD=VALUE` and the like. It is split at the first operator, unless what is before a later one is a field.
  package func comparison(_ text: String) -> Expression? {
    let scalars = text[...].unicodeScalars
    var readings: [Expression] = []
    var next = scalars.startIndex
    for place in Self.unquotedPlaces(in: scalars) where place > scalars.startIndex && place >= next {
      let comparator = Comparator.allCases.first { scalars[place...].starts(with: $0.rawValue.unicodeScalars) }
      guard let comparator, readings.count < Self.mostOperatorsInHeading else { continue }
      next = scalars.index(place, offsetBy: comparator.rawValue.count)
      readings.append(
        .comparison(field: Self.name(scalars[..<place]), comparator, value: String(scalars[next...]).tidied))
    }
    return readings.dropFirst().last { isField($0.fields[0]) } ?? readings.first
  }

  /// `people` or `median:pay`. The field is kept as it was typed, since it may be a sum.
  package func aggregate(_ text: String) -> Expression {
    let parts = text.split(separator: ":", maxSplits: 1).map { String($0).tidied }
    return .aggregate(parts.first?.lowercased() ?? "", field: parts.dropFirst().first)
  }

  /// `name,site=Location,"Pay, gross"`.
  package func list(_ text: String) -> [(field: String, heading: String?)] {
    if isField(text) { return [(text, nil)] }
    let items = Self.split(text[...].unicodeScalars, at: ",").map { item in
      let parts = Self.split(item, at: "=")
      return (field: Self.name(parts[0]), heading: parts.count > 1 ? Self.name(item[parts[1].startIndex...]) : nil)
    }
    return items.filter { !$0.field.isEmpty }
  }

  /// A name as a mapping must spell it.
  package static func protecting(_ name: String) -> String {
    guard name.unicodeScalars.contains(where: { "+|\"\n\r".unicodeScalars.contains($0) }) else { return name }
    let escapes: [Unicode.Scalar: String] = ["\"": "\"\"", "\\": "\\\\", "\n": "\\n", "\r": "\\r"]
    return "\"" + name.unicodeScalars.map { escapes[$0] ?? String($0) }.joined() + "\""
  }

  private static func unquotedPlaces(in text: Text) -> [Text.Index] {
    var isQuoted = false
    return text.indices.filter { place in
      if text[place] == "\"" { isQuoted.toggle() }
      return !isQuoted
    }
  }

  private static func split(_ text: Text, at separator: Unicode.Scalar) -> [Text] {
    let ends = unquotedPlaces(in: text).filter { text[$0] == separator }
    return zip([text.startIndex] + ends.map(text.index(after:)), ends + [text.endIndex]).map { text[$0..<$1] }
  }

  /// Without its quotes.
  private static func name(_ text: Text) -> String {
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

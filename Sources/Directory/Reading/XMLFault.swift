/// Words libxml2's errors for people who did not write the file. The numbers are its `xmlParserErrors`.
enum XMLFault {
  static let unknownEntityWarning: Int32 = 27

  static func declaration(line: Int) -> DirectoryError {
    DirectoryError(
      .unsupported, "the DOCTYPE declares an entity or a default value, and those are never loaded",
      remedy: "Write the values out in full, and remove the DOCTYPE.", line: line)
  }

  static func explain(code: Int32, message: String, inside element: String?, line: Int) -> DirectoryError {
    // libxml2 has limits of its own, a little past ours, on one attribute, name or CDATA section.
    if ["Huge input", "too long", "too big"].contains(where: { text in
      message.withBytes { message in text.withBytes { message.find($0) != nil } }
    }) {
      return Limit.fieldSize.exceeded(line: line)
    }
    let ampersand = "Write an ampersand as &amp;, and any other character as itself."
    let (cause, remedy): (String, String) =
      switch code {
      case 23, 6...8: ("an & here starts no entity", ampersand)
      case 68 where message.hasPrefix("xmlParseEntityRef"): ("an & here starts no entity", ampersand)
      case 26, unknownEntityWarning: ("an entity here is not one of XML's own five", ampersand)
      case 38, 68: ("a < or a name here is out of place", "Write a less-than sign as &lt;, and check the tag's quotes.")
      case 76: ("this end tag does not match <\(element ?? "")>", "Close every element, innermost first.")
      case 5:
        ("there is more after the end of the document", "Keep one document in each file; several files can be given.")
      case 9: ("there is a control character here, which XML forbids", "Remove it, or export the file again.")
      case 39...41, 65:
        ("an attribute here is malformed", "Write it as name=\"value\", and a quote inside it as &quot;.")
      case 42: ("an attribute is given twice in one tag", "Remove one of the two.")
      default: ("this is not well-formed XML (\(message.tidied))", "Correct this line, or export the file again.")
      }
    return DirectoryError(.malformed, cause, remedy: remedy, line: line)
  }
}

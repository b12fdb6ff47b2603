import CLibXML2

/// Words libxml2's errors for people who did not write the file.
enum XMLFault {
  static let unknownEntityWarning = Int32(XML_WAR_UNDECLARED_ENTITY.rawValue)

  static var noMemory: DirectoryError {
    DirectoryError(.limit, "there is no memory to parse XML", remedy: "Free some memory.")
  }

  static func declaration(line: Int) -> DirectoryError {
    DirectoryError(
      .unsupported, "the DOCTYPE declares an entity or a default value, and those are never loaded",
      remedy: "Write the values out in full, and remove the DOCTYPE.", line: line)
  }

  static func isBareAmpersand(code: Int32, message: String) -> Bool {
    let codes = [
      XML_ERR_ENTITYREF_SEMICOL_MISSING, XML_ERR_INVALID_HEX_CHARREF, XML_ERR_INVALID_DEC_CHARREF,
      XML_ERR_INVALID_CHARREF,
    ]
    return codes.contains { $0.rawValue == code } || message.hasPrefix("xmlParseEntityRef: no name")
  }

  static func explain(code: Int32, message: String, inside element: String?, line: Int) -> DirectoryError {
    // libxml2 has limits of its own, a little past ours, on one attribute, name or CDATA section.
    let limitWords: [StaticString] = ["Huge input", "too long", "too big"]
    let isPastLimit = message.withBytes { text in limitWords.contains { text.find(Bytes($0)) != nil } }
    if isPastLimit { return Limit.fieldSize.exceeded(line: line) }

    func fault(_ cause: String, _ remedy: Phrase) -> DirectoryError {
      DirectoryError(.malformed, cause, remedy: remedy, line: line)
    }
    let ampersand: Phrase = "Write an ampersand as &amp;, and any other character as itself."
    if isBareAmpersand(code: code, message: message) { return fault("an & here starts no entity", ampersand) }
    switch xmlParserErrors(rawValue: .init(truncatingIfNeeded: code)) {
    case XML_ERR_UNDECLARED_ENTITY, XML_WAR_UNDECLARED_ENTITY:
      return fault("an entity here is not one of XML's own five", ampersand)
    case XML_ERR_LT_IN_ATTRIBUTE, XML_ERR_NAME_REQUIRED:
      return fault("a < or a name here is out of place", "Write a less-than sign as &lt;, and check the tag's quotes.")
    case XML_ERR_TAG_NAME_MISMATCH:
      return fault("this end tag does not match <\(element ?? "")>", "Close every element, innermost first.")
    case XML_ERR_DOCUMENT_END:
      return fault(
        "there is more after the end of the document", "Keep one document in each file; several files can be given.")
    case XML_ERR_INVALID_CHAR:
      return fault("there is a control character here, which XML forbids", "Remove it, or export the file again.")
    case XML_ERR_ATTRIBUTE_NOT_STARTED, XML_ERR_ATTRIBUTE_NOT_FINISHED, XML_ERR_ATTRIBUTE_WITHOUT_VALUE,
      XML_ERR_SPACE_REQUIRED:
      return fault("an attribute here is malformed", "Write it as name=\"value\", and a quote inside it as &quot;.")
    case XML_ERR_ATTRIBUTE_REDEFINED: return fault("an attribute is given twice in one tag", "Remove one of the two.")
    default:
      return fault("this is not well-formed XML (\(message.tidied))", "Correct this line, or export the file again.")
    }
  }
}

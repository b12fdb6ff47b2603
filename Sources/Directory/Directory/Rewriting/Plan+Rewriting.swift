import Platform

extension Plan {
  /// The user's own file with the plan carried out. In CSV and TSV, every byte that no step touches stays as it was. An
  /// xlsx workbook keeps its styles, formulas and other sheets. A native file stays native, and keeps the keys and elements that orgdir does not know.
  ///
  /// - Throws: ``DirectoryError``, if a step does not fit, the file is of another sort, or the result would not be read
  ///   as the planned directory.
  public func rewrite(_ input: Input, mapping: Mapping = Mapping()) throws -> [UInt8] {
    try rewriting(input, mapping: mapping).bytes
  }

  package func rewriting(_ input: Input, mapping: Mapping) throws -> (bytes: [UInt8], notes: [String]) {
    try DirectoryError.naming(input.name) {
      let file = try input.read()
      let archive = Container(of: file.bytes) == .zip ? try ZipArchive(file) : nil
      guard Container(of: file.bytes) == nil || archive?.contains("[Content_Types].xml") == true else {
        throw Self.refusal(Self.otherSorts)
      }
      let source = Input.bytes(Array(file.bytes), name: input.name)
      let old = try Organization(reading: [source], mapping: mapping).everyone()
      // The earlier spell of a rehire has no days of its own, and stays as it is.
      let periods = old.store.people.periods + old.store.departments.periods
      guard periods.allSatisfy({ $0.from == nil && $0.until == nil }) else {
        throw Self.refusal("it has dated rows, and a plan is for one day, so its result has no history")
      }
      let planned = try old.applying(self)
      let workbook = try archive.map { try WorkbookPatch($0, from: old, to: planned) }
      let result = try workbook?.bytes() ?? Self.text(of: input, in: file, from: old, to: planned, mapping: mapping)

      guard let again = try? Organization(reading: [.bytes(result, name: input.name)], mapping: mapping) else {
        throw Self.refusal("the result could not be read again")
      }
      let check = ReadBack(planned, read: again.wholeStore, unchecked: workbook?.uncheckedColumns ?? [])
      guard let difference = check.firstDifference else { return (result, workbook?.notes ?? []) }
      guard again.columns == old.columns else {
        throw DirectoryError(
          .unsupported, "the result's columns would be taken for other roles than they have now",
          remedy: "Fix the roles in a mapping, as \(.interpretation) writes it, and use it for both files.")
      }
      throw Self.refusal("its layout cannot hold the plan: \(difference)")
    }
  }

  private static func text(
    of input: Input, in file: ByteBuffer, from old: Organization, to planned: Organization, mapping: Mapping
  ) throws -> [UInt8] {
    let bytes = Array(file.bytes)
    let options = mapping.forFiles([input.name]).readingOptions
    let encoding = try Encoding(converting: file, requested: options.encoding)
    let syntax = try Syntax(of: file.bytes.withoutByteOrderMark, ending: input.ending, separator: options.separator)
    return try patching(bytes, in: encoding.name) { text in
      switch syntax {
      case .separated(let separator): try CSVLayout(of: text, separator: separator).patched(from: old, to: planned)
      case .json: try NativePatch(from: old, to: planned, format: .json).patched(text)
      case .xml: try NativePatch(from: old, to: planned, format: .xml).patched(text)
      default: throw refusal(otherSorts)
      }
    }
  }

  /// Has `patch` change the text as UTF-8, and gives it back in its own encoding.
  private static func patching(_ bytes: [UInt8], in encoding: String, _ patch: ([UInt8]) throws -> [UInt8]) throws
    -> [UInt8]
  {
    guard encoding != "UTF-8" else { return try patch(bytes) }
    func converted(_ text: [UInt8], from: String, to: String) -> [UInt8]? {
      var result: [UInt8] = []
      guard let transcoder = Transcoder(from: from, to: to) else { return nil }
      return text.withUnsafeBytes { transcoder.convert($0) { result += $0 } } == nil ? result : nil
    }
    guard let text = converted(bytes, from: encoding, to: "UTF-8"),
      converted(text, from: "UTF-8", to: encoding) == bytes
    else {
      throw refusal("its text cannot be written back in \(encoding) byte for byte")
    }
    guard let result = converted(try patch(text), from: "UTF-8", to: encoding) else {
      throw refusal("it is in \(encoding), which lacks some of the plan's characters")
    }
    return result
  }

  static let otherSorts = "only CSV, TSV, xlsx and orgdir's own XML and JSON are written back"

  /// - Parameter first: What the user can do to the file, so that it can be written back.
  static func refusal(_ cause: String, first: String? = nil) -> DirectoryError {
    DirectoryError(
      .unsupported, cause,
      remedy:
        "\(first.map { $0 + " Or write" } ?? "Write") the planned directory as a new file, with \(.plannedConversion)."
    )
  }
}

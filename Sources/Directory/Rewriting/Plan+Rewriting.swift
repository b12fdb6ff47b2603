extension Plan {
  /// The user's own file with the plan carried out. In CSV and TSV, every byte that no step touches stays as it was. A
  /// native file stays native.
  ///
  /// - Throws: ``DirectoryError``, if a step does not fit, the file is of another sort, or the result would not be read
  ///   as the planned directory.
  public func rewrite(_ input: Input, mapping: Mapping = Mapping()) throws -> [UInt8] {
    try DirectoryError.naming(input.name) {
      let file = try input.read()
      let bytes = Array(file.bytes)
      let source = Input.bytes(bytes, name: input.name)
      let old = try Organization(reading: [source], mapping: mapping)
      let options = mapping.forFiles([input.name]).readingOptions
      let isPacked = Inflater.isGzip(file.bytes) || ZipArchive.recognises(file.bytes)
      guard !isPacked else { throw Self.refusal(Self.otherSorts) }
      let encoding = try Encoding(converting: file, requested: options.encoding)
      let syntax = try Syntax(of: file.bytes.withoutByteOrderMark, separator: options.separator)
      guard !old.form.hasDatedRows else {
        throw Self.refusal("it has dated rows, and a plan is for one day, so its result has no history")
      }

      let planned = try old.applying(self)
      let result: [UInt8]
      if case .separated(let separator) = syntax {
        result = try TablePatch(from: old, to: planned, separator: separator).apply(to: bytes, encoding: encoding.name)
      } else if old.form.isNative {
        var conversion = ExportOptions()
        conversion.isConversion = true
        result = try planned.listing().exported(as: syntax == .json ? .json : .xml, options: conversion)
      } else {
        throw Self.refusal(Self.otherSorts)
      }
      guard let again = try? Organization(reading: [.bytes(result, name: input.name)], mapping: mapping) else {
        throw Self.refusal("the result could not be read again")
      }
      if let difference = ReadBack(planned: planned.store, read: again.store).firstDifference {
        guard again.columns == old.columns else {
          throw DirectoryError(
            .unsupported, "the result's columns would be taken for other roles than they have now",
            remedy: "Fix the roles in a mapping, as `orgdir inspect` writes it, and use it for both files.")
        }
        throw Self.refusal("its layout cannot hold the plan: \(difference)")
      }
      return result
    }
  }

  private static let otherSorts = "only CSV, TSV and orgdir's own XML and JSON are written back"

  static func refusal(_ cause: String) -> DirectoryError {
    DirectoryError(
      .unsupported, cause,
      remedy: "Write the planned directory as a new file, with `orgdir export --plan PLAN --fields all -o NEW`."
    )
  }
}

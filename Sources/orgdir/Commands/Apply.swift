import Directory
import Platform

extension Command {
  static let apply = Command(
    name: "apply", summary: "Write a file again, with a plan carried out", operands: ["PLAN"],
    details: """
      In CSV and TSV, every byte that no step touches stays as it was. An xlsx workbook keeps its styles, formulas and other sheets. A native file keeps the keys that orgdir \
      does not know. For any other, use convert --plan. The result is read back, and refused \
      unless it is the planned directory.
      """,
    examples: [("orgdir apply spring.plan org.csv -o new.csv", "A file to load back into the HR system")]
  ) { session in
    let inputs = try session.inputs()
    try session.checkFlags(against: inputs)
    guard inputs.count == 1, try inputs[0].expanded().map(\.name) == [inputs[0].name], !session.arguments.has(.join)
    else {
      throw UsageError("apply writes one file back", "For several, use `orgdir convert --plan PLAN -o NEW`.")
    }
    guard inputs[0].sheet == nil else {
      throw UsageError(
        "apply writes a whole workbook back", "Name the file alone, and its sheet in --map people=SHEET.")
    }
    guard try session.arguments.rank == nil else {
      throw UsageError(
        "apply reads its result back, and that may rank its readings otherwise",
        "Keep the reading first, with `orgdir inspect --reading N --save`.")
    }
    try session.refuseMisnamedFiles(inputs[0])
    if session.arguments.has(.strict) { _ = try session.load() }
    let (bytes, notes) = try session.plan.rewriting(inputs[0], mapping: session.settings.mapping)
    if session.outputPath == nil, File.standardOutput.isTerminal, bytes.starts(with: "PK\u{3}".utf8) {
      throw UsageError("a workbook cannot be shown in a terminal", "Write it to a file: -o FILE.xlsx")
    }
    try session.deliver { sink in
      try bytes.withUnsafeBytes(sink)
      return notes
    }
    return .done
  }
}

extension Session {
  private static let rewrittenEndings = ["csv", "tsv", "xlsx", "xml", "json"]

  /// The result is in the input's own format, so an ending that promises another would mislead.
  fileprivate func refuseMisnamedFiles(_ input: Input) throws {
    let own = Self.ending(of: input.name)
    guard own != "plan" else { throw UsageError("the plan comes before the file", "Usage: \(arguments.command.usage)") }
    guard let ending = outputPath.flatMap(Self.ending(of:)), ending != own, Self.namesFormat(ending) else { return }
    let isFormatUnknown = own.map(Self.namesFormat) != true
    if isFormatUnknown, Self.rewrittenEndings.contains(ending) { return }
    throw UsageError(
      "apply keeps the format of \(input.name), and writes no .\(ending) file",
      "Keep its ending, or use `orgdir convert --plan PLAN -o NEW`.")
  }

  private static func namesFormat(_ ending: String) -> Bool {
    ending != "txt" && (foreignEndings.contains(ending) || ExportFormat(ending: ending) != nil)
  }
}

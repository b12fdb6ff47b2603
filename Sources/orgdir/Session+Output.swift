import Directory
import Platform

extension Session {
  /// Sends what `write` makes to standard output or to the `-o` file, and then says these notes and its own. Some
  /// formats say inside whom of the organisation they are about.
  func emit(about organization: Organization? = nil, notes: [String] = [], _ write: (Output) throws -> Void) throws {
    try deliver { sink in
      try Output.send(to: sink) { output in
        output.notes = notes
        output.basis = organization?.basis.statement(isOfPart: !selection.isWhole)
        try write(output)
      }
    }
  }

  /// Sends a report in the session's format, and then says its notes and these.
  func emit(_ report: Report, about organization: Organization? = nil, notes: [String] = []) throws {
    try emit(about: organization, notes: report.notes + notes) {
      try report.write(as: exportFormat, options: options, to: $0)
    }
  }

  /// Sends the answer to a question as a report, or as charts if the format is one of those.
  func emit(_ report: Report, orPages pages: (SeriesColors) -> [ReportPage], about organization: Organization?) throws {
    guard ReportPack.chartFormats.contains(exportFormat) else { return try emit(report, about: organization) }
    let hasSmallNumbers = arguments.has(.minimumGroup) || !selection.isWhole
    let basis = organization.map { $0.basis.statement(isOfPart: hasSmallNumbers) ?? "As of \($0.basis.day)" }
    let pack = ReportPack(
      pages(SeriesColors()), title: options.title, basis: basis ?? settings.reckoning.rates?.statement)
    try emit(notes: report.notes) { try pack.write(as: exportFormat, options: options, to: $0) }
  }

  /// Sends a listing in the session's format.
  func emit(_ listing: Listing) throws {
    if selection.filtersRows, !listing.contains(where: \.isMatch) {
      let flag = selection.conditions.isEmpty ? "--only" : "--where"
      Messages.note(listing.isEmpty ? "nothing passes \(flag)" : "all that passes \(flag) is below --level")
    }
    try deliver { try listing.write(as: exportFormat, options: options, to: $0) }
  }

  /// Replaces a file that is none of the sources, and returns the notes of what filled it.
  func write(
    to path: String, from sources: [FileStatus], makingFolders: Bool = false, _ fill: (Output.Sink) throws -> [String]
  ) throws -> [String] {
    Progress.report("Writing \(path)")
    var notes: [String] = []
    do {
      if makingFolders { try File.makeFolders(above: path) }
      // A link may lead somewhere only now that the folders are there.
      try refuseToOverwrite([path], sources: sources)
      try File.replace(path, madeFrom: sources) { file in notes = try fill { try file.write($0) } }
    } catch let failure as SystemFailure {
      throw DirectoryError(
        .unreadable, "cannot be written: \(failure)",
        remedy: "Check the folder and the free space. Any file of that name is unchanged.", file: path)
    }
    return notes
  }

  /// Gives `write` the way to standard output or to the `-o` file, and then says the notes that it returns.
  func deliver(_ write: (Output.Sink) throws -> [String]) throws {
    let notes: [String]
    if let path = outputPath {
      notes = try self.write(to: path, from: try sources(), write)
    } else {
      let isTableOnTerminal =
        File.standardOutput.isTerminal
        && (arguments.command.name == Command.apply.name || [.csv, .tsv, .levels].contains(exportFormat))
      notes = try write { piece in
        Progress.clear()
        guard isTableOnTerminal else { return try File.standardOutput.write(piece) }
        try File.standardOutput.write(Self.printableTable(piece))
      }
    }
    Progress.clear()
    notes.forEach(Messages.note)
  }

  /// CSV keeps values exactly, which a terminal must not be trusted with. Only line breaks and tabs stay.
  private static func printableTable(_ bytes: UnsafeRawBufferPointer) -> String {
    let lines = bytes.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false).map { line in
      let cells = line.split(separator: UInt8(ascii: "\t"), omittingEmptySubsequences: false)
      return cells.map { String(decoding: $0, as: UTF8.self).printable }.joined(separator: "\t")
    }
    return lines.joined(separator: "\n")
  }
}

extension ExportFormat {
  init?(ending: String) {
    guard let format = Self.all.first(where: { $0.fileExtensions.contains(ending) }) else { return nil }
    self = format
  }

  /// The names of all formats, with this one first as the default.
  var namesAsDefault: [String] { [name] + Self.all.filter { $0 != self }.map(\.name) }
}

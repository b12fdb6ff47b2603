/// Why input could not be used or a question could not be answered: where, the cause, and what to do about it.
public struct DirectoryError: Error, Hashable, Sendable, CustomStringConvertible {
  /// The sort of failure. Later versions may add more.
  public struct Code: Hashable, Sendable {
    /// A short name, such as `malformed`.
    public let rawValue: String

    /// The file could not be opened or read.
    public static let unreadable = Code(rawValue: "unreadable")
    /// The file is empty, cut off, or breaks the rules of its syntax or encoding.
    public static let malformed = Code(rawValue: "malformed")
    /// The file is of a type or version that is not read.
    public static let unsupported = Code(rawValue: "unsupported")
    /// The file was read, but no directory was recognised in it, or the mapping does not fit it.
    public static let notUnderstood = Code(rawValue: "not-understood")
    /// The input or output is past a documented limit.
    public static let limit = Code(rawValue: "limit")
    /// A node, field or other part of a request names nothing, or several things.
    public static let invalidRequest = Code(rawValue: "invalid-request")
  }

  /// The sort of failure.
  public let code: Code
  /// What is wrong.
  public let cause: String
  /// What to do about it. It may have several lines.
  public var remedy: String { advice.libraryText }
  package let advice: Phrase
  /// The name of the input, where one is at fault.
  public package(set) var file: String?
  /// The line, from 1, where one is at fault.
  public package(set) var line: Int?

  @inline(never)
  package init(_ code: Code, _ cause: String, remedy: Phrase, file: String? = nil, line: Int? = nil) {
    self.code = code
    self.cause = cause
    advice = remedy
    self.file = file
    self.line = line
  }

  /// `file:line: cause`, and the remedy below it.
  public var description: String { text(naming: \.libraryName) }

  package func text(naming name: (Control) -> String) -> String {
    let remedy = advice.text(naming: name)
    guard let file else { return "\(cause)\n\(remedy)" }
    let place = line.map { "\(file):\($0)" } ?? file
    return "\(place): \(cause)\n\(remedy)"
  }

  /// Runs `work`, and names the file in any error that does not name one yet.
  package static func naming<Result>(_ file: String, _ work: () throws -> Result) throws -> Result {
    do {
      return try work()
    } catch var error as DirectoryError {
      error.file = error.file ?? file
      throw error
    }
  }

  package static func damaged(_ part: String) -> DirectoryError {
    DirectoryError(.malformed, "the \(part) is damaged", remedy: "Export or download the file again.")
  }

  package static func cutOff(inside part: String, line: Int?) -> DirectoryError {
    DirectoryError(
      .malformed, "the file is cut off: it ends inside \(part)",
      remedy: "Export or download it again, and check that it finishes.", line: line)
  }
}

/// A command line that cannot be run.
struct UsageError: Error, CustomStringConvertible {
  let description: String

  @inline(never) init(_ problem: String, _ remedy: String) { description = "\(problem)\n\(remedy)" }
}

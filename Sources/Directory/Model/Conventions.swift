/// What is needed to read a directory's fields, beyond their text.
struct Conventions: Sendable {
  /// For each source, how a mapping says that it writes numbers and dates.
  var habits: [Habits] = []
  /// Further names for fields, by match key.
  var aliases: [String: String] = [:]
  /// What the words for yes and no mean, in lower case.
  var flags: [String: Bool] = [:]
  /// The day that the directory is seen on, if that is not today.
  var day: Day?
}

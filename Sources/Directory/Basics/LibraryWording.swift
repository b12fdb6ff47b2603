/// Remedies are written for the command. This says them to a program, which has a mapping and a selection but no flags.
enum LibraryWording {
  /// A longer phrase comes before any that it starts with.
  private static let terms = [
    ("`orgdir convert --plan PLAN -o NEW`", "Organization.applying(_:) and Listing.write(as:)"),
    ("`orgdir check --format jsonl`", "the orgdir command"), ("`orgdir find`", "Selection.query"),
    ("`orgdir inspect`", "Organization.interpretation"), ("--map ", "the mapping key "),
    ("--no-header", "the mapping key header=none"), ("--encoding", "the mapping key encoding"),
    ("--where department=NAME", "a condition on department"), ("--where", "Selection.conditions"),
    ("--root", "Selection.root"), ("pass --everyone", "ask Organization.everyone()"),
    ("--level", "Selection.level"), ("--format ", "the format "), (" or --each", ""), ("--sum ", ""),
  ]

  static func translating(_ remedy: String) -> String {
    terms.reduce(remedy) { $0.split(separator: $1.0, omittingEmptySubsequences: false).joined(separator: $1.1) }
  }
}

/// A directory while it can still change. Imports, other days, plans and records in memory each make one, and a
/// ``Store`` freezes it.
struct Draft: Sendable {
  final class Identity: Sendable {}

  var text: FrozenText
  var sources: [SourceLocation]
  var tables: ByKind<NodeTable>
  var links: Links
  var log: LinkLog
  var conventions: Conventions
  /// What each person's record stands for, whatever the day.
  var posts: [PostStatus] = []
  var workforce = Workforce()
  /// It is shared by the stores that number the same nodes, on whatever day.
  let identity = Identity()

  /// The roots of each hierarchy that are roots only because of a fault.
  var marks: [Hierarchy: [Int32: ProblemName]] {
    var marks: [Hierarchy: [Int32: ProblemName]] = [:]
    let rooting: [ProblemName] = [.missingParent, .ambiguousParent, .cycle, .selfParent]
    for finding in log.findings where finding.severity == .error && rooting.contains(finding.name) {
      let hierarchy = finding.relation.hierarchy
      if links[hierarchy][Int(finding.node)] < 0 { marks[hierarchy, default: [:]][finding.node] = finding.name }
    }
    return marks
  }
}

/// A directory while it can still change. Imports, other days, plans and records in memory each make one, and a
/// ``Store`` freezes it.
package struct Draft: Sendable {
  final class Identity: Sendable {}

  package var text: FrozenText
  package var sources: [SourceLocation]
  package var tables: ByKind<NodeTable>
  package var links: Links
  package var log: LinkLog
  package var conventions: Conventions
  /// What each person's record stands for, whatever the day.
  package var posts: [PostStatus] = []
  package var workforce = Workforce()
  /// It is shared by the stores that number the same nodes, on whatever day.
  let identity = Identity()

  package init(
    text: FrozenText, sources: [SourceLocation], tables: ByKind<NodeTable>, links: Links, log: LinkLog,
    conventions: Conventions, posts: [PostStatus] = [], workforce: Workforce = Workforce()
  ) {
    self.text = text
    self.sources = sources
    self.tables = tables
    self.links = links
    self.log = log
    self.conventions = conventions
    self.posts = posts
    self.workforce = workforce
  }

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

/// Which of someone's posts put them in a group. A field with a value for each of as many posts counts only for those,
/// so the teacher who also coaches costs Science one salary, and Sport the other.
struct PostShare: Equatable {
  private var postCount: UInt8 = 0
  private var posts: UInt16 = 0

  static let whole = PostShare()

  private init() {}

  /// `isIn` has a flag for each post.
  init(_ isIn: [Bool]) {
    guard (2...UInt16.bitWidth).contains(isIn.count) else { return }
    postCount = UInt8(isIn.count)
    for post in isIn.indices where isIn[post] { posts |= 1 << post }
  }

  func holds(_ post: Int, of count: Int) -> Bool { count != postCount || posts & 1 << post != 0 }

  func intersection(_ other: PostShare) -> PostShare {
    var result = self == .whole ? other : self
    if postCount == other.postCount { result.posts &= other.posts }
    return result
  }

  func union(_ other: PostShare) -> PostShare {
    var result = self
    result.posts |= other.posts
    return postCount == other.postCount ? result : .whole
  }
}

extension Arrangement {
  /// Someone in several departments has a row in each, for the post that they hold there.
  func share(ofRow row: Int) -> PostShare {
    guard !view.repeatedPeople.isEmpty, view.repeatedPeople.contains(forest.items[row]) else { return .whole }
    return PostShare(store.targets(node(row), .department).map { $0 == parentNode(row) })
  }
}

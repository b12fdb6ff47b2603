/// Which of someone's posts put them in a group. A field with a value for each of as many posts counts only for those,
/// so the teacher who also coaches costs Science one salary, and Sport the other.
struct PostShare: Equatable {
  /// A bit for each post, below one more that marks how many there are.
  private var bits: UInt64 = 1

  static let whole = PostShare()
  static let mostPosts = UInt64.bitWidth - 1

  private init() {}

  /// `isIn` has a flag for each post.
  init(_ isIn: [Bool]) {
    guard (2...Self.mostPosts).contains(isIn.count) else { return }
    bits = 1 << isIn.count
    for post in isIn.indices where isIn[post] { bits |= 1 << post }
  }

  private var postCount: Int { Self.mostPosts - bits.leadingZeroBitCount }

  func holds(_ post: Int, of count: Int) -> Bool { count != postCount || bits & 1 << post != 0 }

  func intersection(_ other: PostShare) -> PostShare {
    var result = self == .whole ? other : self
    if postCount == other.postCount { result.bits &= other.bits }
    return result
  }

  func union(_ other: PostShare) -> PostShare {
    var result = self
    result.bits |= other.bits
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

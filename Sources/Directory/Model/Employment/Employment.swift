/// Where a person stands with the organisation on a day.
public enum Employment: String, Codable, Sendable {
  /// Started, and not past the last day. That includes someone serving notice.
  case working
  /// Employed and away: on parental, sick or garden leave, a sabbatical or a furlough.
  case leave
  /// Yet to start.
  case starting
  /// Past the last day, or marked as gone.
  case left

  /// Whether the person works here, and so is shown and counted unless everyone is asked for.
  public var isEmployed: Bool { self == .working || self == .leave }
}

/// What a person's record stands for on a day, in one byte.
struct PostStatus: OptionSet, Sendable {
  let rawValue: UInt8

  static var vacant: PostStatus { PostStatus(rawValue: 1) }
  static var eliminated: PostStatus { PostStatus(rawValue: 2) }
  static var assistant: PostStatus { PostStatus(rawValue: 4) }
  static var contingent: PostStatus { PostStatus(rawValue: 8) }
  static var onLeave: PostStatus { PostStatus(rawValue: 16) }
  static var starting: PostStatus { PostStatus(rawValue: 32) }
  static var left: PostStatus { PostStatus(rawValue: 64) }

  /// Whether it is somebody, and no empty post.
  var isPerson: Bool { isDisjoint(with: [.vacant, .eliminated]) }

  var employment: Employment {
    get {
      if contains(.left) { return .left }
      if contains(.starting) { return .starting }
      return contains(.onLeave) ? .leave : .working
    }
    set {
      subtract([.onLeave, .starting, .left])
      switch newValue {
      case .working: break
      case .leave: insert(.onLeave)
      case .starting: insert(.starting)
      case .left: insert(.left)
      }
    }
  }

  /// The word that marks someone who is shown and does not work here. Leave is private, and has none.
  var mark: String? {
    if contains(.left) { return "inactive" }
    return contains(.starting) ? "starting" : nil
  }
}

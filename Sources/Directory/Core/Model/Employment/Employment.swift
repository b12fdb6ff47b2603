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
  @inlinable public var isEmployed: Bool {
    switch self {
    case .working, .leave: true
    case .starting, .left: false
    }
  }
}

/// What a person's record stands for on a day, in one byte.
@usableFromInline package struct PostStatus: OptionSet, Sendable, BitwiseCopyable {
  @usableFromInline package let rawValue: UInt8

  @inlinable package init(rawValue: UInt8) { self.rawValue = rawValue }

  @inlinable package static var vacant: PostStatus { PostStatus(rawValue: 1) }
  @inlinable package static var eliminated: PostStatus { PostStatus(rawValue: 2) }
  @inlinable package static var assistant: PostStatus { PostStatus(rawValue: 4) }
  @inlinable package static var contingent: PostStatus { PostStatus(rawValue: 8) }
  @inlinable package static var onLeave: PostStatus { PostStatus(rawValue: 16) }
  @inlinable package static var starting: PostStatus { PostStatus(rawValue: 32) }
  @inlinable package static var left: PostStatus { PostStatus(rawValue: 64) }

  /// Whether it is somebody, and no empty post.
  @inlinable package var isPerson: Bool { isDisjoint(with: [.vacant, .eliminated]) }

  @inlinable package var employment: Employment {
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
  package var mark: String? {
    if contains(.left) { return "inactive" }
    return contains(.starting) ? "starting" : nil
  }
}

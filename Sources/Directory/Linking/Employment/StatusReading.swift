/// What one cell says of a person's employment. Of several, the greatest counts.
enum Claim: Comparable, Sendable {
  case nothing
  /// `Enabled=true`, which leavers' accounts often are.
  case openAccount
  case reasonForLeaving
  case closedAccount
  /// A bare `Status` may be the account's too, so one that is headed as employment comes before it.
  case active, inactive
  case employed, notEmployed
  /// These say why someone is inactive.
  case starting, leave, ended

  var employment: Employment? {
    switch self {
    case .nothing, .openAccount: nil
    case .active, .employed: .working
    case .leave: .leave
    case .starting: .starting
    case .reasonForLeaving, .closedAccount, .inactive, .notEmployed, .ended: .left
    }
  }
}

/// What one value of a status, a flag or a reason for leaving says.
struct StatusReading: Sendable {
  var claim = Claim.nothing
  var post: PostStatus = []
  var isUnderstood = true

  /// In Active Directory's `userAccountControl`, 512 is an account and 2 says that it is disabled.
  private static let accountBit = 512
  private static let disabledBit = 2

  /// `isOfAccount` says that the column's heading is about an account: `Enabled`, `Login Status`.
  init(_ value: String, as role: Role, isOfAccount: Bool, words: StatusWords) {
    let isMarkedByNumber = role == .inactive && (Int(value) ?? 0) > 0
    let flag = isMarkedByNumber ? true : words.flag(value)
    let meaning = flag == nil ? words.meaning(of: value) : nil
    switch role {
    case .active where flag != nil:
      self.init(flag == true ? .openAccount : isOfAccount ? .closedAccount : .inactive)
    case .inactive where flag != nil:
      self.init(flag == true ? (isOfAccount ? .closedAccount : .ended) : isOfAccount ? .openAccount : .nothing)
    case .leave: self.init(flag == true || meaning == .leave ? .leave : .nothing)
    case .event where words.hirings.contains(value.matchKey): self.init(.active)
    case .worker where meaning == .vacant: self.init(post: .vacant)
    case .assistant: self.init(post: flag == true ? .assistant : [])
    case .worker: self.init(post: flag == true || meaning == .contingent ? .contingent : [])
    case .vacant where flag == true || words.unheld.contains(value.matchKey): self.init(post: .vacant)
    case .filled: self.init(post: flag == false ? .vacant : [])
    case .reason:
      let isNone =
        flag == false || meaning == .working || meaning == .unstated || value.withBytes(NearMiss.isPlaceholder)
      self.init(isNone ? .nothing : .reasonForLeaving)
    case .status, .employment:
      self.init(status: value, isOfEmployment: role == .employment, isOfAccount: isOfAccount, words: words)
    default: self.init(meaning ?? .neutral, isOfEmployment: false, isOfAccount: isOfAccount)
    }
  }

  private init(_ claim: Claim = .nothing, post: PostStatus = []) {
    self.claim = claim
    self.post = post
  }

  private init(status value: String, isOfEmployment: Bool, isOfAccount: Bool, words: StatusWords) {
    if let meaning = words.meaning(of: value) {
      self.init(meaning, isOfEmployment: isOfEmployment, isOfAccount: isOfAccount)
    } else if let bits = Int(value), bits & Self.accountBit != 0 || (isOfAccount && bits > Self.accountBit) {
      self.init(bits & Self.disabledBit == 0 ? .openAccount : .closedAccount)
    } else if let flag = words.flag(value), Int(value) == nil {
      // Systems disagree on whether a status of 0 or of 1 is the usual one, but not on `true`.
      self.init(flag ? .working : .inactive, isOfEmployment: isOfEmployment, isOfAccount: isOfAccount)
    } else {
      self.init()
      isUnderstood = Int(value) == nil && value.withBytes(NearMiss.isMarker)
    }
  }

  private init(_ meaning: StatusWords.Meaning, isOfEmployment: Bool, isOfAccount: Bool) {
    switch meaning {
    case .working: self.init(isOfAccount ? .openAccount : isOfEmployment ? .employed : .active)
    case .leave: self.init(.leave)
    case .starting: self.init(.starting)
    case .ended: self.init(isOfAccount ? .closedAccount : .ended)
    case .suspended where isOfEmployment: self.init(.leave)
    case .inactive, .suspended: self.init(isOfAccount ? .closedAccount : isOfEmployment ? .notEmployed : .inactive)
    case .vacant: self.init(post: .vacant)
    case .eliminated: self.init(post: .eliminated)
    case .contingent: self.init(post: .contingent)
    case .neutral, .unstated: self.init()
    }
  }
}

extension StatusWords {
  /// A column of nothing but `t` and `f`, as PostgreSQL writes it, is true and false. A status of `T` alone is a leaver's.
  package static func spellingOutFlags(_ values: [String], isStatus: Bool) -> [String] {
    guard values.allSatisfy({ $0.utf8.count == 1 }) else { return values }
    let letters = Set(values.map { $0.lowercased() })
    let mayMeanTerminated = isStatus && letters != ["t", "f"] && values != ["t"]
    guard letters.isSubset(of: ["t", "f"]), !mayMeanTerminated else { return values }
    return values.map { $0.lowercased() == "t" ? "true" : "false" }
  }
}

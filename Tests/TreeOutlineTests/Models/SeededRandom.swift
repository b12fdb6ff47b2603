/// SplitMix64, so that a failing case can be repeated from its seed.
struct SeededRandom: RandomNumberGenerator {
  private var state: UInt64

  init(seed: Int) { state = UInt64(seed) }

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    var mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
    mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
    return mixed ^ (mixed >> 31)
  }

  mutating func below(_ bound: Int) -> Int { Int(next() % UInt64(bound)) }
  mutating func flip() -> Bool { below(2) == 0 }

  /// The parents of a forest whose shape ranges, by seed, from a few wide groups to long chains.
  mutating func parents(count: Int) -> [Int?] {
    let (reach, hubs) = (1 + below(count + 1), 1 + below(6))
    return (0..<count).map { index in
      if index == 0 || below(25) == 0 { return nil }
      return below(hubs) == 1 ? below(min(index, hubs)) : index - 1 - below(min(index, reach))
    }
  }
}

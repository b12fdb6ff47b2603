/// The digest of FIPS 180-4, by which a Content-Security-Policy names the one script and style sheet that it allows.
enum SHA256 {
  /// The first 32 bits of the fractions of the square roots of the first 8 primes, and of the cube roots of 64.
  private static let (initial, constants): ([UInt32], [UInt32]) = {
    let primes = (2...311).filter { number in !(2..<number).contains { number % $0 == 0 } }.map(Double.init)
    func fraction(_ root: Double) -> UInt32 { UInt32(truncatingIfNeeded: UInt64(root * 0x1p32)) }
    func cubeRoot(_ value: Double) -> Double { (0..<40).reduce(value) { x, _ in (2 * x + value / (x * x)) / 3 } }
    return (primes.prefix(8).map { fraction($0.squareRoot()) }, primes.map { fraction(cubeRoot($0)) })
  }()

  /// The digest in Base64.
  static func base64(of message: [UInt8]) -> String {
    let alphabet = Array("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/")
    let bytes = digest(of: message).map(Int.init) + [0]
    let digits = stride(from: 0, to: 256, by: 6).map { bit in
      let pair: Int = bytes[bit / 8] << 8 | bytes[bit / 8 + 1]
      return alphabet[(pair >> (10 - bit % 8)) & 63]
    }
    return String(digits) + "="
  }

  private static func digest(of message: [UInt8]) -> [UInt8] {
    func bytes(_ value: some FixedWidthInteger) -> [UInt8] {
      stride(from: value.bitWidth - 8, through: 0, by: -8).map { UInt8(truncatingIfNeeded: value >> $0) }
    }
    func turn(_ word: UInt32, _ count: UInt32) -> UInt32 { word >> count | word << (32 - count) }
    let padding = [UInt8](repeating: 0, count: (119 - message.count % 64) % 64)
    let padded = message + [0x80] + padding + bytes(UInt64(message.count) * 8)
    var state = initial
    for block in stride(from: 0, to: padded.count, by: 64) {
      var words = stride(from: block, to: block + 64, by: 4).map { start in
        padded[start..<start + 4].reduce(UInt32(0)) { $0 << 8 | UInt32($1) }
      }
      for round in 16..<64 {
        let (early, late) = (words[round - 15], words[round - 2])
        let first = turn(early, 7) ^ turn(early, 18) ^ (early >> 3)
        let second = turn(late, 17) ^ turn(late, 19) ^ (late >> 10)
        words.append(words[round - 16] &+ first &+ words[round - 7] &+ second)
      }
      var (a, b, c, d, e, f, g, h) = (state[0], state[1], state[2], state[3], state[4], state[5], state[6], state[7])
      for round in 0..<64 {
        let choice = (e & f) ^ (~e & g)
        let majority = (a & b) ^ (a & c) ^ (b & c)
        let (mixedA, mixedE) = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22), turn(e, 6) ^ turn(e, 11) ^ turn(e, 25))
        let sum = h &+ mixedE &+ choice &+ constants[round] &+ words[round]
        (a, b, c, d, e, f, g, h) = (sum &+ mixedA &+ majority, a, b, c, d &+ sum, e, f, g)
      }
      state = zip(state, [a, b, c, d, e, f, g, h]).map { $0 &+ $1 }
    }
    return state.flatMap { bytes($0) }
  }
}

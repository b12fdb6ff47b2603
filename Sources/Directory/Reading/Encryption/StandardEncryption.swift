/// The encryption of Office 2007, which LibreOffice writes too: SHA-1, and AES without a chain.
struct StandardEncryption: OfficeEncryption {
  private let hash: HashFunction
  private let keySize: Int
  private let salt: [UInt8]
  /// Some random bytes and their hash, both encrypted.
  private let verifier: [UInt8]
  private let verifierHash: [UInt8]

  private static let rounds = 50_000
  /// By the ids of AES-128, AES-192 and AES-256.
  private static let keySizes = [0x660E: 16, 0x660F: 24, 0x6610: 32]

  init(_ fields: inout BinaryFields) throws {
    var header = BinaryFields(try fields.bytes(try fields.number(4)))
    try header.skip(8)
    guard let keySize = Self.keySizes[try header.number(4)], let hash = HashFunction(named: "SHA1") else {
      throw ZipArchive.encrypted
    }
    self.keySize = keySize
    self.hash = hash
    salt = Array(try fields.bytes(try fields.number(4)))
    verifier = Array(try fields.bytes(AES.blockSize))
    try fields.skip(4)
    verifierHash = Array(try fields.bytes(2 * AES.blockSize))
  }

  func key(for password: String) -> AES? {
    let stretched = hash(hash.stretch(password, salt: salt, rounds: Self.rounds) + [UInt8](littleEndian: 0))
    let padded = stretched + repeatElement(0, count: 64 - stretched.count)
    let derived = [0x36, 0x5C].flatMap { mask in hash(padded.map { $0 ^ mask }) }
    guard let key = AES(key: derived.fitted(to: keySize)) else { return nil }
    return key.decrypt(verifierHash).starts(with: hash(key.decrypt(verifier))) ? key : nil
  }

  func decrypt(_ segment: Bytes, number: Int, with key: AES) -> [UInt8] { key.decrypt(segment) }
}

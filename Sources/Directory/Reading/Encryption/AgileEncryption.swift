/// The encryption of Office 2010 and later: the password opens a random key, and that opens the package.
struct AgileEncryption: OfficeEncryption {
  /// How one of those two is encrypted.
  private struct Layer {
    let hash: HashFunction
    let salt: [UInt8]
    let keySize: Int

    init(_ element: XMLElement) throws {
      guard element["cipherAlgorithm"]?.string == "AES", element["cipherChaining"]?.string == "ChainingModeCBC",
        let hash = HashFunction(named: element["hashAlgorithm"]?.string ?? ""), let bits = element.count("keyBits"),
        [128, 192, 256].contains(bits)
      else { throw ZipArchive.encrypted }
      self.hash = hash
      salt = try element.decoded("saltValue")
      keySize = bits / 8
    }
  }

  /// What the password opens.
  private struct Lock {
    let layer: Layer
    let rounds: Int
    let verifier: [UInt8]
    let verifierHash: [UInt8]
    let key: [UInt8]
  }

  private let package: Layer
  private let lock: Lock

  /// The most that the standard allows.
  private static let mostRounds = 10_000_000
  /// What is hashed with the password for each thing that it opens.
  private static let verifierLabel: [UInt8] = [0xFE, 0xA7, 0xD2, 0x76, 0x3B, 0x4B, 0x9E, 0x79]
  private static let verifierHashLabel: [UInt8] = [0xD7, 0xAA, 0x0F, 0x6D, 0x30, 0x61, 0x34, 0x4E]
  private static let keyLabel: [UInt8] = [0x14, 0x6E, 0x0B, 0xE7, 0xAB, 0xAC, 0xD0, 0xD6]

  init(xml: Bytes) throws {
    var package: Layer?
    var lock: Lock?
    let parser = try XMLParser(
      handler: StartTags { element, _ in
        if element.name == "keyData" { package = try Layer(element) }
        guard element.name == "encryptedKey", let rounds = element["spinCount"]?.wholeNumber else { return }
        lock = try Lock(
          layer: Layer(element), rounds: rounds, verifier: element.decoded("encryptedVerifierHashInput"),
          verifierHash: element.decoded("encryptedVerifierHashValue"), key: element.decoded("encryptedKeyValue"))
      })
    try parser.feed(xml)
    try parser.finish()
    guard let package, let lock, lock.rounds <= Self.mostRounds else { throw ZipArchive.encrypted }
    self.package = package
    self.lock = lock
  }

  func key(for password: String) -> AES? {
    let layer = lock.layer
    let stretched = layer.hash.stretch(password, salt: layer.salt, rounds: lock.rounds)
    func opened(_ secret: [UInt8], _ label: [UInt8]) -> [UInt8] {
      let key = AES(key: layer.hash(stretched + label).fitted(to: layer.keySize))
      return key?.decrypt(secret, chainedFrom: layer.salt) ?? []
    }
    let verifier = opened(lock.verifier, Self.verifierLabel).fitted(to: layer.salt.count)
    guard opened(lock.verifierHash, Self.verifierHashLabel).starts(with: layer.hash(verifier)) else { return nil }
    return AES(key: opened(lock.key, Self.keyLabel).fitted(to: package.keySize))
  }

  func decrypt(_ segment: Bytes, number: Int, with key: AES) -> [UInt8] {
    key.decrypt(segment, chainedFrom: package.hash(package.salt + [UInt8](littleEndian: number)))
  }
}

extension XMLElement {
  fileprivate func decoded(_ name: StaticString) throws -> [UInt8] {
    let buffer = ByteBuffer()
    guard let digits = self[name], try Base64.decode(digits, into: buffer) else { throw CompoundFile.damaged }
    return withExtendedLifetime(buffer) { Array($0.bytes) }
  }
}

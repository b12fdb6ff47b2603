import CNettle

/// One of nettle's hash functions.
final class HashFunction {
  private let function: nettle_hash
  private let state: UnsafeMutableRawPointer

  /// `name` is as Office writes it: `SHA512`, `SHA-1`.
  init?(named name: String) {
    guard let function = nettle_lookup_hash(name.matchKey)?.pointee else { return nil }
    self.function = function
    state = .allocate(byteCount: Int(function.context_size), alignment: 16)
    function.`init`(state)
  }

  deinit { state.deallocate() }

  func callAsFunction(_ message: [UInt8]) -> [UInt8] {
    var digest = [UInt8](repeating: 0, count: Int(function.digest_size))
    function.update(state, message.count, message)
    function.digest(state, digest.count, &digest)
    return digest
  }
}

/// Decrypts AES through nettle.
final class AES {
  static let blockSize = 16
  private let cipher: nettle_cipher
  private let state: UnsafeMutableRawPointer

  init?(key: [UInt8]) {
    let ciphers = [nettle_aes128, nettle_aes192, nettle_aes256]
    guard let cipher = ciphers.first(where: { $0.key_size == key.count }) else { return nil }
    self.cipher = cipher
    state = .allocate(byteCount: Int(cipher.context_size), alignment: 16)
    cipher.set_decrypt_key(state, key)
  }

  deinit { state.deallocate() }

  /// Decrypts the whole blocks: in a chain (CBC) if there is an `initial` vector, and else each alone (ECB).
  func decrypt(_ secret: some Collection<UInt8>, chainedFrom initial: [UInt8]? = nil) -> [UInt8] {
    let blocks = Array(secret.prefix(secret.count - secret.count % Self.blockSize))
    var plain = blocks
    if var vector = initial?.fitted(to: Self.blockSize) {
      nettle_cbc_decrypt(state, cipher.decrypt, Self.blockSize, &vector, blocks.count, &plain, blocks)
    } else {
      cipher.decrypt(state, blocks.count, &plain, blocks)
    }
    return plain
  }
}

extension [UInt8] {
  /// Cut or padded, as Office does it with keys and vectors.
  func fitted(to length: Int) -> [UInt8] { Array((self + repeatElement(0x36, count: length)).prefix(length)) }

  /// Four bytes, the lowest first.
  init(littleEndian number: Int) { self = (0..<4).map { UInt8(truncatingIfNeeded: number >> (8 * $0)) } }
}

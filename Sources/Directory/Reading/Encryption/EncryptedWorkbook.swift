/// One of the ways in which Office encrypts a package with a password (MS-OFFCRYPTO, 2.3.4).
protocol OfficeEncryption {
  /// The package's key, or nil if the password is not the right one.
  func key(for password: String) -> AES?
  /// Decrypts the piece of the package with this number.
  func decrypt(_ segment: Bytes, number: Int, with key: AES) -> [UInt8]
}

/// An xlsx workbook with a password. It is decrypted in memory only.
struct EncryptedWorkbook {
  private let encryption: any OfficeEncryption
  private let package: ByteBuffer

  /// What Excel encrypts with, and opens without asking, when only the structure of a workbook is protected.
  private static let builtInPassword = "VelvetSweatshop"
  private static let segmentSize = 4096

  /// Returns nil if the file holds something else.
  init?(_ file: CompoundFile) throws {
    guard let description = try file.contents(of: "EncryptionInfo") else { return nil }
    guard let package = try file.contents(of: "EncryptedPackage") else { throw CompoundFile.damaged }
    self.package = package
    encryption = try withExtendedLifetime(description) {
      var fields = BinaryFields(description.bytes)
      try fields.skip(2)
      let minorVersion = try fields.number(2)
      try fields.skip(4)
      switch minorVersion {
      case 2: return try StandardEncryption(&fields)
      case 4: return try AgileEncryption(xml: fields.rest)
      default: throw ZipArchive.encrypted
      }
    }
  }

  /// The workbook's zip archive, whose checksums show whether it is whole.
  func opened(with passwords: AnySequence<String>) throws -> ByteBuffer {
    if let key = encryption.key(for: Self.builtInPassword) { return try decrypted(with: key) }
    var cause = "the workbook is encrypted, and needs its password"
    for password in passwords {
      if let key = encryption.key(for: password) { return try decrypted(with: key) }
      cause = "the password does not open the workbook"
    }
    throw DirectoryError(.unreadable, cause, remedy: "Give the right one with \(.password).")
  }

  private func decrypted(with key: AES) throws -> ByteBuffer {
    var fields = BinaryFields(package.bytes)
    let size = try fields.number(4)
    try fields.skip(4)
    let plain = ByteBuffer()
    try plain.reserve(package.count)
    for (number, start) in stride(from: 0, to: fields.rest.count, by: Self.segmentSize).enumerated() {
      let segment = encryption.decrypt(fields.rest.slice(start).head(Self.segmentSize), number: number, with: key)
      segment.withUnsafeBytes { plain.append(Bytes($0)) }
    }
    guard size <= plain.count else { throw CompoundFile.damaged }
    plain.truncate(to: size)
    return plain
  }
}

extension HashFunction {
  /// A password, hashed again and again so that guessing is slow.
  func stretch(_ password: String, salt: [UInt8], rounds: Int) -> [UInt8] {
    let wide = password.utf16.flatMap { [UInt8(truncatingIfNeeded: $0), UInt8($0 >> 8)] }
    return (0..<rounds).reduce(self(salt + wide)) { self([UInt8](littleEndian: $1) + $0) }
  }
}

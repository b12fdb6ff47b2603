/// How sources hold people's pictures: JPEG or PNG, in base64.
package enum EmbeddedPhoto {
  /// Whether LDAP or Active Directory keeps pictures under this name.
  package static func isAttribute(_ name: Bytes) -> Bool {
    name.head(9).equals(ignoringCase: "jpegphoto") || name.head(14).equals(ignoringCase: "thumbnailphoto")
  }

  package static func startsWithImage(_ text: Bytes) -> Bool {
    text.hasPrefix("/9j/") || text.hasPrefix("iVBORw0KGgo") || text.hasPrefix("data:image/")
  }
}

/// orgdir's own XML and JSON.
package enum NativeFormat {
  /// The version that is written, and the newest that is read.
  package static let version = 1
}

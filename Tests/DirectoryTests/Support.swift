import Foundation
import Testing

@testable import Directory

let projectFolder = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../..").standardized

func sample(_ name: String = "org.xml") throws -> Organization {
  try Organization(reading: [.file(projectFolder.appending(path: "SampleData/\(name)").path)])
}

/// Reads one file's text, with `KEY=VALUE` settings.
func read(_ text: String, named name: String = "a", map: [String] = []) throws -> Organization {
  try read(files: [name: text], map: map)
}

func read(files: KeyValuePairs<String, String>, map: [String] = []) throws -> Organization {
  var mapping = Mapping()
  for assignment in map { try mapping.set(assignment: assignment) }
  return try Organization(reading: files.map { .bytes($1.utf8, name: $0) }, mapping: mapping)
}

func read(bytes: some Sequence<UInt8>) throws -> Organization { try Organization(reading: [.bytes(bytes, name: "a")]) }

/// The error that some work must throw.
func failure(_ work: () throws -> Any) throws -> DirectoryError {
  try #require(throws: DirectoryError.self) { _ = try work() }
}

extension Organization {
  /// Each match as `Ancestor > Name`.
  func paths(_ selection: Selection = Selection()) throws -> [String] {
    try listing(selection).filter(\.isMatch).map { ($0.path + [$0.node]).map(\.name).joined(separator: " > ") }
  }

  func text(_ format: ExportFormat, _ selection: Selection = Selection(), fields: String? = nil) throws -> String {
    let options = ExportOptions(fields: try fields.map(FieldList.init(parsing:)))
    return String(decoding: try listing(selection).exported(as: format, options: options), as: UTF8.self)
  }

  /// Each problem as `line: code`.
  var faults: [String] { problems().map { "\($0.location.line): \($0.code.rawValue)" } }
}

/// SplitMix64, so that a failing case can be run again.
struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  init(seed: Int) { state = UInt64(seed) }

  mutating func next() -> UInt64 {
    state &+= 0x9E37_79B9_7F4A_7C15
    let mixed = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
    let again = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return again ^ again >> 31
  }

  mutating func number(below bound: Int) -> Int { Int.random(in: 0..<bound, using: &self) }
  mutating func chance(_ share: Double) -> Bool { Double.random(in: 0..<1, using: &self) < share }
  mutating func pick<Value>(_ values: [Value]) -> Value { values[number(below: values.count)] }
}

import Foundation

/// An empty folder, with the sample company in it, in which the real binary is run.
final class Sandbox {
  struct Result {
    let status: Int32
    let out: String
    let err: String
  }

  static let project = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "../..").standardized
  private static let products = URL(filePath: CommandLine.arguments[0]).deletingLastPathComponent()
  let folder = FileManager.default.temporaryDirectory.appending(path: "orgdir-test-\(UUID())")

  init(_ files: [String: String] = [:]) throws {
    try FileManager.default.copyItem(at: Self.project.appending(path: "SampleData"), to: folder)
    for (name, text) in files { try Data(text.utf8).write(to: folder.appending(path: name)) }
  }

  deinit { try? FileManager.default.removeItem(at: folder) }

  /// Runs a shell command in which `orgdir` is the built binary.
  func run(_ script: String) throws -> Result {
    let process = Process()
    process.executableURL = URL(filePath: "/bin/bash")
    process.arguments = ["-o", "pipefail", "-c", "{\n\(script)\n} >.out 2>.err </dev/null"]
    process.currentDirectoryURL = folder
    process.environment = ["PATH": "\(Self.products.path):/usr/bin:/bin", "ASAN_OPTIONS": "detect_leaks=0"]
    let ended = DispatchSemaphore(value: 0)
    process.terminationHandler = { _ in ended.signal() }
    try process.run()
    ended.wait()
    return Result(status: process.terminationStatus, out: try contents(of: ".out"), err: try contents(of: ".err"))
  }

  /// The shell command that prints a file, unpacked if its format is packed.
  static func printing(_ file: String, as format: String) -> String {
    if format == "pdf" { return "pdftotext \(file) - && pdfinfo \(file)" }
    return ["xlsx", "pptx"].contains(format) ? "unzip -p \(file)" : "cat \(file)"
  }

  func contents(of name: String) throws -> String {
    String(decoding: try Data(contentsOf: folder.appending(path: name)), as: UTF8.self)
  }
}

// swift-tools-version: 6.0

import PackageDescription

let package = Package(
  name: "orgdir",
  platforms: [.macOS(.v15)],
  products: [
    .library(name: "TreeOutline", targets: ["TreeOutline"])
  ],
  targets: [
    .target(name: "TreeOutline"),
    .executableTarget(name: "outline-benchmark", dependencies: ["TreeOutline"], path: "Benchmarks/Outline"),
    .testTarget(name: "TreeOutlineTests", dependencies: ["TreeOutline"]),
  ],
  swiftLanguageModes: [.v6]
)

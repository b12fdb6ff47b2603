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
    .testTarget(name: "TreeOutlineTests", dependencies: ["TreeOutline"]),
  ],
  swiftLanguageModes: [.v6]
)

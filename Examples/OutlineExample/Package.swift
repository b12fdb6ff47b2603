// swift-tools-version: 6.0

import PackageDescription

let package = Package(
  name: "OutlineExample",
  platforms: [.macOS(.v15)],
  dependencies: [.package(name: "orgdir", path: "../..")],
  targets: [
    .executableTarget(name: "OutlineExample", dependencies: [.product(name: "TreeOutline", package: "orgdir")])
  ]
)

// swift-tools-version: 6.0

import PackageDescription

let package = Package(
  name: "AddressBook",
  platforms: [.macOS(.v15)],
  dependencies: [.package(name: "orgdir", path: "../..")],
  targets: [
    .executableTarget(
      name: "AddressBook",
      dependencies: [.product(name: "Directory", package: "orgdir"), .product(name: "TreeOutline", package: "orgdir")])
  ]
)

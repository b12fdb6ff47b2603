// swift-tools-version: 6.0

import PackageDescription

let package = Package(
  name: "orgdir",
  platforms: [.macOS(.v15)],
  products: [
    .executable(name: "orgdir", targets: ["orgdir"]),
    .library(name: "Directory", targets: ["Directory"]),
    .library(name: "TreeOutline", targets: ["TreeOutline"]),
  ],
  targets: [
    .systemLibrary(name: "CLibXML2", pkgConfig: "libxml-2.0", providers: [.apt(["libxml2-dev"]), .brew(["libxml2"])]),
    .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
    .systemLibrary(name: "CICU", pkgConfig: "icu-i18n", providers: [.apt(["libicu-dev"]), .brew(["icu4c"])]),
    .systemLibrary(name: "CMinizip", pkgConfig: "minizip", providers: [.apt(["libminizip-dev"]), .brew(["minizip"])]),
    .systemLibrary(name: "CNettle", pkgConfig: "nettle", providers: [.apt(["nettle-dev"]), .brew(["nettle"])]),
    .systemLibrary(name: "CPrefetch"),
    .target(name: "CWebPage", cSettings: [.headerSearchPath("../Directory/Writing/Web/Page")]),
    .target(
      name: "CUnicode", dependencies: ["CICU"], linkerSettings: [.linkedLibrary("icui18n"), .linkedLibrary("icuuc")]),
    .target(name: "Platform"),
    .target(
      name: "Directory",
      dependencies: [
        "CLibXML2", "CMinizip", "CNettle", "CPrefetch", "CUnicode", "CWebPage", "CZlib", "Platform", "TreeOutline",
      ],
      exclude: ["Writing/Web/Page"]),
    .executableTarget(name: "orgdir", dependencies: ["Directory", "Platform", "TreeOutline"]),
    .target(name: "FuzzTargets", dependencies: ["CZlib", "Directory", "Platform"], path: "Fuzzing/Targets"),
    .testTarget(name: "DirectoryTests", dependencies: ["Directory", "FuzzTargets"]),
    .testTarget(name: "CommandTests", dependencies: ["orgdir"]),

    .target(name: "TreeOutline"),
    .executableTarget(name: "outline-benchmark", dependencies: ["TreeOutline"], path: "Benchmarks/Outline"),
    .testTarget(name: "TreeOutlineTests", dependencies: ["TreeOutline"]),
  ],
  swiftLanguageModes: [.v6]
)

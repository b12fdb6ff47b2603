// swift-tools-version: 6.0

import PackageDescription

/// One of the targets that make up the library. docs/architecture.md has a picture of them.
func layer(_ name: String, on dependencies: [Target.Dependency], excluding exclude: [String] = []) -> Target {
  .target(name: "Directory" + name, dependencies: dependencies, path: "Sources/Directory/" + name, exclude: exclude)
}

// SwiftPM rebuilds a target only when one that it names has changed, and the layers inline code from all below them. So
// each of these lists a layer with all that it rests on.
let core: [Target.Dependency] = ["DirectoryCore", "Platform", "TreeOutline"]
let linking = core + ["DirectoryLinking"]
let query = linking + ["DirectoryQuery"]
let layers = query + ["DirectoryReading", "DirectoryDetection", "DirectoryPlanning", "DirectoryWriting"]
let library = layers + ["Directory"]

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
    .target(name: "Libc"),
    .target(name: "Platform", dependencies: ["Libc"]),
    layer("Core", on: ["CNettle", "CPrefetch", "CUnicode", "Platform", "TreeOutline"]),
    layer("Reading", on: core + ["CLibXML2", "CZlib"]),
    layer("Linking", on: core),
    layer("Detection", on: linking + ["DirectoryReading"]),
    layer("Query", on: linking),
    layer("Planning", on: query),
    layer("Writing", on: query + ["CMinizip", "CWebPage"], excluding: ["Web/Page"]),
    .target(name: "Directory", dependencies: layers, path: "Sources/Directory/Directory"),
    .executableTarget(name: "orgdir", dependencies: library),
    .executableTarget(name: "list-readings", dependencies: library, path: "Evaluation/Readings"),
    .target(name: "FuzzTargets", dependencies: library + ["CZlib"], path: "Fuzzing/Targets"),
    .testTarget(name: "DirectoryTests", dependencies: library + ["FuzzTargets"]),
    .testTarget(name: "CommandTests", dependencies: library + ["orgdir"]),

    .target(name: "TreeOutline"),
    .executableTarget(name: "outline-benchmark", dependencies: ["TreeOutline"], path: "Benchmarks/Outline"),
    .testTarget(name: "TreeOutlineTests", dependencies: ["TreeOutline"]),
  ],
  swiftLanguageModes: [.v6]
)

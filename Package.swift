// swift-tools-version: 6.0

import PackageDescription

/// One of the targets that make up the library. docs/architecture.md has a picture of them.
func layer(_ name: String, on dependencies: [Target.Dependency], excluding exclude: [String] = []) -> Target {
  .target(name: "Directory" + name, dependencies: dependencies, path: "Sources/Directory/" + name, exclude: exclude)
}

/// The module map of a C library, under its names in pkg-config, Debian and Homebrew.
func system(_ name: String, _ pkgConfig: String, apt: String, brew: String) -> Target {
  .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.apt([apt]), .brew([brew])])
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
    system("CLibXML2", "libxml-2.0", apt: "libxml2-dev", brew: "libxml2"),
    .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
    system("CICU", "icu-uc", apt: "libicu-dev", brew: "icu4c"),
    system("CArchive", "libarchive", apt: "libarchive-dev", brew: "libarchive"),
    system("CNettle", "nettle", apt: "nettle-dev", brew: "nettle"),
    system("CUchardet", "uchardet", apt: "libuchardet-dev", brew: "uchardet"),
    system("CGumbo", "gumbo", apt: "libgumbo-dev", brew: "gumbo-parser"),
    system("CYAML", "yaml-0.1", apt: "libyaml-dev", brew: "libyaml"),
    .systemLibrary(name: "CPrefetch"),
    .systemLibrary(name: "CMicroHTTP"),
    .target(name: "CWebPage", cSettings: [.headerSearchPath("../Directory/Writing/Web/Page")]),
    .target(name: "CUnicode", dependencies: ["CICU"], linkerSettings: [.linkedLibrary("icuuc")]),
    .target(name: "Libc"),
    .target(name: "Platform", dependencies: ["Libc", "CMicroHTTP"]),
    layer("Core", on: ["CNettle", "CPrefetch", "CUchardet", "CUnicode", "Platform", "TreeOutline"]),
    layer("Reading", on: core + ["CArchive", "CGumbo", "CLibXML2", "CNettle", "CYAML", "CZlib"]),
    layer("Linking", on: core),
    layer("Detection", on: linking + ["DirectoryReading"]),
    layer("Query", on: linking),
    layer("Planning", on: query),
    layer("Writing", on: query + ["CArchive", "CWebPage"], excluding: ["Web/Page"]),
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

// swift-tools-version: 6.0

import PackageDescription

/// The sources of the exported web page. `PageSource` puts them together.
let pageFiles = [
  "page.html", "page.css", "outline.css", "chart.css", "details.css", "print.css", "data.js", "pattern.js", "search.js",
  "rows.js", "elements.js", "outline.js", "tidy.js", "layout.js", "camera.js", "chart.js", "details.js", "print.js",
  "app.js", "controls.js",
]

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
    .target(name: "Platform"),
    .target(
      name: "Directory", dependencies: ["CLibXML2", "CZlib", "Platform", "TreeOutline"],
      resources: pageFiles.map { .embedInCode("Writing/Web/Page/\($0)") }),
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

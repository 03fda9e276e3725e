// swift-tools-version: 6.0
import PackageDescription

// `cargo xtask test ios` sets this to the folder of this computer's build of the core.
let host: String? = Context.environment["GOMOKU_HOST"]

var products: [Product] = []
var targets: [Target] = [
    .target(name: "GomokuCore", dependencies: ["GomokuFFI"]),
    .target(name: "GomokuInbox"),
    .target(name: "GomokuModel", dependencies: ["GomokuCore", "GomokuInbox"]),
]

if let host {
    let flags: [String] = ["-L", host, "-lgomoku_core", "-Xlinker", "-rpath", "-Xlinker", host]
    // Debian's Observation library leaves symbols undefined that are never called.
    let lenient: LinkerSetting = .unsafeFlags(["-Xlinker", "--allow-shlib-undefined"], .when(platforms: [.linux]))
    targets += [
        .systemLibrary(name: "GomokuFFI"),
        .testTarget(
            name: "GomokuModelTests", dependencies: ["GomokuCore", "GomokuInbox", "GomokuModel"],
            linkerSettings: [.unsafeFlags(flags), lenient]),
        .testTarget(name: "GomokuInboxTests", dependencies: ["GomokuInbox"]),
    ]
} else {
    products = ["GomokuInbox", "GomokuViews"].map { .library(name: $0, targets: [$0]) }
    targets += [
        .binaryTarget(name: "GomokuFFI", path: "GomokuFFI.xcframework"),
        .target(name: "GomokuViews", dependencies: ["GomokuCore", "GomokuInbox", "GomokuModel"]),
    ]
}

let package: Package = Package(
    name: "Kit", platforms: [.iOS(.v17), .macOS(.v14)], products: products, targets: targets)

import Foundation
import XCTest

/// The real `gomoku-server`, on loopback.
final class Server {
    private let process = Process()
    private let output = Pipe()
    let link: URL

    init(turnSeconds: Int = 90) throws {
        let host = try XCTUnwrap(ProcessInfo.processInfo.environment["GOMOKU_HOST"])
        process.executableURL = URL(fileURLWithPath: host).appendingPathComponent("gomoku-server")
        process.arguments = [
            "--listen", "127.0.0.1:0", "--turn-seconds", "\(turnSeconds)", "--database-url",
            "sqlite://\(scratch().path)", "--newcomer-games=0", "--real-game-seconds=0",
        ]
        (process.standardOutput, process.standardError) = (output, FileHandle.nullDevice)
        try process.run()
        let greeting = String(decoding: output.fileHandleForReading.availableData, as: UTF8.self)
        let address = try XCTUnwrap(greeting.split(whereSeparator: \.isWhitespace).first { $0.hasPrefix("127.") })
        link = try XCTUnwrap(URL(string: "gomoku://join?server=\(address)"))
    }

    func stop() {
        if process.isRunning { kill(process.processIdentifier, SIGKILL) }
    }
}

import Foundation
import GomokuCore
import GomokuInbox
import GomokuModel
import XCTest

struct Stuck: Error, CustomStringConvertible {
    let description: String
}

func scratch() -> URL { FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString) }

/// Where the share extension leaves texts for the app whose data is in `directory`.
func inbox(beside directory: URL) -> Inbox { Inbox(folder: directory.appendingPathExtension("inbox")) }

/// Someone holding the app, who can use only what the views can. The core underneath is the real one.
@MainActor
final class Person {
    let directory: URL
    private(set) var store: Store!
    private(set) var effects: [Effect] = []

    init(directory: URL = scratch(), language: String = "en") async throws {
        self.directory = directory
        store = try Store(directory: directory, inbox: inbox(beside: directory)) { [unowned self] in effects.append($0)
        }
        store.unlock(key: directory.lastPathComponent)
        store.enterForeground(languages: [language])
        try await settle()
    }

    var route: String? { store.top?.place.route }
    var board: BoardScreen? { store.top?.board }
    var status: Status? { board?.near.status }
    var isOver: Bool { [.won, .lost, .drawn, .finished].contains(status?.tone) }

    var shared: Shareable? {
        if case .share(let shareable) = store.sheet?.content { shareable } else { nil }
    }

    var rows: [PageRow] { store.top?.rows ?? [] }
    var stones: Int { board?.diagram.stones.count ?? 0 }
    var steps: [Step] { steps(stones: 1, rows: 1) }

    /// The board, part of the way through the landing of its last stone and the drawing of its rows.
    func steps(stones: Float, rows: Float) -> [Step] {
        guard let diagram = board?.diagram else { return [] }
        let layers = diagram.layers(crosshair: board?.crosshair)
        let surface: Surface = .unit(side: 400, scale: 3, isDark: false)
        return backdropSteps(grid: diagram.grid, zone: diagram.zone, surface: surface)
            + layers.stones.flatMap { $0.steps(at: stones) } + layers.rows.flatMap { $0.steps(at: rows) }
    }

    /// What is written on the board, but for its coordinates and move numbers.
    var writing: [String] {
        let all: [String] = steps.compactMap { if case .text(let text, _, _, _) = $0 { text } else { nil } }
        return all.dropFirst(30).filter { Int($0) == nil }
    }

    @discardableResult
    func wait<T>(for what: String, _ find: () -> T?) async throws -> T {
        let deadline: ContinuousClock.Instant = .now + .seconds(60)
        while ContinuousClock.now < deadline {
            if let found = find() { return found }
            try await Task.sleep(for: .milliseconds(3))
        }
        let labels: [String] = store.top?.targets.map(\.label) ?? []
        throw Stuck(description: "no \(what) at \(route ?? "the start"): \(status?.headline ?? "") \(labels)")
    }

    func until(_ what: String, _ condition: () -> Bool) async throws {
        try await wait(for: what) { condition() ? true : nil }
    }

    func settle() async throws { try await until("frame") { store.isSettled } }

    func find(_ label: String) async throws -> Command {
        try await wait(for: label) { store.top?.targets.first { $0.label == label && $0.command != nil }?.command }
    }

    func field(_ label: String) async throws -> Field {
        try await wait(for: label) { store.top?.fields.first { $0.label == label } }
    }

    /// Types in a field, which is the page's first unless it is named.
    func type(_ text: String, in label: String? = nil) async throws {
        let field: Field = try await wait(for: label ?? "field") {
            store.top?.fields.first { label == nil || $0.label == label }
        }
        store.type(text, in: field)
        try await settle()
    }

    /// As VoiceOver does, so that there is no wait for the tab bar to settle.
    func open(tab label: String) async throws {
        store.isAssisted = true
        defer { store.isAssisted = false }
        store.selected(tab: try XCTUnwrap(store.navigation.tabs.first { $0.control.label == label }).control.id)
        try await settle()
    }

    func swipeBack() async throws {
        store.popped(to: store.navigation.path.dropLast())
        try await settle()
    }

    func returnToTheTabs() async throws {
        store.popped(to: [])
        try await settle()
    }

    func tap(_ labels: String...) async throws {
        for label in labels {
            store.press(try await find(label))
            try await settle()
        }
    }

    /// Leaves for another app, shares each text from there, and comes back.
    func returnAfterSharing(_ texts: String...) async throws {
        store.enterBackground()
        try await settle()
        for text in texts { try inbox(beside: directory).add(Data(text.utf8)) }
        store.enterForeground(languages: ["en"])
        try await settle()
    }

    /// The newest shared text that has not been opened.
    var waitingText: String? { inbox(beside: directory).newest().map { String(decoding: $0.contents, as: UTF8.self) } }

    func position(of point: String) throws -> Coord {
        let board: BoardScreen = try XCTUnwrap(board)
        return board.diagram.grid.centre(of: try XCTUnwrap(board.points.first { $0.label.hasPrefix("\(point),") }).spot)
    }

    /// Waits for the turn, and taps each point twice.
    func play(_ moves: String) async throws {
        for point in moves.split(separator: " ").map(String.init) {
            try await until("turn") { board?.points.contains { $0.command != nil } == true }
            for _ in 0..<2 {
                store.touch(at: try position(of: point))
                store.lift()
                store.cancelTouch()
            }
            try await settle()
        }
    }
}

let blackFive = "h8 a1 i8 a2 j8 a3 k8 a4 l8"

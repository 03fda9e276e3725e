import GomokuCore
import GomokuModel
import XCTest

final class OfflineTests: XCTestCase, @unchecked Sendable {
    @MainActor private func onOneScreen(rules: String = "Exactly five") async throws -> Person {
        let person = try await Person()
        try await person.tap("Same screen", rules, "Start game")
        return person
    }

    @MainActor func testTheComputerWinsAWholeGameUnderEachRuleSet() async throws {
        for rules in ["Exactly five", "Renju"] {
            let person = try await Person()
            try await person.tap("Computer", rules, "Rusty", "Start game")
            for point in "a1 o1 a15 o15 a8 o8 h1 h15 d1 l1 d15 l15".split(separator: " ") {
                try await person.until("reply") { person.status?.tone != .waiting }
                if person.isOver == false { try await person.play(String(point)) }
            }
            XCTAssertEqual(person.status?.tone, .lost)
        }
    }

    @MainActor func testTwoFriendsKeepScoreAndEachCueIsPerformedOnce() async throws {
        let person = try await onOneScreen()
        try await person.play(blackFive)
        XCTAssertEqual(person.status?.detail, "Black made five in a row, h8 to l8.")
        XCTAssertEqual(person.board?.near.seats.map(\.score), [1, 0])
        try await person.tap("Rematch")
        XCTAssertEqual(person.effects.filter { $0 == .sound("stone") }.count, 9)
        XCTAssertEqual(person.effects.filter { $0 == .haptic(.success) }.count, 1)
        XCTAssertTrue(person.effects.contains(.announce("White played a1.")))
    }

    @MainActor func testADragMovesThePreviewAndACancelledTouchPlacesNothing() async throws {
        let person = try await onOneScreen()
        for point in ["h8", "i9", "j9"] { person.store.touch(at: try person.position(of: point)) }
        person.store.lift()
        person.store.touch(at: try person.position(of: "j9"))
        person.store.cancelTouch()
        try await person.settle()
        XCTAssertEqual(person.stones, 0)
        try await person.tap("Place at j9")
        XCTAssertEqual(person.stones, 1)
    }

    @MainActor func testKeysAndVoiceOverCanPlay() async throws {
        let person = try await onOneScreen()
        for key in [BoardKey.up, .up, .down, .right, .right, .left, .enter] { person.store.hit(key) }
        person.store.press(person.board?.points.first?.command)
        try await person.settle()
        let labels = try XCTUnwrap(person.board?.points.map(\.label))
        XCTAssertEqual(labels.count, 225)
        XCTAssertEqual(labels.filter { !$0.hasSuffix("empty") }, ["a15, White, last move", "i9, Black"])
    }

    @MainActor func testAForbiddenMoveIsDrawnWithItsLines() async throws {
        let person = try await onOneScreen(rules: "Renju")
        try await person.play("g8 a1 i8 a15 h7 o1 h9 o15 h8")
        XCTAssertEqual(person.status?.headline, "White wins")
        for ends in [["g8", "i8"], ["h7", "h9"]] {
            let expected = try ends.map(person.position)
            let isDrawn = person.steps.contains {
                if case .line(let from, let to, _, _, _, _) = $0 { [from, to] == expected } else { false }
            }
            XCTAssertTrue(isDrawn, "\(ends)")
        }
    }

    @MainActor func testOnlyTheLastStoneChangesAsItLands() async throws {
        let person = try await onOneScreen()
        try await person.play("h8 i9")
        let changed = zip(person.steps(stones: 0.5, rows: 1), person.steps).filter { $0 != $1 }
        let centre = try person.position(of: "i9")
        guard changed.count == 2, case .ball(centre, let falling, .whiteStone, let opacity) = changed[1].0,
            case .ball(centre, let landed, .whiteStone, 1) = changed[1].1
        else { return XCTFail("\(changed)") }
        XCTAssertEqual(falling, 1.175 * landed, accuracy: 1e-6)
        XCTAssertEqual(opacity, 0.65, accuracy: 1e-6)
    }

    @MainActor func testTheWinningLineDrawsItself() async throws {
        let person = try await onOneScreen()
        try await person.play(blackFive)
        let start = try person.position(of: "h8")
        for (progress, end) in [(Float(0.5), "j8"), (1, "l8")] {
            let ends: [Float] = person.steps(stones: 1, rows: progress).compactMap {
                if case .line(start, let to, _, _, _, _) = $0 { to.x } else { nil }
            }
            XCTAssertEqual(try XCTUnwrap(ends.max()), try person.position(of: end).x, accuracy: 1e-5)
        }
    }

    @MainActor func testAThumbnailsLinesAreAPixelWideAtLeast() async throws {
        let person = try await onOneScreen()
        let grid = try XCTUnwrap(person.board?.diagram.grid)
        let widths = backdropSteps(grid: grid, zone: nil, surface: .unit(side: 64, scale: 2, isDark: false)).compactMap
        {
            if case .line(_, _, let width, _, _, _) = $0 { width } else { nil }
        }
        XCTAssertEqual(widths.min(), 1.0 / 128)
    }

    func testASwatchAndItsShadowFitTheirSquare() {
        let steps = Stone.black.swatch(side: 36, isDark: true)
        guard steps.count == 3, case .ball(let centre, let radius, .shadow, _) = steps[0],
            case .circle(Coord(x: 0.5, y: 0.5), _, _, let rim?) = steps[2]
        else { return XCTFail("\(steps)") }
        XCTAssertLessThan(centre.y + radius, 1)
        XCTAssertEqual(36 * rim, 0.8, accuracy: 1e-5)
    }
}

import GomokuCore
import GomokuModel
import Observation
import XCTest

/// Tabs, the navigation stack, second taps, typing, and where a restart returns to.
final class NavigationTests: XCTestCase, @unchecked Sendable {
    @MainActor func testEachTabIsTheRootOfAStackThatFollowsTheCoreAndASwipeBack() async throws {
        let person = try await Person()
        XCTAssertEqual(person.store.navigation.tabs.map(\.control.label), ["Play", "Learn", "Study", "You"])
        try await person.open(tab: "You")
        XCTAssertEqual(person.store.navigation.path, [])
        let changed = XCTestExpectation(description: "a view that read the path is told")
        withObservationTracking({ _ = person.store.navigation.path }, onChange: { changed.fulfill() })
        try await person.tap("Settings")
        XCTAssertEqual(XCTWaiter.wait(for: [changed], timeout: 0), .completed)
        let navigation: Navigation = person.store.navigation
        XCTAssertEqual(navigation.root(of: navigation.tab)?.place.route, "/you")
        XCTAssertEqual(navigation.path.map { navigation.screen(at: $0)?.place.route }, ["/settings"])
        try await person.swipeBack()
        XCTAssertEqual(person.route, "/you")
    }

    @MainActor func testAFingerThatCameDownBeforeAControlAppearedDoesNothingButVoiceOverActs() async throws {
        let person = try await Person()
        try await person.tap("Same screen")
        let start: Command = try await person.find("Start game")
        person.store.tap(start, held: .seconds(3600))
        try await person.settle()
        XCTAssertNil(person.board)
        person.store.isAssisted = true
        person.store.tap(start, held: .seconds(3600))
        try await person.settle()
        XCTAssertNotNil(person.board)
    }

    @MainActor func testARestartReturnsToTheGameInTheDevicesLanguage() async throws {
        let first = try await Person()
        try await first.tap("Same screen", "Start game")
        try await first.play("h8 i9 j10")
        first.store.shutdown()
        let second = try await Person(directory: first.directory, language: "zh-Hant-HK")
        try await second.until("game") { second.stones == 3 }
        XCTAssertEqual(second.route, first.route)
        XCTAssertEqual(second.store.top?.language, "zh-Hant-HK")
        try await second.swipeBack()
        XCTAssertEqual(second.store.navigation.tabs.count, 4)
    }

    @MainActor func testTypingShowsAtOnceAndIsThereAfterARestart() async throws {
        let first = try await Person()
        try await first.open(tab: "Study")
        let field: Field = try await first.field("Moves or link")
        first.store.type("h8", in: field)
        first.store.type("h8 i9", in: field)
        XCTAssertEqual(first.store.text(of: field), "h8 i9")
        first.store.enterBackground()
        first.store.shutdown()
        let second = try await Person(directory: first.directory)
        let restored: Field = try await second.field("Moves or link")
        XCTAssertEqual(second.store.text(of: restored), "h8 i9")
        second.store.press(restored.submit)
        try await second.until("study") { second.stones == 2 }
    }

    @MainActor func testVoiceOversCursorMovesOnlyWhenWhatHeldItGoes() async throws {
        let store: Store = try await Person().store
        store.focus.arrive(at: "Rematch")
        store.focus.lose("Undo", fallback: "Place")
        XCTAssertNil(store.focus.wanted)
        store.focus.lose("Rematch", fallback: "Place")
        XCTAssertEqual(store.focus.wanted, "Place")
    }
}

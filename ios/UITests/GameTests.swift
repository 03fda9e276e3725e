import XCTest

final class GameTests: XCTestCase {
    /// A newcomer's app, in English.
    @MainActor private func launch() -> XCUIApplication {
        continueAfterFailure = false
        let app = XCUIApplication()
        app.launchArguments = ["-AppleLanguages", "(en)"]
        app.launchEnvironment["GOMOKU_FOLDER"] = UUID().uuidString
        app.launch()
        return app
    }

    @MainActor private func tap(_ names: String..., in app: XCUIApplication) {
        for name in names {
            let button = app.buttons[name].firstMatch
            XCTAssertTrue(button.waitForExistence(timeout: 10), name)
            // The core takes a tap on a control that has only just appeared for half of a double tap.
            Thread.sleep(forTimeInterval: 0.4)
            button.tap()
        }
    }

    @MainActor func testTwoFriendsPlayAWholeGameAcrossARestart() {
        let app = launch()
        tap("Same screen", "Start game", in: app)
        for point in ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4"] {
            tap("\(point), empty", "Place at \(point)", in: app)
        }
        app.terminate()
        app.launch()
        tap("l8, empty", "Place at l8", in: app)
        let result = app.descendants(matching: .any).matching(NSPredicate(format: "label BEGINSWITH 'Black wins'"))
        XCTAssertTrue(result.firstMatch.waitForExistence(timeout: 10))
    }

    @MainActor func testASwipeFromTheEdgeReturnsToTheTab() {
        let app = launch()
        tap("You", "Settings", in: app)
        XCTAssertTrue(app.navigationBars["Settings"].waitForExistence(timeout: 10))
        let edge = app.coordinate(withNormalizedOffset: CGVector(dx: 0, dy: 0.5))
        edge.press(forDuration: 0.1, thenDragTo: app.coordinate(withNormalizedOffset: CGVector(dx: 0.9, dy: 0.5)))
        XCTAssertTrue(app.buttons["Learn"].firstMatch.waitForExistence(timeout: 10))
    }
}

import XCTest

final class GameTests: XCTestCase {
    @MainActor func testTwoFriendsPlayAWholeGame() {
        continueAfterFailure = false
        let app = XCUIApplication()
        app.launchArguments = ["-AppleLanguages", "(en)"]
        app.launchEnvironment["GOMOKU_FOLDER"] = UUID().uuidString
        app.launch()

        func tap(_ name: String) {
            let button = app.buttons[name]
            XCTAssertTrue(button.waitForExistence(timeout: 10), name)
            button.tap()
        }
        tap("Same screen")
        tap("Start game")
        for point in ["h8", "a1", "i8", "a2", "j8", "a3", "k8", "a4", "l8"] {
            tap("\(point), empty")
            tap("Place at \(point)")
        }
        XCTAssertTrue(app.staticTexts["Black wins"].waitForExistence(timeout: 10))
    }
}

import Foundation
import GomokuCore
import GomokuModel
import XCTest

/// Questions, the share sheet and the file picker, and which of them is shown when they meet.
final class PresentationTests: XCTestCase, @unchecked Sendable {
    /// It raises a question. No test accepts that, so nothing is dialled.
    private func link() throws -> URL { try XCTUnwrap(URL(string: "gomoku://join?server=127.0.0.1:1")) }

    @MainActor private func inAGame() async throws -> Person {
        let person: Person = try await Person()
        try await person.tap("Same screen", "Start game")
        try await person.play("h8 i9")
        return person
    }

    @MainActor func testAnAnswerToAReplacedQuestionDoesNothing() async throws {
        let person: Person = try await inAGame()
        try await person.tap("Resign")
        let replaced: Prompt = try XCTUnwrap(person.store.top?.prompt)
        person.store.open(try link())
        try await person.settle()
        let current: Prompt = try XCTUnwrap(person.store.top?.prompt)
        XCTAssertNotEqual(current.id, replaced.id)
        for answer in [replaced.decline, replaced.accept] {
            person.store.press(answer.command)
            try await person.settle()
            XCTAssertEqual(person.store.top?.prompt, current)
        }
        try await person.tap("Not now")
        XCTAssertEqual(person.isOver, false)
    }

    @MainActor func testAnAnsweredQuestionStaysAwayAndIsNewWhenAskedAgain() async throws {
        let person: Person = try await inAGame()
        try await person.tap("Resign")
        let first: Prompt = try XCTUnwrap(person.store.top?.prompt)
        try await person.returnAfterSharing()
        XCTAssertEqual(person.store.top?.prompt, first)
        try await person.tap("Keep playing")
        try await person.returnAfterSharing()
        XCTAssertNil(person.store.top?.prompt)
        try await person.tap("Resign")
        XCTAssertNotEqual(try XCTUnwrap(person.store.top?.prompt).id, first.id)
    }

    @MainActor func testAQuestionFacesThePlayerWhoHasToAnswerIt() async throws {
        let person: Person = try await Person()
        try await person.tap("Same screen", "Face to face", "Start game")
        try await person.play("h8 i9")
        let board: BoardScreen = try XCTUnwrap(person.board)
        for (side, isFar) in [(board.near, false), (try XCTUnwrap(board.far), true)] {
            person.store.press(side.controls.first { $0.label == "Resign" }?.command)
            try await person.settle()
            XCTAssertEqual(person.store.top?.prompt?.flipped, isFar)
            try await person.tap("Keep playing")
        }
    }

    @MainActor func testAMenuIsASheetThatTheCoreHearsOfWhenItIsSwipedAway() async throws {
        let person: Person = try await Person()
        person.store.paste("h8 i9")
        try await person.tap("More")
        let sheet: Sheet = try XCTUnwrap(person.store.sheet)
        XCTAssertEqual(sheet.content, .menu(try XCTUnwrap(person.store.top?.menu)))
        person.store.dismiss(sheet)
        try await person.settle()
        XCTAssertNil(person.store.top?.menu)
        XCTAssertNil(person.store.sheet)

        try await person.tap("More", "Delete this study")
        XCTAssertNotNil(person.store.top?.prompt)
        XCTAssertNil(person.store.sheet)
    }

    @MainActor func testAQuestionClosesTheShareSheet() async throws {
        let person: Person = try await inAGame()
        let resign: Command = try await person.find("Resign")
        person.store.paste("h8 i9")
        try await person.tap("Share", "SGF file")
        while person.store.top?.targets.contains(where: { $0.command == resign }) != true {
            guard !person.store.navigation.path.isEmpty else { return XCTFail("the game is no longer open") }
            try await person.swipeBack()
        }
        XCTAssertNotNil(person.shared)
        try await person.tap("Resign")
        XCTAssertNil(person.store.sheet)
    }

    @MainActor func testASheetThatIsStillOnItsWayDoesNotCoverAQuestion() async throws {
        let person: Person = try await Person()
        try await person.open(tab: "Study")
        person.store.press(try await person.find("Choose a file"))
        person.store.open(try link())
        try await person.settle()
        XCTAssertNotNil(person.store.top?.prompt)
        XCTAssertNil(person.store.sheet)
        try await person.tap("Not now")
        XCTAssertNil(person.store.sheet)
    }

    @MainActor func testWhatAnotherAppHandsOverClosesTheFilePickerButAPlainReturnDoesNot() async throws {
        let person: Person = try await Person()
        try await person.open(tab: "Study")
        try await person.tap("Choose a file")
        try await person.returnAfterSharing()
        XCTAssertEqual(person.store.sheet?.content, .filePicker)
        person.store.open(scratch())
        XCTAssertNil(person.store.sheet)

        try await person.tap("Choose a file")
        XCTAssertEqual(person.store.sheet?.content, .filePicker)
        try await person.returnAfterSharing("h8 i9")
        XCTAssertNil(person.store.sheet)
    }

    @MainActor func testADismissedSheetStaysAwayAndALateDismissalSparesTheNext() async throws {
        let person: Person = try await Person()
        try await person.open(tab: "Study")
        try await person.tap("Choose a file")
        let first: Sheet = try XCTUnwrap(person.store.sheet)
        person.store.dismiss(first)
        try await person.returnAfterSharing()
        XCTAssertNil(person.store.sheet)
        try await person.tap("Choose a file")
        person.store.dismiss(first)
        XCTAssertEqual(person.store.sheet?.content, .filePicker)
    }
}

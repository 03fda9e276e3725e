import Foundation
import GomokuCore
import GomokuInbox
import GomokuModel
import Observation
import XCTest

/// Text that the share extension has left for the app.
final class SharedTextTests: XCTestCase, @unchecked Sendable {
    @MainActor func testATextSharedBeforeTheFirstStartOpensOnce() async throws {
        let directory: URL = scratch()
        try inbox(beside: directory).add(Data("h8 i9 j10".utf8))
        let first: Person = try await Person(directory: directory)
        XCTAssertEqual(first.stones, 3)
        first.store.shutdown()
        let second: Person = try await Person(directory: directory)
        try await second.returnToTheTabs()
        XCTAssertNil(second.board)
    }

    @MainActor func testTheNewestOpensAtOnceAndTheOthersEachOnAReturnToTheTabs() async throws {
        let person: Person = try await Person()
        try await person.tap("Same screen")
        try await person.returnAfterSharing("h8 i9", "h8 i9 j10", "h8 i9 j10 k11")
        for stones in [4, 3, 2] {
            XCTAssertEqual(person.stones, stones)
            person.store.popped(to: [])
            try await person.settle()
        }
        XCTAssertNil(person.board)
    }

    @MainActor func testTheNoticeAboutOneTextIsSeenBeforeTheNextOpens() async throws {
        let person: Person = try await Person()
        try await person.returnAfterSharing("h8 i9", "See you on Tuesday")
        let warning: Notice = try XCTUnwrap(person.store.top?.notice)
        XCTAssertEqual(person.waitingText, "h8 i9")
        person.store.press(warning.dismiss.command)
        try await person.settle()
        XCTAssertEqual(person.stones, 2)
        XCTAssertNil(person.waitingText)
    }

    @MainActor func testATextDoesNotReplaceAQuestion() async throws {
        let person: Person = try await Person()
        person.store.open(try XCTUnwrap(URL(string: "gomoku://join?server=127.0.0.1:1")))
        try await person.returnAfterSharing("h8 i9")
        XCTAssertNotNil(person.store.top?.prompt)
        try await person.tap("Not now")
        XCTAssertEqual(person.stones, 2)
    }

    @MainActor func testATextStaysInTheInboxUntilTheCoreHasIt() async throws {
        let person: Person = try await Person()
        try await person.open(tab: "Study")
        try await person.tap("Choose a file")
        let texts: Inbox = inbox(beside: person.directory)
        let wasThere: XCTestExpectation = XCTestExpectation(description: "an app killed now would find it again")
        // The sheet closes at the moment that the text is handed over.
        withObservationTracking(
            { _ = person.store.sheet }, onChange: { if texts.newest() != nil { wasThere.fulfill() } })
        try await person.returnAfterSharing("h8 i9")
        XCTAssertEqual(XCTWaiter.wait(for: [wasThere], timeout: 0), .completed)
        XCTAssertNil(person.waitingText)
    }
}

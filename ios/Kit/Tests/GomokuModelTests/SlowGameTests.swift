import Foundation
import GomokuCore
import GomokuModel
import XCTest

final class SlowGameTests: XCTestCase, @unchecked Sendable {
    @MainActor private func check(_ person: Person) async -> TurnNews {
        await TurnNews.check(directory: person.directory, key: person.directory.lastPathComponent, languages: ["en"])
    }

    @MainActor private func turnSwitch(_ person: Person) async throws {
        person.store.open(route: "/settings")
        try await person.tap("Tell me when it is my move")
    }

    @MainActor func testAClosedAppIsToldOfItsTurnOnceAndTheNoticeOpensTheGame() async throws {
        let server: Server = try Server()
        defer { server.stop() }
        let host: Person = try await Person()
        let guest: Person = try await Person()
        host.store.open(server.link)
        try await host.tap("Connect", "Invite a friend", "Slow", "Get a code", "Share")
        guard case .text(let message) = host.shared else { return XCTFail("nothing was shared") }
        try await guest.returnAfterSharing(message)
        try await guest.tap("Connect")
        try await guest.until("game") { guest.board != nil }
        let game: String = try XCTUnwrap(guest.route)
        let isGuestBlack: Bool = guest.board?.near.seats[0].stone == .black
        let black: Person = isGuestBlack ? guest : host
        let white: Person = isGuestBlack ? host : guest

        white.store.open(route: "/online")
        black.store.open(route: game)
        try await black.play("h8")
        try await white.until("move") { white.store.top?.gamesWaiting == 1 }
        let unasked: TurnNews = await check(white)
        XCTAssertEqual(unasked.show, [])

        try await turnSwitch(white)
        XCTAssertTrue(white.effects.contains(.checkTurns(true)))
        white.store.shutdown()
        let news: TurnNews = await check(white)
        let notice: TurnNotice = try XCTUnwrap(news.show.first)
        let repeated: TurnNews = await check(white)
        XCTAssertEqual(repeated.show, [])

        let restarted: Person = try await Person(directory: white.directory)
        restarted.store.open(route: notice.route)
        try await restarted.until("board") { restarted.route == game && restarted.stones == 1 }
        XCTAssertTrue(restarted.effects.contains(.checkTurns(true)), "each start schedules the check afresh")
    }

    @MainActor func testAFriendsLinkIsAskedAbout() async throws {
        let person: Person = try await Person()
        person.store.open(try XCTUnwrap(URL(string: "gomoku://join?server=127.0.0.1:1&friend=ABCDEFGH23")))
        try await person.settle()
        XCTAssertEqual(person.store.top?.prompt?.title, "Add this friend?")
    }

    @MainActor func testARefusalOfPermissionTurnsTheSwitchOff() async throws {
        let person: Person = try await Person()
        try await turnSwitch(person)
        person.store.refuseNotifications()
        try await person.settle()
        XCTAssertTrue(person.effects.contains(.checkTurns(false)))
        try await turnSwitch(person)
        XCTAssertEqual(person.effects.filter { $0 == .checkTurns(true) }.count, 2)
    }
}

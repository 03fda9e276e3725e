import Foundation
import GomokuCore
import GomokuModel
import XCTest

final class OnlineTests: XCTestCase, @unchecked Sendable {
    /// Black, then White.
    @MainActor private func seated(_ people: [Person]) async throws -> [Person] {
        for person in people { try await person.until("game") { person.board != nil } }
        return people[0].board?.near.seats[0].stone == .black ? people : people.reversed()
    }

    @MainActor private func matched(on server: Server) async throws -> [Person] {
        let people = [try await Person(), try await Person()]
        for person in people {
            person.store.open(server.link)
            try await person.tap("Connect", "Quick match")
        }
        let players: [Person] = try await seated(people)
        XCTAssertEqual(players[0].store.server?.hasPrefix("http://127.0.0.1:"), true)
        return players
    }

    @MainActor func testASharedInvitationLeadsToAWholeGameAndTheLeaderboard() async throws {
        let server = try Server()
        defer { server.stop() }
        let (host, guest) = (try await Person(), try await Person())
        try await host.tap("Online")
        try await host.type(server.link.absoluteString)
        try await host.tap("Connect", "Invite a friend", "Get a code", "Share")
        guard case .text(let message) = host.shared else { return XCTFail("nothing was shared") }
        try await guest.returnAfterSharing(message)
        try await guest.tap("Connect")

        let players = try await seated([host, guest])
        XCTAssertNil(host.store.sheet, "the share sheet would hide a running clock")
        XCTAssertEqual(players[0].board?.near.seats[1].clock?.text, "1:30")
        for (ply, point) in blackFive.split(separator: " ").enumerated() {
            try await players[ply % 2].play(String(point))
        }
        let winner = players[0]
        try await winner.until("result") { winner.status?.tone == .won }
        try await winner.tap("Back", "Leaderboard")
        let own = try await winner.wait(for: "row") {
            winner.store.top?.tables.flatMap(\.rows).first(where: \.highlighted)
        }
        XCTAssertEqual(own.cells.map(\.words).filter(["1", "1662?"].contains).prefix(2), ["1", "1662?"])
    }

    @MainActor func testATeacherOpensAnEventRunsARoundAndReturnsToItAfterARestart() async throws {
        let server = try Server()
        defer { server.stop() }
        let teacher = try await Person()
        teacher.store.open(server.link)
        try await teacher.tap("Connect", "Events", "New event")
        try await teacher.type("Spring Cup")
        try await teacher.tap("Create", "Add players")
        try await teacher.type("陳大文, 青松小學\nGrace Ho, Island School", in: "Names and schools")
        try await teacher.tap("Check the list", "Add 2 players", "Pair round 1", "Start round 1", "Start", "½")
        let hasResult: (Person) -> Bool = { person in
            let boards: DataTable? = person.store.top?.tables.first { $0.label == "Boards" }
            return boards?.rows.first?.cells.first(where: \.isChoices)?.words == "½"
        }
        try await teacher.until("result") { hasResult(teacher) }
        let desk: Page = try XCTUnwrap(teacher.store.top?.page)
        XCTAssertEqual(desk.panes.map(\.title), ["Players", "Round 1", "Standings"])
        XCTAssertEqual([393, 1180].map { desk.showsAllPanes(width: $0) }, [false, true])

        teacher.store.shutdown()
        let restarted = try await Person(directory: teacher.directory)
        try await restarted.until("desk") { hasResult(restarted) }
        XCTAssertEqual(restarted.route, teacher.route)
    }

    @MainActor func testAMoveMadeWhileTheAppWasAwayIsThereOnReturn() async throws {
        let server = try Server()
        defer { server.stop() }
        let players = try await matched(on: server)
        try await players[0].play("h8")
        players[0].store.enterBackground()
        try await players[1].play("h9")
        players[0].store.enterForeground(languages: ["en"])
        try await players[0].until("return") { players[0].status?.detail.hasSuffix(" played h9.") == true }

        players[0].store.shutdown()
        let restarted = try await Person(directory: players[0].directory)
        try await restarted.play("i9")
        try await players[1].until("move") { players[1].stones == 3 }
    }

    @MainActor func testATextSharedDuringAGameWaitsForItsEnd() async throws {
        let server = try Server()
        defer { server.stop() }
        let players = try await matched(on: server)
        let black = players[0]
        try await black.play("h8")
        try await players[1].play("h9")
        try await black.returnAfterSharing("h8 i9 j10")
        XCTAssertNil(black.store.top?.notice)
        try await black.tap("Resign", "Resign")
        try await black.until("result") { black.isOver }
        XCTAssertEqual(black.waitingText, "h8 i9 j10")
        black.store.popped(to: [])
        try await black.settle()
        XCTAssertEqual(black.stones, 3)
        XCTAssertNil(black.waitingText)
    }

    @MainActor func testATextStillWaitsWhenAGameIsLeftWithNoConnection() async throws {
        let server = try Server()
        defer { server.stop() }
        let first = try await matched(on: server)[0]
        first.store.shutdown()
        server.stop()
        try inbox(beside: first.directory).add(Data("h8 i9 j10".utf8))
        let restarted = try await Person(directory: first.directory)
        restarted.store.popped(to: [])
        try await restarted.settle()
        XCTAssertEqual(restarted.route, "/")
        XCTAssertNil(restarted.store.top?.notice)
        XCTAssertEqual(restarted.waitingText, "h8 i9 j10")
    }

    @MainActor func testTheCountdownRunsDownToALoss() async throws {
        let server = try Server(turnSeconds: 5)
        defer { server.stop() }
        let players = try await matched(on: server)
        try await players[0].play("h8")
        try await players[1].play("h9")
        let black = players[0]
        try await black.until("ticking") { black.stones == 2 && black.board?.near.seats[0].clock?.text == "0:03" }
        XCTAssertEqual(black.board?.near.seats.map { $0.clock?.isUrgent }, [true, false])
        XCTAssertEqual(black.store.top?.isTimed, true)
        try await black.until("loss") { black.status?.tone == .lost }
        XCTAssertEqual(black.store.top?.isTimed, false)
    }
}

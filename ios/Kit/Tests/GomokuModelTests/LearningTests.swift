import Foundation
import GomokuModel
import XCTest

final class LearningTests: XCTestCase, @unchecked Sendable {
    @MainActor func testALessonHasFiguresAndAnExerciseToPlayOn() async throws {
        let person = try await Person()
        try await person.tap("Coach")
        let lessons = person.rows.compactMap { if case .link(let entry) = $0 { entry.title } else { nil } }
        XCTAssertEqual(lessons.count, 14)
        try await person.tap(lessons[4])
        XCTAssertTrue(person.rows.contains { if case .figures(let pair) = $0 { pair.count == 2 } else { false } })
        try await person.tap("Try it", "Show answer", "Before")
        XCTAssertEqual(person.table?.near.headline, "The answer")
    }

    @MainActor func testTheLadderHasFacesAndANewPlayerStartsAtItsFoot() async throws {
        let person = try await Person()
        try await person.tap("Your path", "Play Bao")
        XCTAssertEqual(person.table?.near.players.map { $0.face?.isEmpty }, [nil, false])
        try await person.play("h8")
        try await person.tap("Resign", "Resign")
        XCTAssertEqual(person.table?.near.badge?.hasPrefix("Rating "), true)
        person.store.popped(to: [])
        try await person.tap("Player 1")
        person.store.submit(try await person.find("Add"), text: "Mei")
        try await person.tap("Mei", "Mei", "Your path", "Ratings")
        let empty = person.rows.filter { if case .empty(_, "No rating yet", _) = $0 { true } else { false } }
        XCTAssertEqual(empty.count, 2)
    }

    @MainActor func testAHintLeadsToThePointAndTheShapesAreNamed() async throws {
        let person = try await Person()
        try await person.tap("Same screen", "Start game")
        try await person.play("a1 d8 a15 e8 o1 g8 o15 h8")
        try await person.tap("Show the shapes")
        XCTAssertEqual(person.writing, ["broken four"])
        try await person.tap("Hint", "Show stones", "Show point", "Place at f8")
        XCTAssertEqual(person.stones, 9)
    }

    @MainActor func testAProcedureIsPlayedWithItsChoicesAndOffers() async throws {
        let person = try await Person()
        try await person.tap("Tournament practice", "Friend", "Chinese 2013", "Start game")
        XCTAssertTrue(person.steps.contains { if case .rectangle = $0 { true } else { false } })
        try await person.play("h8 h9 i9")
        XCTAssertEqual(person.table?.near.main.map(\.label), ["2", "3", "4", "5"])
        try await person.tap("2", "Take Black")
        try await person.play("g7 i8 j10")
        XCTAssertEqual(person.writing, ["A", "B"])
    }

    @MainActor func testAFileIsOpenedSteppedThroughReviewedAndShared() async throws {
        let (person, file) = (try await Person(), scratch())
        try Data("h8 h9 i8 g8 j8 a1 k8 a3 o15 a5 l8".utf8).write(to: file)
        person.store.open(file)
        try await person.until("study") { person.stones == 11 }
        person.store.type(.earlier)
        try await person.tap("Share", "SGF file")
        guard case .file(_, let sgf) = person.shared else { return XCTFail("no file was shared") }
        try await person.tap("Picture")
        guard case .picture(_, let picture) = person.shared else { return XCTFail("no picture was shared") }
        XCTAssertTrue(sgf.contains(";B[hh]"))
        XCTAssertEqual(picture.stoneCount, 10)

        person.store.popped(to: [1])
        try await person.tap("More", "Review this game")
        let graph = try await person.wait(for: "chart") {
            if case .chart(let graph) = person.rows.dropFirst().first { graph } else { nil }
        }
        let steps: [Step] = graph.steps(width: 360, isDark: false)
        XCTAssertTrue(steps.contains { if case .text("9", _, _, _) = $0 { true } else { false } })
        person.store.press(graph.scrubber?.stops[3])
        try await person.settle()
        XCTAssertTrue(person.rows.contains { if case .figure(_, "Move 3 of 11", _) = $0 { true } else { false } })
    }

    @MainActor func testAGameFromTheDatabaseBecomesHomeworkThatAPupilHandsIn() async throws {
        let (teacher, pupil) = (try await Person(), try await Person())
        teacher.store.paste("h8 a1 i8 a3 j8 o15 1-0\n\nh8 h9 g7 0-1")
        try await teacher.tap("Add these to the database", "Open the database", "h8")
        XCTAssertEqual(teacher.stones, 1)
        teacher.store.popped(to: [1])
        try await teacher.tap("Set 1 to 2 as homework")
        teacher.store.submit(try await teacher.find("Create"), text: "Week 1")
        try await teacher.tap("Send it as a link")
        guard case .text(let homework) = teacher.shared else { return XCTFail("no homework was shared") }

        pupil.store.paste(homework)
        try await pupil.tap("Next problem")
        try await pupil.play("g8")
        try await pupil.until("verdict") { pupil.table?.near.headline == "Solved" }
        pupil.store.popped(to: [1, 2])
        pupil.store.submit(try await pupil.find("Send"), text: "Mei")
        try await pupil.settle()
        guard case .text(let results) = pupil.shared else { return XCTFail("no results were shared") }

        teacher.store.paste(results)
        try await teacher.settle()
        let table = teacher.rows.compactMap { if case .rank(let line) = $0 { [line.name, line.figure] } else { nil } }
        XCTAssertEqual(table, [["Mei", "1/1"]])
    }

    @MainActor func testTheClipboardIsAskedForAndAMissingFileIsNamed() async throws {
        let person = try await Person()
        try await person.tap("Study", "Paste")
        XCTAssertEqual(person.effects.last, .paste)
        person.store.open(scratch().appendingPathComponent("gone.sgf"))
        let warning = try await person.wait(for: "warning") { person.store.top?.warning }
        XCTAssertTrue(warning.text.hasPrefix("gone.sgf could not be opened."), warning.text)
        person.store.paste("1. h8 i9")
        try await person.settle()
        XCTAssertEqual(person.stones, 2)
    }
}

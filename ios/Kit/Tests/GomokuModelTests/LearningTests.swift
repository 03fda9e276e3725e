import Foundation
import GomokuCore
import GomokuModel
import XCTest

final class LearningTests: XCTestCase, @unchecked Sendable {
    @MainActor func testALessonHasFiguresAndAnExerciseToPlayOn() async throws {
        let person = try await Person()
        try await person.open(tab: "Learn")
        try await person.tap("Lessons")
        try await person.tap(try XCTUnwrap(person.store.top?.cards.first { $0.title.hasPrefix("5.") }).title)
        XCTAssertTrue(person.rows.contains { if case .figures(let pair) = $0 { pair.count == 2 } else { false } })
        try await person.tap("Try it", "Show answer", "Before")
        XCTAssertEqual(person.status?.headline, "The answer")
    }

    @MainActor func testAnOpponentHasAFaceAndANewPlayerCanBeAdded() async throws {
        let person = try await Person()
        try await person.tap("Computer", "Bao", "Start game")
        let faces = person.board?.near.seats.compactMap(\.portrait) ?? []
        XCTAssertFalse(portraitSteps(portrait: try XCTUnwrap(faces.last), side: 1).isEmpty)
        try await person.play("h8")
        try await person.tap("Resign", "Resign")
        XCTAssertEqual(person.status?.tone, .lost)
        try await person.returnToTheTabs()
        try await person.tap("Player 1")
        try await person.type("Mei")
        try await person.tap("Add")
        _ = try await person.find("Mei")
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
        XCTAssertEqual(person.board?.near.choices.map(\.label), ["2", "3", "4", "5"])
        try await person.tap("2", "Take Black")
        try await person.play("g7 i8 j10")
        XCTAssertEqual(person.writing, ["A", "B"])
    }

    @MainActor func testAFileIsOpenedSteppedThroughReviewedAndShared() async throws {
        let (person, file) = (try await Person(), scratch())
        try Data("h8 h9 i8 g8 j8 a1 k8 a3 o15 a5 l8".utf8).write(to: file)
        person.store.open(file)
        try await person.until("study") { person.stones == 11 }
        person.store.hit(.earlier)
        try await person.tap("Share", "SGF file")
        guard case .file(_, let sgf) = person.shared else { return XCTFail("no file was shared") }
        if person.board != nil { try await person.tap("Share") }
        try await person.tap("Picture")
        guard case .picture(_, let picture) = person.shared else { return XCTFail("no picture was shared") }
        XCTAssertTrue(sgf.contains(";B[hh]"))
        XCTAssertEqual(picture.stones.count, 10)

        if person.board == nil { try await person.swipeBack() }
        try await person.tap("More", "Review this game")
        let stops: [Command] = try await person.wait(for: "chart") {
            person.rows.lazy.compactMap { if case .chart(let chart) = $0 { chart.timeline?.stops } else { nil } }
                .first { $0.count == 12 }
        }
        person.store.press(stops[3])
        try await person.settle()
        XCTAssertEqual(person.stones, 3)
    }

    @MainActor func testAPastedGameBecomesHomeworkThatAPupilHandsIn() async throws {
        let (teacher, pupil) = (try await Person(), try await Person())
        teacher.store.paste("h8 a1 i8 a3 j8 o15 1-0\n\nh8 h9 g7 0-1")
        try await teacher.tap("Set 1 to 2 as homework")
        try await teacher.type("Week 1")
        try await teacher.tap("Create", "Give it out")
        guard case .text(let homework) = teacher.shared else { return XCTFail("no homework was shared") }

        pupil.store.paste(homework)
        try await pupil.tap("Next problem")
        try await pupil.play("g8")
        try await pupil.until("verdict") { pupil.status?.headline == "Solved" }
        try await pupil.swipeBack()
        try await pupil.type("Mei", in: "Your name")
        try await pupil.tap("Hand it in")
        guard case .text(let results) = pupil.shared else { return XCTFail("no results were shared") }

        teacher.store.paste(results)
        try await teacher.settle()
        let marks: [String] = try await teacher.wait(for: "marks") {
            teacher.store.top?.tables.first?.rows.first?.cells.map(\.words)
        }
        XCTAssertEqual([marks.first, marks.last], ["Mei", "1/1"])
    }

    @MainActor func testTheClipboardIsAskedForAndAMissingFileIsNamed() async throws {
        let person = try await Person()
        try await person.open(tab: "Study")
        try await person.tap("Paste")
        XCTAssertEqual(person.effects.last, .paste)
        person.store.open(scratch().appendingPathComponent("gone.sgf"))
        let warning = try await person.wait(for: "warning") { person.store.top?.notice }
        XCTAssertTrue(warning.text.hasPrefix("gone.sgf could not be opened."), warning.text)
        person.store.paste("1. h8 i9")
        try await person.settle()
        XCTAssertEqual(person.stones, 2)
    }
}

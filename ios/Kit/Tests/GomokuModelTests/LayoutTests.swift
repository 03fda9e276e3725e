import GomokuCore
import GomokuModel
import XCTest

/// The arithmetic behind the views. Each window is what is left under the navigation bar.
final class LayoutTests: XCTestCase {
    private let upright: [(Double, Double)] = [(320, 504), (375, 603), (393, 715), (820, 1080)]
    private let sideways: [(Double, Double)] = [(568, 288), (667, 343), (734, 340), (1180, 720)]

    func testAGamesBoardIsAsLargeAsTheWindowAllows() {
        for (width, height) in upright + sideways + [(0, 0)] {
            XCTAssertEqual(Arrangement(width: width, height: height, kind: .game).boardSide, min(width, height))
        }
    }

    func testFaceToFaceLeavesEachPlayerRoomForTheirControls() {
        for textScale in [1.0, 3.0] {
            for (width, height) in upright {
                let fit = Arrangement(width: width, height: height, kind: .faceToFace, textScale: textScale)
                XCTAssertGreaterThanOrEqual((height - fit.boardSide) / 2, 2 * fit.lineHeight - 0.01, "\(fit)")
                XCTAssertGreaterThanOrEqual(fit.boardSide, 0.6 * width, "\(fit)")
            }
            for (width, height) in sideways {
                let fit = Arrangement(width: width, height: height, kind: .faceToFace, textScale: textScale)
                XCTAssertGreaterThanOrEqual(fit.panelWidth, 3 * 48 + 8, "\(fit)")
                XCTAssertGreaterThanOrEqual(fit.boardSide, 0.9 * height, "\(fit)")
            }
        }
    }

    func testAnIPadShowsEveryPaneAndAKeyboardChangesOnlySizes() {
        let kind: Arrangement.Kind = .panes(count: 3)
        XCTAssertEqual(Arrangement(width: 393, height: 715, kind: kind).paneLayout, .tabs)
        XCTAssertEqual(Arrangement(width: 820, height: 1080, kind: kind).paneLayout, .abreast)
        XCTAssertEqual(Arrangement(width: 1180, height: 720, kind: kind).paneLayout, .stacked)
        let typing = Arrangement(width: 393, height: 715, kind: kind, keyboard: 340)
        XCTAssertTrue(!typing.isSideways && typing.paneLayout == .tabs && typing.boardSide < 200, "\(typing)")
    }

    func testThePromisedNumberOfTilesFitsAcrossAPhone() {
        XCTAssertEqual(TileSize.face.columns(width: 360 - 32), 5)
        XCTAssertEqual([TileSize.small, .medium, .large].map { $0.columns(width: 320 - 32) }, [3, 2, 1])
    }

    func testANarrowTableDropsItsLesserColumnsAndThenPutsItsChoicesBelow() {
        let results = ["1–0", "½", "0–1"].map {
            Alternative(label: $0, detail: nil, stones: [], keys: "", selected: false, command: "")
        }
        let columns: [(ColumnKind, Priority)] = [
            (.fill, .always), (.fill, .always), (.number, .roomy), (.fit, .wide), (.fit, .always),
        ]
        let cells: [Cell] = ["陳大文", "Grace Ho", "1", "A"].map { .text(text: $0, detail: "") }
        let table = DataTable(
            label: "", columns: columns.map { DataColumn(title: "", kind: $0.0, priority: $0.1) },
            rows: [DataRow(id: "", cells: cells + [.choices(alternatives: results)], highlighted: false, command: nil)])
        let plans = [600, 360, 288].map { TablePlan(table, width: $0) }
        XCTAssertEqual(plans.map(\.columns), [[0, 1, 2, 3, 4], [0, 1, 2, 4], [0, 1]])
        XCTAssertEqual(plans.map(\.below), [[], [], [4]])
    }
}

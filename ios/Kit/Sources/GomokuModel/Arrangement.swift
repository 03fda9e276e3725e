/// How a board and its panels share a window, in points. No text has a say in it, so nothing that a panel says can move
/// the board under a finger.
public struct Arrangement: Equatable, Sendable {
    public enum Kind: Equatable, Sendable {
        case game
        case faceToFace
        case panes(count: Int)
    }

    public enum PaneLayout: Sendable {
        /// One at a time, scrolling together with the status and the tabs, because there is so little room.
        case cramped
        case tabs
        case stacked
        case abreast
    }

    public let isSideways: Bool
    public let boardSide: Double
    /// The width of each panel.
    public let panelWidth: Double
    /// The height of a line of controls, and of a line of seats.
    public let lineHeight: Double
    public let paneLayout: PaneLayout

    /// `choiceLines` counts the panels that offer choices, which need a line more. `keyboard` is how much of the height
    /// a keyboard covers. It changes only sizes, so the field that is being typed in stays the same view.
    public init(
        width: Double, height: Double, kind: Kind, choiceLines: Int = 0, textScale: Double = 1, keyboard: Double = 0
    ) {
        // Seats and controls grow only as far as the largest ordinary size of text.
        let line: Double = 56 * min(max(textScale, 1), 1.35)
        let choices: Double = line * Double(choiceLines)
        let visible: Double = height - keyboard
        isSideways = width > height
        lineHeight = line
        let most: Double =
            switch (kind, isSideways) {
            case (.game, false): height - 3 * line - choices - 8
            case (.game, true): width - 260
            case (.faceToFace, false): height - 4 * line - choices
            case (.faceToFace, true): width - 2 * 152
            case (.panes, false): min(0.58 * height, visible - 3.5 * line) - choices
            case (.panes, true): min(0.6 * width, width - 280)
            }
        boardSide = max(0, min(width, visible, most))
        panelWidth = isSideways ? (width - boardSide) / (kind == .faceToFace ? 2 : 1) : width

        let count: Double = if case .panes(let count) = kind { Double(count) } else { 0 }
        let room: Double = (isSideways ? height : height - min(width, 0.58 * height)) - line
        if room < 240 * textScale {
            paneLayout = .cramped
        } else if panelWidth >= 260 * count * textScale, count > 1 {
            paneLayout = .abreast
        } else if isSideways, room - 2 * line >= 140 * count * textScale, count > 1 {
            paneLayout = .stacked
        } else {
            paneLayout = .tabs
        }
    }
}

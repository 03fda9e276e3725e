import GomokuCore
import GomokuModel
import SwiftUI

/// The board, passing touches and keys to the core as they come.
struct BoardView: View {
    let screen: BoardScreen
    let side: CGFloat
    @Environment(Store.self) private var store: Store
    @FocusState private var isFocused: Bool
    @GestureState private var isTouched: Bool = false

    private static let keys: [KeyEquivalent: BoardKey] = [
        .leftArrow: .left, .rightArrow: .right, .upArrow: .up, .downArrow: .down, .return: .enter, .space: .enter,
        "[": .earlier, "]": .later, "?": .explain, "/": .explain,
    ]

    var body: some View {
        DiagramView(diagram: screen.diagram, crosshair: screen.crosshair)
            .frame(width: side, height: side)
            .shadow(color: Color.black.opacity(0.2), radius: 4, y: 2)
            .overlay { points }
            .contentShape(Rectangle())
            .gesture(drag)
            // A gesture that the system takes away never ends, and only its state says so.
            .onChange(of: isTouched) { _, now in
                if !now { Task { store.cancelTouch() } }
            }
            .onDisappear { store.cancelTouch() }
            .focusable(screen.takesKeys)
            .focused($isFocused)
            .focusEffectDisabled()
            .onKeyPress(phases: [.down, .repeat]) { press in
                guard let key = Self.keys[press.key] else { return .ignored }
                // Holding an arrow keeps moving, but holding Return places one stone.
                if key != .enter || press.phase == .down { store.hit(key) }
                return .handled
            }
            .task(id: wantsKeys) { isFocused = wantsKeys }
            // Last in reading order, so that the controls are not 225 swipes away.
            .accessibilityElement(children: .contain)
            .accessibilitySortPriority(-1)
    }

    /// A question, a menu or a sheet takes the focus, so the board asks for it again afterwards.
    private var wantsKeys: Bool {
        screen.takesKeys && store.top?.prompt == nil && store.top?.menu == nil && store.sheet == nil
    }

    private var drag: some Gesture {
        DragGesture(minimumDistance: 0)
            .updating($isTouched) { _, isTouched, _ in isTouched = true }
            .onChanged { value in touch(value.location) }
            .onEnded { _ in store.lift() }
    }

    private func touch(_ location: CGPoint) {
        store.touch(at: Coord(x: Float(location.x / side), y: Float(location.y / side)))
    }

    /// An element on each point for VoiceOver.
    private var points: some View {
        let cell: CGFloat = CGFloat(screen.diagram.grid.pitch) * side
        return ZStack {
            ForEach(screen.points, id: \.spot) { point in
                let centre: Coord = screen.diagram.grid.centre(of: point.spot)
                Color.clear
                    .frame(width: cell, height: cell)
                    .contentShape(Rectangle())
                    .accessibilityElement()
                    .accessibilityLabel(point.label)
                    .accessibilityAddTraits(point.command == nil ? [] : .isButton)
                    .accessibilityAction { store.press(point.command) }
                    .position(x: CGFloat(centre.x) * side, y: CGFloat(centre.y) * side)
            }
        }
    }
}

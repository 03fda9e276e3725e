import GomokuCore
import GomokuModel
import SwiftUI

/// Anything that sends a command when it is tapped. It tells the core how long the finger was down, and keeps
/// VoiceOver's cursor by its id.
struct CommandButton<Content: View>: View {
    let id: String
    let command: Command?
    @ViewBuilder let content: Content
    @Environment(Store.self) private var store: Store
    @State private var cameDown: ContinuousClock.Instant?

    var body: some View {
        let style: Dimming = Dimming { isPressed in cameDown = isPressed ? ContinuousClock.now : nil }
        FocusKeeper(id: id) {
            Button {
                store.tap(command, held: cameDown?.duration(to: .now) ?? .zero)
            } label: {
                content.contentShape(Rectangle()).opacity(command == nil ? 0.35 : 1)
            }
            .buttonStyle(style)
            .disabled(command == nil)
        }
    }
}

private struct Dimming: ButtonStyle {
    let onPress: @MainActor (Bool) -> Void

    func makeBody(configuration: Configuration) -> some View {
        configuration.label
            .opacity(configuration.isPressed ? 0.5 : 1)
            .onChange(of: configuration.isPressed) { _, isPressed in onPress(isPressed) }
    }
}

/// Tells the store when VoiceOver's cursor arrives and when its holder goes, and takes the cursor when that is wanted.
struct FocusKeeper<Content: View>: View {
    let id: String
    @ViewBuilder let content: Content
    @Environment(Store.self) private var store: Store
    @AccessibilityFocusState private var isFocused: Bool

    var body: some View {
        content
            .accessibilityFocused($isFocused)
            .onChange(of: isFocused) { _, isFocused in
                if isFocused { store.focus.arrive(at: id) }
            }
            .onChange(of: store.focus.wanted == id, initial: true) { _, isWanted in
                if isWanted { isFocused = true }
            }
            .onDisappear { store.focus.lose(id, fallback: store.top?.focus ?? "") }
    }
}

/// Lets the Esc key and VoiceOver's escape gesture use a control.
struct Escapable<Content: View>: View {
    let control: Control?
    @ViewBuilder let content: Content
    @Environment(Store.self) private var store: Store

    var body: some View {
        content
            .accessibilityElement(children: .contain)
            .accessibilityAction(.escape) { store.press(control?.command) }
            .background {
                Button(control?.label ?? "") { store.press(control?.command) }
                    .keyboardShortcut(.cancelAction)
                    .opacity(0)
                    .accessibilityHidden(true)
            }
    }
}

import Foundation
import GomokuCore
import GomokuModel
import SwiftUI
import UIKit

/// The whole app.
public struct RootView: View {
    public init() {}

    public var body: some View {
        switch Running.store {
        case .success(let store): RunningApp(store: store).environment(store)
        case .failure(let error): Text(error.localizedDescription).padding()
        }
    }
}

/// The screens and what is over them, and all that the system tells the app.
private struct RunningApp: View {
    let store: Store
    @Environment(\.scenePhase) private var phase: ScenePhase
    @Environment(\.accessibilityVoiceOverEnabled) private var hasVoiceOver: Bool
    @Environment(\.accessibilitySwitchControlEnabled) private var hasSwitchControl: Bool

    var body: some View {
        let language: String = store.top?.language ?? "en"
        let prompt: Prompt? = store.top?.prompt
        let farMenu: GomokuCore.Menu? = store.top?.menu.flatMap { $0.flipped ? $0 : nil }
        ZStack {
            // The backdrop of what is over the screens stops fingers. This stops a keyboard too.
            Screens().disabled(prompt != nil || farMenu != nil)
            if let farMenu { FarMenuView(menu: farMenu).zIndex(1) }
            // With its own identity, a question does not inherit a press that began on the one that it replaced.
            if let prompt { QuestionView(prompt: prompt).id(prompt.id).zIndex(2) }
        }
        .animation(Animation.easeOut(duration: 0.15), value: prompt?.id)
        .sheet(item: sheet) { SheetView(sheet: $0, store: store).id($0.id) }
        // Hong Kong and the mainland draw the same characters differently.
        .typesettingLanguage(Locale.Language(identifier: language))
        .environment(\.locale, Locale(identifier: language))
        .preferredColorScheme(scheme)
        .onOpenURL { store.open($0) }
        .onChange(of: store.top?.isTimed == true, initial: true) { _, isTimed in
            UIApplication.shared.isIdleTimerDisabled = isTimed
        }
        .onChange(of: hasVoiceOver || hasSwitchControl, initial: true) { _, isOn in store.isAssisted = isOn }
        .onChange(of: store.server, initial: true) { _, server in
            if let server { NetworkPrompt.raise(server: server) }
        }
        .onChange(of: phase, initial: true) { _, now in
            if now == .background { store.enterBackground() }
            if now == .active {
                if let key = Keychain.deviceKey() { store.unlock(key: key) }
                store.enterForeground()
                TurnAlerts.clear()
            }
        }
    }

    private var scheme: ColorScheme? {
        switch store.top?.appearance ?? .system {
        case .system: nil
        case .light: .light
        case .dark: .dark
        }
    }

    /// The system sets it to `nil` when the player swipes the sheet away.
    private var sheet: Binding<Sheet?> {
        let shown: Sheet? = store.sheet
        return Binding(get: { store.sheet }, set: { if $0 == nil, let shown { store.dismiss(shown) } })
    }
}

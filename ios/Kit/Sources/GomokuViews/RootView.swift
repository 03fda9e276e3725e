import Foundation
import GomokuInbox
import GomokuModel
import SwiftUI
import UIKit

/// The whole app. It starts the core, and keeps it for the life of the process.
public struct RootView: View {
    @MainActor private static let device: Hardware = Hardware()
    @MainActor private static let store: Result<Store, Error> = Result {
        // The UI test asks for a folder of its own, so that it starts as a newcomer does.
        let name: String = ProcessInfo.processInfo.environment["GOMOKU_FOLDER"] ?? "gomoku"
        let directory: URL = URL.applicationSupportDirectory.appending(path: name)
        let store: Store = try Store(directory: directory, inbox: Inbox.inAppGroup()) { device.perform($0) }
        device.store = store
        return store
    }

    public init() {}

    public var body: some View {
        switch Self.store {
        case .success(let store): Screens(store: store).environment(store)
        case .failure(let error): Text(error.localizedDescription).padding()
        }
    }
}

private struct Screens: View {
    let store: Store
    @Environment(\.scenePhase) private var phase: ScenePhase

    var body: some View {
        let language: String = store.top?.language ?? "en"
        let question: Question? = store.top?.question
        ZStack {
            NavigationStack(path: Binding(get: { store.path }, set: { store.popped(to: $0) })) {
                ScreenView(depth: 0).navigationDestination(for: Int.self) { ScreenView(depth: $0) }
            }
            // The question's backdrop stops fingers. This stops a keyboard too.
            .disabled(question != nil)
            // With its own identity, a question does not inherit a press that began on the one that it replaced.
            if let question { QuestionView(question: question).id(question.id).zIndex(1) }
        }
        .animation(Animation.easeOut(duration: 0.15), value: question?.id)
        .sheet(item: sheet) { SheetView(sheet: $0, store: store).id($0.id) }
        // Hong Kong and the mainland draw the same characters differently.
        .typesettingLanguage(Locale.Language(identifier: language))
        .environment(\.locale, Locale(identifier: language))
        .preferredColorScheme(store.top?.isDark.map { $0 ? ColorScheme.dark : ColorScheme.light })
        .onOpenURL { store.open($0) }
        .onChange(of: store.top?.isTimed == true, initial: true) { _, isTimed in
            UIApplication.shared.isIdleTimerDisabled = isTimed
        }
        .onChange(of: store.server, initial: true) { _, server in
            if let server { NetworkPrompt.raise(server: server) }
        }
        .onChange(of: phase, initial: true) { _, now in
            if now == .background { store.enterBackground() }
            if now == .active {
                if let key = Keychain.deviceKey() { store.unlock(key: key) }
                store.enterForeground()
            }
        }
    }

    /// The system sets it to `nil` when the player swipes the sheet away.
    private var sheet: Binding<Sheet?> {
        let shown: Sheet? = store.sheet
        return Binding(get: { store.sheet }, set: { if $0 == nil, let shown { store.dismiss(shown) } })
    }
}

private struct ScreenView: View {
    let depth: Int
    @Environment(Store.self) private var store: Store

    var body: some View {
        ZStack {
            Color.paper.ignoresSafeArea()
            if let display = store.screen(at: depth) {
                VStack(spacing: 0) {
                    // On each screen, because an inset on the navigation stack would cover its bar.
                    if let warning = store.top?.warning { WarningBar(warning: warning) }
                    switch display.content {
                    case .home(let home): HomeView(home: home)
                    case .table(let table): TableView(table: table, back: display.back)
                    case .page(let listing): PageView(listing: listing)
                    }
                }
                .id(display.key)
            }
        }
    }
}

private struct WarningBar: View {
    let warning: Warning

    private var tint: Color { warning.isBusy ? Color.accentColor : Color.red }

    var body: some View {
        HStack {
            Text(warning.text).font(.footnote).frame(maxWidth: .infinity, alignment: .leading)
            ChoiceButton(choice: warning.dismiss).labelStyle(.iconOnly).frame(minWidth: 44, minHeight: 44)
        }
        .padding(.leading)
        .background(tint.opacity(0.15), in: RoundedRectangle(cornerRadius: 12))
        .padding(.horizontal, 8)
    }
}

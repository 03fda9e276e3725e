import Foundation
import GomokuModel
import SwiftUI
import UIKit
import UniformTypeIdentifiers

/// The whole app. It starts the core, and keeps it for the life of the process.
public struct RootView: View {
    @MainActor private static let device: Hardware = Hardware()
    @MainActor private static let store: Result<Store, Error> = Result {
        // The UI test asks for a folder of its own, so that it starts as a newcomer does.
        let name: String = ProcessInfo.processInfo.environment["GOMOKU_FOLDER"] ?? "gomoku"
        let store: Store = try Store(directory: URL.applicationSupportDirectory.appending(path: name)) {
            device.perform($0)
        }
        device.store = store
        return store
    }

    public init() {}

    public var body: some View {
        switch Self.store {
        case .success(let store): Screens(store: store, device: Self.device).environment(store)
        case .failure(let error): Text(error.localizedDescription).padding()
        }
    }
}

private struct Screens: View {
    let store: Store
    @Bindable var device: Hardware
    @Environment(\.scenePhase) private var phase: ScenePhase

    var body: some View {
        let language: String = store.top?.language ?? "en"
        let question: Question? = store.top?.question
        NavigationStack(path: Binding(get: { store.path }, set: { store.popped(to: $0) })) {
            ScreenView(depth: 0).navigationDestination(for: Int.self) { ScreenView(depth: $0) }
        }
        // Each button answers the question, so there is nothing to do when the system takes the alert away.
        .alert(
            question?.title ?? "", isPresented: Binding(get: { question != nil }, set: { _ in }), presenting: question
        ) { asked in
            Button(asked.decline.label, role: .cancel) { store.press(asked.decline.tap) }
            Button(asked.accept.label, role: asked.accept.isDestructive ? .destructive : nil) {
                store.press(asked.accept.tap)
            }
        } message: { asked in
            Text(asked.detail)
        }
        .sheet(item: $device.shared) { ShareSheet(item: $0.item).presentationDetents([.medium, .large]) }
        // A record is known by its content, whatever its name.
        .fileImporter(isPresented: $device.isPickingFile, allowedContentTypes: [UTType.data]) { store.picked($0) }
        // Hong Kong and the mainland draw the same characters differently.
        .typesettingLanguage(Locale.Language(identifier: language))
        .environment(\.locale, Locale(identifier: language))
        .preferredColorScheme(store.top?.isDark.map { $0 ? ColorScheme.dark : ColorScheme.light })
        .onOpenURL { store.open($0) }
        .onChange(of: isClockRunning, initial: true) { _, isRunning in
            UIApplication.shared.isIdleTimerDisabled = isRunning
            // A friend can join while the invitation is still being shared.
            if isRunning { device.shared = nil }
        }
        .onChange(of: phase, initial: true) { _, now in
            if now == .background { store.enterBackground() }
            if now == .active {
                if let key = Keychain.deviceKey() { store.unlock(key: key) }
                store.enterForeground()
            }
        }
    }

    private var isClockRunning: Bool {
        guard let top = store.top, case .table(let table) = top.content else { return false }
        return table.keepsScreenOn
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

    var body: some View {
        HStack {
            Text(warning.text).font(.footnote).frame(maxWidth: .infinity, alignment: .leading)
            ChoiceButton(choice: warning.dismiss).labelStyle(.iconOnly).frame(minWidth: 44, minHeight: 44)
        }
        .padding(.leading)
        .background(Color.red.opacity(0.15), in: RoundedRectangle(cornerRadius: 12))
        .padding(.horizontal, 8)
    }
}

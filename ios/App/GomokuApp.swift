import GomokuViews
import SwiftUI

@main
struct GomokuApp: App {
    init() { TurnAlerts.listenForTaps() }

    var body: some Scene {
        WindowGroup { RootView() }
            .backgroundTask(.appRefresh(TurnAlerts.task)) { await TurnAlerts.check() }
    }
}

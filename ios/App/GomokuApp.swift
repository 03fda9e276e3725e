import GomokuViews
import SwiftUI

@main
struct GomokuApp: App {
    var body: some Scene {
        WindowGroup { RootView() }
    }
}

import Foundation
import GomokuInbox
import GomokuModel

/// The process's one core, which starts when it is first needed.
enum Running {
    /// The UI test asks for a folder of its own, so that it starts as a newcomer does.
    static var directory: URL {
        let folder: String = ProcessInfo.processInfo.environment["GOMOKU_FOLDER"] ?? "gomoku"
        return URL.applicationSupportDirectory.appending(path: folder)
    }

    @MainActor private static let device: Hardware = Hardware()
    @MainActor static let store: Result<Store, Error> = Result {
        let store: Store = try Store(directory: directory, inbox: Inbox.inAppGroup()) { device.perform($0) }
        device.store = store
        return store
    }
}

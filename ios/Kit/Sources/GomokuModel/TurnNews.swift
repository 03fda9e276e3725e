import Foundation
import GomokuCore

extension Device {
    init(languages: [String]) {
        self.init(locales: languages, utcOffsetSeconds: Int32(TimeZone.current.secondsFromGMT()))
    }
}

extension TurnNews {
    /// Asks the player's server in which slow games it is their move. It needs no ``Store``.
    public static func check(
        directory: URL, key: String, languages: [String] = Locale.preferredLanguages
    ) async -> TurnNews {
        // The core blocks while it waits, which Swift's own few threads must not do.
        await withCheckedContinuation { continuation in
            DispatchQueue.global().async {
                let device: Device = Device(languages: languages)
                continuation.resume(returning: checkTurns(dataDir: directory.path, device: device, key: key))
            }
        }
    }
}

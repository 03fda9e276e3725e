import AVFoundation
import GomokuModel
import UIKit

/// Carries out one-off effects. The core has already applied the player's settings.
@MainActor
final class Hardware {
    weak var store: Store?
    private var players: [String: AVAudioPlayer] = [:]

    init() {
        // Respects the silent switch, and lets the player's music go on.
        try? AVAudioSession.sharedInstance().setCategory(.ambient)
    }

    func perform(_ effect: Effect) {
        switch effect {
        case .sound(let name): play(name)
        case .haptic(.selection): UISelectionFeedbackGenerator().selectionChanged()
        case .haptic(.impact): UIImpactFeedbackGenerator(style: .rigid).impactOccurred()
        case .haptic(.success): UINotificationFeedbackGenerator().notificationOccurred(.success)
        case .haptic(.warning): UINotificationFeedbackGenerator().notificationOccurred(.warning)
        case .announce(let text):
            // At a low priority it waits for VoiceOver to finish what it is saying.
            let queued: NSAttributedString = NSAttributedString(
                string: text, attributes: [.accessibilitySpeechAnnouncementPriority: UIAccessibilityPriority.low])
            UIAccessibility.post(notification: .announcement, argument: queued)
        case .paste: store?.paste(UIPasteboard.general.string ?? UIPasteboard.general.url?.absoluteString ?? "")
        case .copy(let text): UIPasteboard.general.string = text
        case .browse(let url): UIApplication.shared.open(url)
        case .checkTurns(false): TurnAlerts.stop()
        case .checkTurns(true):
            Task {
                if await !TurnAlerts.start() { store?.refuseNotifications() }
            }
        }
    }

    private func play(_ name: String) {
        if players[name] == nil, let url = Bundle.main.url(forResource: name, withExtension: "wav") {
            players[name] = try? AVAudioPlayer(contentsOf: url)
        }
        players[name]?.currentTime = 0
        players[name]?.play()
    }
}

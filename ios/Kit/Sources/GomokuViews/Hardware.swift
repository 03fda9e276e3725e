import AVFoundation
import GomokuModel
import Observation
import SwiftUI
import UIKit

struct Shared: Identifiable {
    let id: UUID = UUID()
    let text: String
}

/// Carries out one-off effects. The core has already applied the player's settings.
@MainActor
@Observable
final class Hardware {
    var shared: Shared?
    @ObservationIgnored private var players: [String: AVAudioPlayer] = [:]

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
            let queued = NSAttributedString(string: text, attributes: [.accessibilitySpeechQueueAnnouncement: true])
            UIAccessibility.post(notification: .announcement, argument: queued)
        case .share(let text): shared = Shared(text: text)
        case .copy(let text): UIPasteboard.general.string = text
        case .browse(let url): UIApplication.shared.open(url)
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

struct ShareSheet: UIViewControllerRepresentable {
    let text: String

    func makeUIViewController(context: Context) -> UIActivityViewController {
        UIActivityViewController(activityItems: [text], applicationActivities: nil)
    }

    func updateUIViewController(_ controller: UIActivityViewController, context: Context) {}
}

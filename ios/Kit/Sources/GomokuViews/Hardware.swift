import AVFoundation
import GomokuModel
import Observation
import SwiftUI
import UIKit

struct Shared: Identifiable {
    let id: UUID = UUID()
    /// Text, a file's URL or an image.
    let item: Any
}

/// Carries out one-off effects. The core has already applied the player's settings.
@MainActor
@Observable
final class Hardware {
    var shared: Shared?
    var isPickingFile: Bool = false
    @ObservationIgnored weak var store: Store?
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
        case .share(let text): shared = Shared(item: text)
        case .shareFile(let name, let contents): share(name, Data(contents.utf8), orElse: contents)
        case .sharePicture(let name, let picture):
            let steps: [Step] = picture.steps(isDark: false, shown: Double(picture.stoneCount))
            let image: UIImage? = ImageRenderer(content: StepsView(steps: steps).frame(width: 1200, height: 1200))
                .uiImage
            if let image, let png = image.pngData() { share(name, png, orElse: image) }
        case .pickFile: isPickingFile = true
        case .paste: store?.paste(UIPasteboard.general.string ?? UIPasteboard.general.url?.absoluteString ?? "")
        case .copy(let text): UIPasteboard.general.string = text
        case .browse(let url): UIApplication.shared.open(url)
        }
    }

    /// With no room for a file, the same thing is shared without a name.
    private func share(_ name: String, _ contents: Data, orElse item: Any) {
        let file: URL = URL.temporaryDirectory.appending(path: name)
        do {
            try contents.write(to: file)
            shared = Shared(item: file)
        } catch {
            shared = Shared(item: item)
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
    let item: Any

    func makeUIViewController(context: Context) -> UIActivityViewController {
        UIActivityViewController(activityItems: [item], applicationActivities: nil)
    }

    func updateUIViewController(_ controller: UIActivityViewController, context: Context) {}
}

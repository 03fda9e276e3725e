import Foundation
import GomokuCore

/// Something for the device to do once.
public enum Effect: Equatable, Sendable {
    /// The name of a WAV file in the app.
    case sound(String)
    case haptic(Haptic)
    case announce(String)
    /// Give ``Store/paste(_:)`` the clipboard's text.
    case paste
    case copy(String)
    case browse(URL)
    /// Start or stop the checks in the background. Call ``Store/refuseNotifications()`` if the player will not allow them.
    case checkTurns(Bool)

    public enum Haptic: Sendable {
        case selection, impact, success, warning
    }

    /// Announcements are joined, because VoiceOver cuts one off to start the next.
    static func all(_ cues: [Cue]) -> [Effect] {
        var effects: [Effect] = []
        var spoken: [String] = []
        for cue in cues {
            var effect: Effect?
            switch cue {
            case .sound(let occasion): effect = soundName(occasion).map(Effect.sound)
            case .haptic(let occasion): effect = .haptic(hapticKind(occasion))
            case .announce(let text): spoken.append(text)
            case .share, .shareFile, .sharePicture, .pickFile: break  // Each is a `Sheet`.
            case .replaceKey: break  // It follows only `keyUnreadable`, which this shell does not send.
            case .keepStorage: break  // It is only for a web page.
            case .paste: effect = .paste
            case .copy(let text): effect = .copy(text)
            case .browse(let url): effect = URL(string: url).map(Effect.browse)
            case .checkTurns(let wanted, _): effect = .checkTurns(wanted)
            }
            guard let effect else { continue }
            // Of two that are alike the later is kept, so that a switch which goes on, off and on ends up on.
            effects.removeAll { $0 == effect }
            effects.append(effect)
        }
        return effects + (spoken.isEmpty ? [] : [.announce(spoken.joined(separator: "\n"))])
    }

    private static func soundName(_ occasion: Occasion) -> String? {
        switch occasion {
        case .aim: nil
        case .stone: "stone"
        case .win: "win"
        case .end: "end"
        case .alert: "alert"
        }
    }

    private static func hapticKind(_ occasion: Occasion) -> Haptic {
        switch occasion {
        case .aim: .selection
        case .stone: .impact
        case .win: .success
        case .end, .alert: .warning
        }
    }
}

import Foundation
import GomokuCore

/// A menu, or a screen of the system's, that slides up over the app. There is at most one: see ``Store/sheet``.
public struct Sheet: Equatable, Identifiable, Sendable {
    /// New each time, so that a sheet that is asked for again is shown again.
    public let id: UUID = UUID()
    public internal(set) var content: Content

    public enum Content: Equatable, Sendable {
        case menu(Menu)
        case share(Shareable)
        /// The file that is picked is for ``Store/open(_:)``.
        case filePicker
    }

    var menu: Menu? {
        if case .menu(let menu) = content { menu } else { nil }
    }

    init(_ menu: Menu) { content = .menu(menu) }

    init?(_ cue: Cue) {
        switch cue {
        case .share(let text): content = .share(.text(text))
        case .shareFile(let name, let contents): content = .share(.file(name: name, contents: contents))
        case .sharePicture(let name, let diagram): content = .share(.picture(name: name, diagram))
        case .pickFile: content = .filePicker
        case .sound, .haptic, .announce, .paste, .copy, .browse, .replaceKey, .checkTurns, .keepStorage: return nil
        }
    }
}

/// What the share sheet offers to other apps.
public enum Shareable: Equatable, Sendable {
    case text(String)
    case file(name: String, contents: String)
    case picture(name: String, Diagram)
}

internal import GomokuCore

/// One frame, in the views' terms.
public struct Display: Equatable, Sendable {
    public let key: String
    public let depth: Int
    /// A BCP 47 tag.
    public let language: String
    /// `nil` follows the system.
    public let isDark: Bool?
    public let content: Content
    public let back: Choice?
    public let question: Question?
    public let warning: Warning?
    let isInOnlineGame: Bool

    public enum Content: Equatable, Sendable {
        case home(Home)
        case table(Tabletop)
        case page(Listing)
    }

    /// Whether it is a game on the clock. A turn can then outlast the screen's timeout.
    public var isTimed: Bool {
        guard case .table(let table) = content else { return false }
        return table.near.players.contains { $0.clock != nil }
    }

    init(_ frame: Frame) {
        key = frame.place.key
        depth = Int(frame.place.depth)
        language = frame.language
        isInOnlineGame = frame.isInOnlineGame
        switch frame.appearance {
        case .system: isDark = nil
        case .light: isDark = false
        case .dark: isDark = true
        }
        switch frame.screen {
        case .home(let home): content = .home(Home(home))
        case .board(let board): content = .table(Tabletop(board))
        case .rows(let page): content = .page(Listing(page))
        }
        back = frame.back.map(Choice.init)
        question = frame.prompt.map(Question.init)
        warning = frame.notice.map { Warning(text: $0.text, dismiss: Choice($0.dismiss), isBusy: $0.isBusy) }
    }
}

/// Something to answer before anything else can be done.
public struct Question: Equatable, Identifiable, Sendable {
    /// Different each time one is asked. The answers carry it too, so the core ignores an answer that comes too late.
    public let id: UInt64
    public let title: String
    public let detail: String
    public let accept: Choice
    public let decline: Choice
    /// To be drawn upside down, for the player across the table.
    public let isFlipped: Bool

    init(_ prompt: Prompt) {
        id = prompt.id
        title = prompt.title
        detail = prompt.detail
        accept = Choice(prompt.accept)
        decline = Choice(prompt.decline)
        isFlipped = prompt.flipped
    }
}

/// Trouble with saved data.
public struct Warning: Equatable, Sendable {
    public let text: String
    public let dismiss: Choice
    /// It tells of work in progress, and not of trouble.
    public let isBusy: Bool
}

public struct Home: Equatable, Sendable {
    public let title: String
    public let emblem: Picture
    public let player: Entry
    public let resume: Entry?
    public let nextHeading: String
    public let next: Entry
    public let path: Entry
    public let milestones: [Rival]
    public let modes: [Entry]
    public let links: [Choice]

    /// An opponent on the ladder.
    public struct Rival: Equatable, Sendable {
        public let face: [Step]
        public let isDone: Bool
        /// They have been beaten, or are next.
        public let isReached: Bool
    }

    init(_ home: HomeScreen) {
        title = home.title
        emblem = Picture(home.emblem)
        resume = home.resume.map(Entry.init)
        (player, next, path) = (Entry(home.player), Entry(home.next), Entry(home.path))
        nextHeading = home.nextHeading
        milestones = home.milestones.map {
            Rival(face: $0.portrait.steps, isDone: $0.state == .done, isReached: $0.state != .plain)
        }
        modes = home.modes.map(Entry.init)
        links = home.links.map(Choice.init)
    }
}

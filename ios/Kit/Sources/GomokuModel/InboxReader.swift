import Foundation
import GomokuCore
import GomokuInbox

/// Chooses the moments at which shared texts are opened.
///
/// The newest opens when the app comes to the foreground, and any others one by one as the player returns to the
/// tabs. Opening them all at once would let each replace the screen, question or notice of the one before.
struct InboxReader {
    private let inbox: Inbox
    private var hasJustReturned: Bool = false
    /// With the core, but still in the inbox.
    private var opening: Inbox.Item?
    /// A text that cannot be removed would otherwise open again and again.
    private var isStuck: Bool = false

    init(_ inbox: Inbox) { self.inbox = inbox }

    mutating func enterForeground() {
        hasJustReturned = true
        isStuck = false
    }

    /// The text to give the core now, if any.
    mutating func next(over top: Frame, isSettled: Bool) -> Data? {
        guard isSettled else { return nil }
        if let item = opening {
            opening = nil
            // A game can begin while a text is on its way.
            let wasRefused: Bool = top.isInOnlineGame && top.notice != nil
            if !wasRefused { isStuck = (try? inbox.remove(item)) == nil }
        }
        let isDue: Bool = hasJustReturned || (!top.tabs.isEmpty && top.notice == nil)
        hasJustReturned = false
        guard isDue, !isStuck, !top.isInOnlineGame, top.prompt == nil else { return nil }
        opening = inbox.newest()
        return opening?.contents
    }
}

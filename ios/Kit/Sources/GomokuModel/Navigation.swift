import GomokuCore

/// The core's one stack of screens, as iOS shows it: a tab bar, and a navigation stack in the selected tab.
public struct Navigation: Sendable {
    /// As they were last seen. There are none until a tab's first screen has been shown.
    public private(set) var tabs: [TabItem] = []
    /// The id of the selected tab's control.
    public internal(set) var tab: String = ""
    /// The depths of the screens over the tab's first.
    public internal(set) var path: [Int] = []
    private var rootDepth: Int = 0
    /// Each tab's first screen, and each depth, as last seen. A swipe or a change of tab has these to show at once.
    private var roots: [String: Frame] = [:]
    private var screens: [Int: Frame] = [:]

    public func root(of tab: String) -> Frame? { roots[tab] }

    public func screen(at depth: Int) -> Frame? { screens[depth] }

    mutating func show(_ frame: Frame) {
        let depth: Int = Int(frame.place.depth)
        // The core can skip a depth, and what was last seen there is not what going back will show.
        for skipped in (0..<depth).dropFirst(rootDepth + path.count + 1) { screens[skipped] = nil }
        if let selected = frame.tabs.first(where: \.selected) {
            tabs = frame.tabs
            tab = selected.control.id
            rootDepth = depth
        } else if depth <= rootDepth {
            // A link has replaced the screens that were open.
            rootDepth = max(0, depth - 1)
        }
        if depth == rootDepth { roots[tab] = frame } else { screens[depth] = frame }
        path = Array((rootDepth...depth).dropFirst())
    }
}

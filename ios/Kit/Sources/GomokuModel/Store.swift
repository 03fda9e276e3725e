import Foundation
internal import GomokuCore
import GomokuInbox
import Observation

/// The Rust core as state for the views to draw and as methods for them to call.
///
/// The core is imported as `internal` throughout this module, so the compiler keeps every generated type out of the
/// views.
@MainActor
@Observable
public final class Store {
    /// The screen on top, once there is one.
    public private(set) var top: Display?
    /// The depths above home that are open, for a navigation stack.
    public private(set) var path: [Int] = []
    /// The share sheet or the file picker. It gives way to whatever it would hide: a question, a game on the clock that
    /// starts, and anything that another app hands over.
    public private(set) var sheet: Sheet?
    /// The server that the core last dialled, like `https://gomoku.example.org`.
    public private(set) var server: String?
    /// Each depth as it was last seen, so that going back has something to show on the way.
    private var screens: [Int: Display] = [:]

    @ObservationIgnored private var lastCue: UInt64 = 0
    @ObservationIgnored private var dispatched: UInt64 = 0
    @ObservationIgnored private var handled: UInt64 = 0
    /// Frames from before this action would undo a swipe back.
    @ObservationIgnored private var lastPop: UInt64 = 0
    @ObservationIgnored private var finger: Position?
    @ObservationIgnored private var inboxReader: InboxReader?
    private let core: Core
    private let perform: @MainActor (Effect) -> Void

    public init(directory: URL, inbox: Inbox?, perform: @escaping @MainActor (Effect) -> Void) throws {
        let core: Core = try Core(dataDir: directory.path, device: Self.device(Locale.preferredLanguages))
        self.core = core
        self.perform = perform
        inboxReader = inbox.map(InboxReader.init)
        Task { [weak self] in
            while let frame = await core.nextFrame() { self?.show(frame) }
        }
    }

    /// A cancelled task would go on waiting for a frame. This ends the wait.
    deinit { core.shutdown() }

    /// Whether the screen reflects everything that has been sent.
    public var isSettled: Bool { top != nil && handled >= dispatched }

    public func screen(at depth: Int) -> Display? { screens[depth] }

    private func show(_ frame: Frame) {
        handled = frame.handled
        let dialled: String? = core.dialledServer()
        if server != dialled { server = dialled }
        let wasTimed: Bool = top?.isTimed == true
        if frame.handled >= lastPop || frame.notice?.isBusy == true {
            let display: Display = Display(frame)
            // The core can skip a depth, and what was last seen there is not what going back will show.
            for skipped in (0..<display.depth).dropFirst(path.count + 1) { screens[skipped] = nil }
            screens[display.depth] = display
            top = display
            let depths: [Int] = Array((0...display.depth).dropFirst())
            if path != depths { path = depths }
        }
        let cues: [Cue] = frame.cues.filter { $0.number > lastCue }.map(\.cue)
        lastCue = frame.cues.last?.number ?? lastCue
        if let wanted = cues.compactMap(Sheet.init).last { sheet = wanted }
        // A friend can join while the invitation is still being shared.
        let hasClockStarted: Bool = !wasTimed && top?.isTimed == true
        if top?.question != nil || hasClockStarted { closeSheet() }
        for effect in Effect.all(cues) { perform(effect) }
        readInbox()
    }

    private func closeSheet() {
        if sheet != nil { sheet = nil }
    }

    private func readInbox() {
        guard let top, let text = inboxReader?.next(over: top, isSettled: isSettled) else { return }
        closeSheet()
        send(.import(name: "", contents: text))
    }

    private func send(_ action: Action) {
        // It throws only after shutdown, when there is nobody to tell.
        dispatched = (try? core.dispatch(action: action)) ?? dispatched
    }

    private static func device(_ languages: [String]) -> Device {
        Device(locales: languages, utcOffsetSeconds: Int32(TimeZone.current.secondsFromGMT()))
    }

    public func press(_ tap: Tap?) {
        if let tap { send(.press(command: tap.command)) }
    }

    public func submit(_ tap: Tap?, text: String) {
        if let tap { send(.submit(command: tap.command, text: text)) }
    }

    /// The system has already taken screens off the navigation stack.
    public func popped(to remaining: [Int]) {
        guard remaining.count < path.count else { return }
        for _ in remaining.count..<path.count { send(.back) }
        lastPop = dispatched
        path = remaining
    }

    /// The player has finished with a sheet. Late word about one leaves the next alone.
    public func dismiss(_ finished: Sheet) {
        if sheet?.id == finished.id { closeSheet() }
    }

    /// A link to an online game, or a file that holds a record.
    public func open(_ url: URL) {
        closeSheet()
        guard url.isFileURL else { return send(.open(link: url.absoluteString)) }
        Task { send(await Task.detached { Action.reading(url) }.value) }
    }

    public func paste(_ text: String) { send(.import(name: "", contents: Data(text.utf8))) }

    /// Online play waits for the key from the Keychain.
    public func unlock(key: String) { send(.unlock(key: key)) }

    /// Coming to the foreground also starts a new connection, since a suspended app's sockets die.
    public func enterForeground(languages: [String] = Locale.preferredLanguages) {
        send(.configure(device: Self.device(languages)))
        send(.visible(visible: true))
        inboxReader?.enterForeground()
    }

    public func enterBackground() { send(.visible(visible: false)) }

    /// Saves what is pending and stops the core.
    public func shutdown() { core.shutdown() }

    /// A finger has come down on the board, or has moved.
    public func touch(at position: Position) {
        send(.touch(phase: finger == nil ? .down : .drag, x: Float(position.x), y: Float(position.y)))
        finger = position
    }

    public func lift() { endTouch(.up) }

    /// The system took the gesture away. It does nothing after ``lift()``.
    public func cancelTouch() { endTouch(.cancel) }

    private func endTouch(_ phase: TouchPhase) {
        if let finger { send(.touch(phase: phase, x: Float(finger.x), y: Float(finger.y))) }
        finger = nil
    }

    public func type(_ key: Keystroke) {
        switch key {
        case .left: send(.key(key: .left))
        case .right: send(.key(key: .right))
        case .up: send(.key(key: .up))
        case .down: send(.key(key: .down))
        case .enter: send(.key(key: .enter))
        case .earlier: send(.key(key: .earlier))
        case .later: send(.key(key: .later))
        case .explain: send(.key(key: .explain))
        }
    }
}

/// The keys that the board understands.
public enum Keystroke: Sendable {
    case left, right, up, down, enter, earlier, later, explain
}

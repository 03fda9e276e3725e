import Foundation
import GomokuCore
import GomokuInbox
import Observation

/// The Rust core as state for the views to draw and as methods for them to call.
@MainActor
@Observable
public final class Store {
    /// The latest frame, once there is one.
    public private(set) var top: Frame?
    public private(set) var navigation: Navigation = Navigation()
    /// A menu, the share sheet or the file picker. It gives way to whatever it would hide: a question, a game on the
    /// clock that starts, and anything that another app hands over.
    public private(set) var sheet: Sheet?
    /// The server that the core last dialled, like `https://gomoku.example.org`.
    public private(set) var server: String?
    /// Where VoiceOver is.
    public var focus: Focus = Focus()
    /// VoiceOver or Switch Control is in use. What they activate was chosen with care, and is never a stray second tap.
    @ObservationIgnored public var isAssisted: Bool = false
    /// What has been typed in each field that no frame has taken account of yet, with the number of that action.
    private var typing: [String: (text: String, action: UInt64)] = [:]

    @ObservationIgnored private var lastCue: UInt64 = 0
    @ObservationIgnored private var dispatched: UInt64 = 0
    @ObservationIgnored private var handled: UInt64 = 0
    /// The last action that the system has shown already: a swipe back, a change of tab, or a menu swiped away. A frame
    /// from before it would undo that.
    @ObservationIgnored private var lastShown: UInt64 = 0
    @ObservationIgnored private var finger: Coord?
    @ObservationIgnored private var inboxReader: InboxReader?
    private let core: Core
    private let perform: @MainActor (Effect) -> Void

    public init(directory: URL, inbox: Inbox?, perform: @escaping @MainActor (Effect) -> Void) throws {
        let core: Core = try Core(dataDir: directory.path, device: Device(languages: Locale.preferredLanguages))
        self.core = core
        self.perform = perform
        inboxReader = inbox.map(InboxReader.init)
        send(.resume)
        lastShown = dispatched
        Task { [weak self] in
            while let frame = await core.nextFrame() { self?.show(frame) }
        }
    }

    /// A cancelled task would go on waiting for a frame. This ends the wait.
    deinit { core.shutdown() }

    /// Whether the screen reflects everything that has been sent.
    public var isSettled: Bool { top != nil && handled >= dispatched }

    private func show(_ frame: Frame) {
        handled = frame.handled
        let dialled: String? = core.dialledServer()
        if server != dialled { server = dialled }
        if !typing.isEmpty { typing = typing.filter { $0.value.action > frame.handled } }
        let wasTimed: Bool = top?.isTimed == true
        if frame.handled >= lastShown || frame.notice?.isBusy == true {
            top = frame
            navigation.show(frame)
            showMenu(frame.menu)
        }
        let cues: [Cue] = frame.cues.filter { $0.number > lastCue }.map(\.cue)
        lastCue = frame.cues.last?.number ?? lastCue
        if let wanted = cues.compactMap(Sheet.init).last { sheet = wanted }
        // A friend can join while the invitation is still being shared.
        let hasClockStarted: Bool = !wasTimed && top?.isTimed == true
        if top?.prompt != nil || hasClockStarted { closeSheet() }
        for effect in Effect.all(cues) { perform(effect) }
        readInbox()
    }

    /// A sheet cannot be turned round, so the far player's menu is not one.
    private func showMenu(_ menu: Menu?) {
        guard let menu, !menu.flipped else {
            if sheet?.menu != nil { sheet = nil }
            return
        }
        if sheet?.menu == nil { sheet = Sheet(menu) } else { sheet?.content = .menu(menu) }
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

    /// A key, a slider or an accessibility action has used a control.
    public func press(_ command: Command?) {
        if let command { send(.press(command: command)) }
    }

    /// A button has been activated, by a finger that came down `held` ago unless the player is assisted.
    public func tap(_ command: Command?, held: Duration = .zero) {
        guard let command, !isAssisted else { return press(command) }
        send(.tap(command: command, heldMs: UInt32(clamping: Int(held / .milliseconds(1)))))
    }

    /// What a field holds, which may be newer than the frame that it came in.
    public func text(of field: Field) -> String { typing[field.id]?.text ?? field.value }

    public func type(_ text: String, in field: Field) {
        // SwiftUI also sets a field's text when the editing begins and ends.
        guard text != self.text(of: field) else { return }
        send(.type(field: field.id, text: text))
        typing[field.id] = (text, dispatched)
    }

    /// The system has already taken screens off the navigation stack.
    public func popped(to remaining: [Int]) {
        guard remaining.count < navigation.path.count else { return }
        for _ in remaining.count..<navigation.path.count { send(.back) }
        lastShown = dispatched
        navigation.path = remaining
    }

    /// The system has already shown the tab with this id.
    public func selected(tab id: String) {
        guard let tab = navigation.tabs.first(where: { $0.control.id == id }), id != navigation.tab else { return }
        tap(tab.control.command)
        lastShown = dispatched
        navigation.tab = id
    }

    /// The player has finished with a sheet. Late word about one leaves the next alone.
    public func dismiss(_ finished: Sheet) {
        guard sheet?.id == finished.id else { return }
        if let menu = sheet?.menu {
            press(menu.dismiss.command)
            lastShown = dispatched
        }
        closeSheet()
    }

    /// A link to an online game, or a file that holds a record.
    public func open(_ url: URL) {
        closeSheet()
        guard url.isFileURL else { return send(.open(link: url.absoluteString)) }
        Task { send(await Task.detached { Action.reading(url) }.value) }
    }

    /// The screen that a tapped notification leads to.
    public func open(route: String) {
        closeSheet()
        send(.reopen(route: route))
    }

    public func refuseNotifications() { send(.notificationsRefused) }

    public func paste(_ text: String) { send(.import(name: "", contents: Data(text.utf8))) }

    /// Online play waits for the key from the Keychain.
    public func unlock(key: String) { send(.unlock(key: key)) }

    /// Coming to the foreground also starts a new connection, since a suspended app's sockets die.
    public func enterForeground(languages: [String] = Locale.preferredLanguages) {
        send(.configure(device: Device(languages: languages)))
        send(.visible(visible: true))
        inboxReader?.enterForeground()
    }

    public func enterBackground() { send(.visible(visible: false)) }

    /// Saves what is pending and stops the core.
    public func shutdown() { core.shutdown() }

    /// A finger has come down on the board, or has moved.
    public func touch(at position: Coord) {
        send(.touch(phase: finger == nil ? .down : .drag, x: position.x, y: position.y))
        finger = position
    }

    public func lift() { endTouch(.up) }

    /// The system took the gesture away. It does nothing after ``lift()``.
    public func cancelTouch() { endTouch(.cancel) }

    private func endTouch(_ phase: TouchPhase) {
        if let finger { send(.touch(phase: phase, x: finger.x, y: finger.y)) }
        finger = nil
    }

    public func hit(_ key: BoardKey) { send(.key(key: key)) }
}

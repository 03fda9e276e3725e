/// Follows VoiceOver's cursor by the ids in a frame, so that it is not lost when the control under it goes.
public struct Focus: Equatable, Sendable {
    /// The id of what should take the cursor now. It is empty for a board's status.
    public private(set) var wanted: String?
    private var holder: String?

    public mutating func arrive(at id: String) {
        holder = id
        wanted = nil
    }

    /// A control has left the screen. If it had the cursor, that goes to `fallback`, which is the frame's `focus`.
    public mutating func lose(_ id: String, fallback: String) {
        if holder == id { wanted = fallback }
    }
}

/// How a board and its panels share a window. The board's size depends on nothing else, so that nothing said in a
/// panel can move it under a finger.
public struct Arrangement: Equatable, Sendable {
    public let isSideways: Bool
    public let boardSide: Double
    /// Whether the main button can have a line to itself.
    public let isRoomy: Bool

    public init(width: Double, height: Double, isFaceToFace: Bool, isLargeText: Bool) {
        let margin: Double = 12
        isSideways = width > height
        let side: Double =
            isSideways
            ? min(height - margin, width * (isFaceToFace ? 0.46 : 0.62))
            : min(width - margin, isFaceToFace ? max(height * 0.52, height - 380) : height * 0.64)
        boardSide = max(0, side)
        isRoomy = !isLargeText && !isFaceToFace && (isSideways ? side > 460 : height - side > 300)
    }
}

/// A place in the unit square, from the top left.
public struct Position: Equatable, Sendable {
    public let x: Double
    public let y: Double

    public init(x: Double, y: Double) { (self.x, self.y) = (x, y) }

    func moved(_ right: Double, _ down: Double) -> Position { Position(x: x + right, y: y + down) }
}

/// A colour in sRGB.
public struct Paint: Equatable, Sendable {
    public let red: Double
    public let green: Double
    public let blue: Double
    public let opacity: Double

    init(_ hex: Int, opacity: Double = 1) {
        (red, green, blue) = (Double(hex >> 16) / 255, Double(hex >> 8 & 255) / 255, Double(hex & 255) / 255)
        self.opacity = opacity
    }

    static let ink: Paint = Paint(0x4A3212)
    static let pine: Paint = Paint(0x0B5A44)
    static let vermilion: Paint = Paint(0xC62814)
    static let indigo: Paint = Paint(0x1F5FB0)
    static let cream: Paint = Paint(0xFFF4E4)
    static let white: Paint = Paint(0xFFFFFF)

    /// What shows up on a stone.
    static func contrast(onBlack isBlack: Bool) -> Paint { isBlack ? white : Paint(0x1B1A18) }
}

/// One stroke of a picture. Lengths are shares of its side, and later steps cover earlier ones.
public enum Step: Equatable, Sendable {
    /// Fills the whole picture, shading from the top left to the bottom right.
    case wash([Paint])
    /// Dashed if `dash` is not empty, and otherwise with round ends.
    case line(Position, Position, width: Double, paint: Paint, dash: [Double] = [])
    case disc(Position, radius: Double, paint: Paint)
    case polygon([Position], paint: Paint)
    case ring(Position, radius: Double, width: Double, paint: Paint)
    /// A disc shaded outwards from `light` through evenly spaced paints, over `reach`.
    case ball(Position, radius: Double, light: Position, reach: Double, paints: [Paint])
    /// Centred.
    case text(String, Position, height: Double, paint: Paint)

    /// A stone and its shadow.
    public static func stone(isBlack: Bool, at centre: Position, radius: Double, opacity: Double = 1) -> [Step] {
        let shades: [Int] =
            isBlack ? [0x666A72, 0x2A2C31, 0x15161A, 0x08090B] : [0xFFFFFF, 0xF8F6F0, 0xE6E1D6, 0xC6C0B1]
        let below: Position = centre.moved(0.09 * radius, 0.15 * radius)
        let shadow: [Paint] = [0.44, 0.44, 0.44, 0.4, 0].map { Paint(0x2A1600, opacity: $0 * opacity * opacity) }
        let light: Position = centre.moved(-0.34 * radius, -0.38 * radius)
        let paints: [Paint] = shades.map { Paint($0, opacity: opacity) }
        return [
            .ball(below, radius: 1.16 * radius, light: below, reach: 1.16 * radius, paints: shadow),
            .ball(centre, radius: radius, light: light, reach: 1.5 * radius, paints: paints),
        ]
    }
}

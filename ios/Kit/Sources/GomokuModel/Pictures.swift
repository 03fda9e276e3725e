// The core's drawing steps, for a square whose side is 1.

import GomokuCore

extension Surface {
    /// For a picture that will be `side` points wide, with `scale` pixels to a point.
    public static func unit(side: Double, scale: Double, isDark: Bool) -> Surface {
        let point: Double = 1 / max(1, side)
        return Surface(side: 1, dp: Float(point), pixel: Float(point / scale), isDark: isDark)
    }
}

extension BoardGrid {
    public func centre(of spot: Spot) -> Coord { Coord(x: xs[Int(spot.column)], y: ys[Int(spot.row)]) }
}

extension Diagram {
    /// What goes over the backdrop, in two parts that arrive at their own speeds: the stones, and then all from the
    /// first marked row upwards.
    public func layers(crosshair: Crosshair?) -> (stones: [Layer], rows: [Layer]) {
        let all: [Layer] = diagramLayers(diagram: self, crosshair: crosshair, side: 1)
        let first: Int = all.firstIndex { $0.motion == .appear || $0.motion == .grow } ?? all.count
        return (Array(all[..<first]), Array(all[first...]))
    }
}

extension Layer {
    /// Its steps on the way in, from a `progress` of 0 to 1.
    public func steps(at progress: Float) -> [Step] {
        guard progress < 1 else { return steps }
        switch motion {
        case .still: return steps
        case .appear: return Array(steps.prefix(1 + Int(progress * Float(steps.count - 1))))
        case .grow: return steps.map { $0.grown(to: progress) }
        case .land(let centre, let scale, let opacity):
            let remaining: Float = 1 - progress
            return steps.map {
                $0.lifted(about: centre, scale: 1 + (scale - 1) * remaining, fade: 1 - (1 - opacity) * remaining)
            }
        }
    }
}

extension Coord {
    fileprivate func moved(towards other: Coord, by share: Float) -> Coord {
        Coord(x: x + (other.x - x) * share, y: y + (other.y - y) * share)
    }
}

extension Step {
    fileprivate func grown(to share: Float) -> Step {
        guard case .line(let from, let to, let width, let colour, let isRound, let dashes) = self else { return self }
        let end: Coord = from.moved(towards: to, by: share)
        return .line(from: from, to: end, width: width, colour: colour, isRound: isRound, dashes: dashes)
    }

    fileprivate func lifted(about pivot: Coord, scale: Float, fade: Float) -> Step {
        guard case .ball(let centre, let radius, let shading, let opacity) = self else { return self }
        let moved: Coord = pivot.moved(towards: centre, by: scale)
        return .ball(centre: moved, radius: radius * scale, shading: shading, opacity: opacity * fade)
    }
}

extension Stone {
    /// Away from the board, in a square of `side` points that leaves room for its shadow.
    public func swatch(side: Double, isDark: Bool) -> [Step] {
        let surface: Surface = Surface(side: 0.78, dp: Float(1 / side), pixel: 0, isDark: isDark)
        return swatchSteps(stone: self, centre: Coord(x: 0.5, y: 0.5), surface: surface)
    }
}

extension Shading {
    public var gradient: RadialGradient { Self.gradients[self] ?? ballGradient(shading: self) }

    /// Asked for once, since every stone uses them.
    private static let gradients: [Shading: RadialGradient] = Dictionary(
        uniqueKeysWithValues: [Shading.blackStone, .whiteStone, .shadow].map { ($0, ballGradient(shading: $0)) })
}

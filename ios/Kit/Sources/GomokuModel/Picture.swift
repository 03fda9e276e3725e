internal import GomokuCore

extension BoardGrid {
    func centre(of spot: Spot) -> Position { Position(x: Double(xs[Int(spot.column)]), y: Double(ys[Int(spot.row)])) }
}

/// The board, or a part of it, as steps to draw.
public struct Picture: Equatable, Sendable {
    let diagram: Diagram
    private let crosshair: Crosshair?

    init(_ diagram: Diagram, crosshair: Crosshair? = nil) { (self.diagram, self.crosshair) = (diagram, crosshair) }

    /// The distance between lines.
    public var pitch: Double { Double(diagram.grid.pitch) }
    public var stoneCount: Int { diagram.stones.count }
    var radius: Double { 0.475 * pitch }

    func at(_ spot: Spot) -> Position { diagram.grid.centre(of: spot) }

    /// Animate `shown` up to ``stoneCount``, and the last stone comes down.
    public func steps(isDark: Bool, shown: Double) -> [Step] {
        let landing: Double = min(1, max(0, 1 + shown - Double(stoneCount)))
        let board: [[Step]] = [wood(isDark), zone(), grid(), aim(), stones(landing), rows(), numbers()]
        return (board + [crosses(), marks(), tags(), preview()]).flatMap { $0 }
    }

    private func wood(_ isDark: Bool) -> [Step] {
        let tones: [Int] = isDark ? [0xCBA365, 0xB38547] : [0xF0D095, 0xE0B36C]
        // Multiples of irrational numbers scatter evenly, and give the same grain each time.
        let fibres: [Step] = (1...48).map { index in
            let scatter: (Double) -> Double = { (Double(index) * $0).truncatingRemainder(dividingBy: 1) }
            let (top, isBroad): (Position, Bool) = (Position(x: scatter(0.618034), y: 0), index % 6 == 0)
            let paint: Paint = Paint(0x8A5A1E, opacity: (isBroad ? 0.035 : 0.08) * scatter(0.414214))
            return .line(top, top.moved(0.02 * scatter(0.732051), 1), width: isBroad ? 0.03 : 0.003, paint: paint)
        }
        return [.wash(tones.map { Paint($0) })] + fibres
    }

    /// The lines through a point, from edge to edge.
    private func across(_ y: Double, width: Double, paint: Paint) -> Step {
        let (first, last): (Double, Double) = (Double(diagram.grid.ends.left), Double(diagram.grid.ends.right))
        return .line(Position(x: first, y: y), Position(x: last, y: y), width: width, paint: paint)
    }

    private func down(_ x: Double, width: Double, paint: Paint) -> Step {
        let (first, last): (Double, Double) = (Double(diagram.grid.ends.top), Double(diagram.grid.ends.bottom))
        return .line(Position(x: x, y: first), Position(x: x, y: last), width: width, paint: paint)
    }

    private func grid() -> [Step] {
        let (grid, paint): (BoardGrid, Paint) = (diagram.grid, Paint(0x4A3212, opacity: 0.66))
        let inset: Double = Double(grid.labelInset)
        func width(_ line: Float, _ from: Float, _ to: Float) -> Double {
            (min(line - from, to - line) < grid.pitch / 2 ? 0.07 : 0.034) * pitch
        }
        let ends: LineEnds = grid.ends
        var steps: [Step] = grid.xs.map { down(Double($0), width: width($0, ends.left, ends.right), paint: paint) }
        steps += grid.ys.map { across(Double($0), width: width($0, ends.top, ends.bottom), paint: paint) }
        steps += grid.stars.map { .disc(at($0), radius: 0.105 * pitch, paint: .ink) }
        for (column, label) in grid.columnLabels.enumerated() {
            let centre: Position = Position(x: Double(grid.xs[column]), y: 1 - inset)
            steps += coordinate(label, centre, isAimed: crosshair?.spot.column == Int32(column))
        }
        for (row, label) in grid.rowLabels.enumerated() {
            let centre: Position = Position(x: inset, y: Double(grid.ys[row]))
            steps += coordinate(label, centre, isAimed: crosshair?.spot.row == Int32(row))
        }
        return steps
    }

    private func coordinate(_ label: String, _ centre: Position, isAimed: Bool) -> [Step] {
        let text: Step = .text(label, centre, height: 0.4 * pitch, paint: isAimed ? .white : .ink)
        return isAimed ? [.disc(centre, radius: 0.34 * pitch, paint: .pine), text] : [text]
    }

    /// It shows round the finger that hides the point.
    private func aim() -> [Step] {
        guard let centre = crosshair.map({ at($0.spot) }) else { return [] }
        return [
            across(centre.y, width: 0.085 * pitch, paint: .pine), down(centre.x, width: 0.085 * pitch, paint: .pine),
        ]
    }

    private func preview() -> [Step] {
        guard let crosshair else { return [] }
        let centre: Position = at(crosshair.spot)
        let stone: [Step]? = crosshair.stone.map {
            Step.stone(isBlack: $0 == .black, at: centre, radius: 0.94 * radius, opacity: 0.66)
        }
        return (stone ?? []) + [.ring(centre, radius: 1.2 * radius, width: 0.1 * pitch, paint: .pine)]
    }

    private func stones(_ landing: Double) -> [Step] {
        diagram.stones.flatMap { stone -> [Step] in
            let landed: Double = stone.isLast ? landing : 1
            let (size, opacity): (Double, Double) = (radius * (1.35 - 0.35 * landed), 0.3 + 0.7 * landed)
            return Step.stone(isBlack: stone.stone == .black, at: at(stone.spot), radius: size, opacity: opacity)
        }
    }

    /// The deep colour shows on wood and shell, and the bright one on slate.
    private func rows() -> [Step] {
        diagram.rows.flatMap { row -> [Step] in
            let centres: [Position] = row.spots.map(at)
            guard let first = centres.first, let last = centres.last else { return [] }
            let (deep, bright, dash): (Paint, Paint, [Double]) =
                switch row.kind {
                case .win: (.pine, Paint(0x5FE3AE), [])
                case .foul: (.vermilion, Paint(0xFF9C85), [])
                case .void: (.indigo, Paint(0xA9D2FF), [0.22 * pitch, 0.14 * pitch])
                case .noted: (.indigo, Paint(0xA9D2FF), [])
                }
            let rings: [Step] = centres.map { .ring($0, radius: radius, width: 0.1 * pitch, paint: deep) }
            let outer: Step = .line(first, last, width: 0.22 * pitch, paint: deep)
            return rings + [outer, .line(first, last, width: 0.1 * pitch, paint: bright, dash: dash)]
        }
    }

    private func numbers() -> [Step] {
        let lined: [Spot] = diagram.rows.flatMap(\.spots)
        var steps: [Step] = []
        for stone in diagram.stones {
            let (centre, isBlack): (Position, Bool) = (at(stone.spot), stone.stone == .black)
            let contrast: Paint = .contrast(onBlack: isBlack)
            if let number = stone.number {
                if lined.contains(stone.spot) {
                    steps += Step.stone(isBlack: isBlack, at: centre, radius: 0.88 * radius).suffix(1)
                }
                if stone.isLast {
                    steps.append(.ring(centre, radius: 0.92 * radius, width: 0.1 * pitch, paint: .vermilion))
                }
                steps.append(label(String(number), centre, contrast))
            } else if stone.isLast {
                steps.append(.disc(centre, radius: 0.4 * radius, paint: contrast))
                steps.append(.disc(centre, radius: 0.3 * radius, paint: .vermilion))
            }
        }
        return steps
    }

    /// Writes what has to fit on one point.
    func label(_ text: String, _ centre: Position, _ paint: Paint) -> Step {
        .text(text, centre, height: (text.count > 2 ? 0.37 : 0.46) * pitch, paint: paint)
    }
}

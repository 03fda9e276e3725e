internal import GomokuCore

/// What the referee, the coach and a record draw over the stones.
extension Picture {
    private func corners(_ first: Position, _ last: Position, margin: Double) -> [Position] {
        let (from, to): (Position, Position) = (first.moved(-margin, -margin), last.moved(margin, margin))
        return [from, Position(x: to.x, y: from.y), to, Position(x: from.x, y: to.y)]
    }

    func zone() -> [Step] {
        guard let zone = diagram.zone else { return [] }
        let outline: [Position] = corners(at(zone.first), at(zone.last), margin: 0.56 * pitch)
        let sides: [Step] = (0..<4).map { .line(outline[$0], outline[($0 + 1) % 4], width: 0.07 * pitch, paint: .pine) }
        return [.polygon(outline, paint: Paint(0xFFF4E4, opacity: 0.5))] + sides
    }

    func crosses() -> [Step] {
        diagram.forbidden.flatMap { mark -> [Step] in
            let (centre, arm): (Position, Double) = (at(mark.spot), 0.18 * pitch)
            let (ground, cross): (Paint, Paint) = mark.played ? (.vermilion, .white) : (.cream, .vermilion)
            let arms: [Step] = [arm, -arm].map {
                .line(centre.moved(-arm, -$0), centre.moved(arm, $0), width: 0.1 * pitch, paint: cross)
            }
            return [.disc(centre, radius: 0.76 * radius, paint: ground)] + arms
        }
    }

    /// A right move is round and a wrong one square, so that colour is not all that tells them apart.
    func marks() -> [Step] {
        diagram.marks.flatMap { mark -> [Step] in
            let centre: Position = at(mark.spot)
            let square: [Position] = corners(centre, centre, margin: 0.78 * radius)
            switch mark.kind {
            case .good: return [.disc(centre, radius: 0.82 * radius, paint: .pine), label(mark.text, centre, .white)]
            case .bad: return [.polygon(square, paint: .vermilion), label(mark.text, centre, .white)]
            case .plain: return [.polygon(square, paint: .cream), label(mark.text, centre, .ink)]
            case .black, .white:
                let isBlack: Bool = mark.kind == .black
                let ring: Step = .ring(centre, radius: 0.84 * radius, width: 0.06 * pitch, paint: .indigo)
                let stone: [Step] = Step.stone(isBlack: isBlack, at: centre, radius: 0.8 * radius, opacity: 0.84)
                return stone.suffix(1) + [ring, label(mark.text, centre, .contrast(onBlack: isBlack))]
            }
        }
    }

    func tags() -> [Step] {
        diagram.tags.flatMap { tag -> [Step] in
            let (centre, half): (Position, Double) = (
                Position(x: Double(tag.x), y: Double(tag.y)), Double(tag.width) / 2
            )
            let pill: Step = .line(centre.moved(-half, 0), centre.moved(half, 0), width: 0.62 * pitch, paint: .indigo)
            return [pill, .text(tag.text, centre, height: 0.42 * pitch, paint: .white)]
        }
    }
}

// What the views ask of the core's types.

import GomokuCore

extension Frame {
    /// Whether it is a game on the clock. A turn can then outlast the screen's timeout.
    public var isTimed: Bool {
        guard case .board(let board) = screen else { return false }
        return board.near.seats.contains { $0.clock != nil }
    }
}

extension PageRow {
    /// Names the part of the row that is scrolled into view when it is new: a banner, a complaint or the current move.
    public var landmark: String? {
        switch self {
        case .banner(let headline, _, _): "banner \(headline)"
        case .field(let field) where field.isWrong: "complaint \(field.id) \(field.remark ?? "")"
        case .moves(let moves): moves.lines.flatMap(\.tokens).first(where: \.isCurrent)?.id
        default: nil
        }
    }

    /// Whether it stands outside its section's card.
    var standsAlone: Bool {
        switch self {
        case .tiles, .buttons, .banner: true
        default: false
        }
    }

    fileprivate var ownId: String? {
        switch self {
        case .link(let card): card.id
        case .picker(let picker): picker.id
        case .toggle(let toggle): toggle.id
        case .field(let field): field.id
        default: nil
        }
    }
}

/// Rows that share a card, or one row that stands by itself.
public struct RowRun: Identifiable, Sendable {
    public let id: String
    public let isCard: Bool
    public fileprivate(set) var rows: [(id: String, row: PageRow)]
}

extension PageSection {
    /// Its rows, with ids that stay the same as a banner comes and goes, so that a field keeps the keyboard.
    public var runs: [RowRun] {
        var runs: [RowRun] = []
        for row in rows {
            let isCard: Bool = !row.standsAlone
            if !isCard || runs.last?.isCard != true {
                let earlier: Int = runs.filter { $0.isCard == isCard }.count
                runs.append(RowRun(id: "\(isCard ? "card" : "row") \(earlier)", isCard: isCard, rows: []))
            }
            let last: Int = runs.count - 1
            runs[last].rows.append((row.ownId ?? "row \(runs[last].rows.count)", row))
        }
        return runs
    }
}

extension Array {
    /// In order, `count` at a time. The last line may be shorter.
    public func lines(of count: Int) -> [[Element]] {
        let step: Int = Swift.max(1, count)
        return stride(from: 0, to: self.count, by: step).map { Array(self[$0...].prefix(step)) }
    }
}

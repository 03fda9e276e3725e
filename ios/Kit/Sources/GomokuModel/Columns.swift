// How pages, tiles and tables use their width. Each width is in points, divided by the scale of the text.

import GomokuCore

private let twoColumnWidth: Double = 840

extension Page {
    public func showsAllPanes(width: Double) -> Bool {
        panes.count > 1 && width >= max(twoColumnWidth, 300 * Double(panes.count))
    }

    /// Its sections in bands from the top. Each band has one column, or two.
    public func bands(width: Double) -> [[[PageSection]]] {
        guard width >= twoColumnWidth, !isProse, panes.isEmpty else { return sections.isEmpty ? [] : [[sections]] }
        var runs: [[PageSection]] = []
        for section in sections {
            if section.isWide || runs.last?.first?.isWide != false { runs.append([]) }
            runs[runs.count - 1].append(section)
        }
        return runs.map { $0.lines(of: ($0.count + 1) / 2) }
    }
}

extension TileSize {
    /// How many fit across, with the gaps between them.
    public func columns(width: Double) -> Int {
        let narrowest: Double =
            switch self {
            case .face: 64
            case .small: 96
            case .medium: 144
            case .large: 340
            }
        // A wide window gives each more room, and not only more of them.
        return max(1, Int(width / (width > 500 && self != .large ? 1.3 * narrowest : narrowest)))
    }
}

/// Which columns of a table show, and where its choices go.
public struct TablePlan: Equatable, Sendable {
    /// Indices into the table's columns.
    public let columns: [Int]
    /// Columns of choices that do not fit, and go on a line below their row.
    public let below: [Int]
    /// A cell's lesser text goes after its main text, and not under it.
    public let isWide: Bool
    /// For each of the table's columns, the cell that is likely to be the widest. Every row leaves room for it.
    public let widest: [Cell?]

    public init(_ table: DataTable, width: Double) {
        let isWide: Bool = width >= 560
        let widest: [Cell?] = table.columns.indices.map { column in
            table.rows.compactMap { $0.cells.dropFirst(column).first }
                .max { $0.likelyWidth(isWide: isWide) < $1.likelyWidth(isWide: isWide) }
        }
        let shown: [Int] = table.columns.indices.filter {
            switch table.columns[$0].priority {
            case .always: true
            case .roomy: width >= 340
            case .wide: isWide
            }
        }
        let needs: [Double] = shown.map {
            table.columns[$0].kind == .fill ? 72 : 8 + (widest[$0]?.likelyWidth(isWide: isWide) ?? 0)
        }
        let below: [Int] = needs.reduce(16, +) > width ? shown.filter { widest[$0]?.isChoices == true } : []
        self.isWide = isWide
        self.widest = widest
        self.below = below
        columns = shown.filter { !below.contains($0) }
    }
}

extension Cell {
    public var isChoices: Bool {
        if case .choices = self { true } else { false }
    }

    fileprivate func likelyWidth(isWide: Bool) -> Double {
        switch self {
        case .text(let text, let detail):
            isWide ? text.likelyWidth + detail.likelyWidth : max(text.likelyWidth, 0.8 * detail.likelyWidth)
        case .piece(_, let text): 24 + text.likelyWidth
        case .bar(_, _, let text): max(64, text.likelyWidth)
        case .sign: 20
        case .choices(let alternatives): alternatives.map { 4 + max(44, 12 + $0.label.likelyWidth) }.reduce(0, +)
        }
    }
}

extension String {
    /// A Chinese character is about twice as wide as a letter.
    fileprivate var likelyWidth: Double { unicodeScalars.map { $0.value >= 0x2E80 ? 16.0 : 9.0 }.reduce(0, +) }
}

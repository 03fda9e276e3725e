import GomokuCore

/// Something that can be tapped, by what it says.
typealias Target = (label: String, command: Command?)

extension Frame {
    var board: BoardScreen? {
        if case .board(let board) = screen { board } else { nil }
    }

    var page: Page? {
        if case .rows(let page) = screen { page } else { nil }
    }

    var panes: [Pane] { board?.panes ?? page?.panes ?? [] }

    /// Those of every pane too, as on an iPad.
    var rows: [PageRow] { ((page?.sections ?? []) + panes.flatMap(\.sections)).flatMap(\.rows) }
    var tables: [DataTable] { rows.compactMap { if case .table(let table) = $0 { table } else { nil } } }
    var fields: [Field] { rows.compactMap { if case .field(let field) = $0 { field } else { nil } } }
    var cards: [Card] { rows.flatMap(\.cards) }

    var targets: [Target] {
        if let prompt { return [prompt.accept, prompt.decline].map(\.target) }
        if let menu { return (menu.controls + [menu.dismiss]).map(\.target) }
        var controls: [Control] = page.map { $0.footer + $0.tools } ?? []
        if let board {
            controls += board.near.choices + [board.near.primary].compactMap { $0 } + board.near.controls + board.tools
        }
        var found: [Target] = controls.map(\.target) + rows.flatMap(\.targets)
        found += panes.map { ($0.title, $0.command) }
        if let player = page?.player { found.append((player.title, player.command)) }
        return found + (tabs.map(\.control) + [back].compactMap { $0 }).map(\.target)
    }
}

extension Control {
    fileprivate var target: Target { (label, command) }
}

extension PageRow {
    fileprivate var cards: [Card] {
        switch self {
        case .link(let card): [card]
        case .tiles(let tiles): tiles.cards
        default: []
        }
    }

    fileprivate var targets: [Target] {
        switch self {
        case .buttons(let controls): controls.map(\.target)
        case .picker(let picker): picker.alternatives.map { ($0.label, $0.command) }
        case .toggle(let toggle): [(toggle.label, toggle.command)]
        case .field(let field): field.button.map { [$0.target] } ?? []
        case .table(let table):
            table.rows.flatMap { row in
                row.cells.flatMap { cell -> [Target] in
                    guard case .choices(let alternatives) = cell else { return [(cell.words, row.command)] }
                    return alternatives.map { ($0.label, $0.command) }
                }
            }
        default: cards.map { ($0.title, $0.command) }
        }
    }
}

extension Cell {
    var words: String {
        switch self {
        case .text(let text, _), .piece(_, let text), .bar(_, _, let text), .sign(_, let text): text
        case .choices(let alternatives): alternatives.first(where: \.selected)?.label ?? ""
        }
    }
}

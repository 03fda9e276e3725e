import GomokuCore
import GomokuModel
import SwiftUI

struct DataTableView: View {
    let table: DataTable
    let width: CGFloat
    @ScaledMetric private var textPercent: CGFloat = 100

    var body: some View {
        let plan: TablePlan = TablePlan(table, width: Double(width * 100 / textPercent))
        VStack(spacing: 0) {
            if table.columns.contains(where: { !$0.title.isEmpty }) { headings(plan) }
            ForEach(table.rows, id: \.id) { row in
                Divider()
                DataRowView(table: table, plan: plan, row: row)
            }
        }
        .font(.subheadline)
        .monospacedDigit()
        .accessibilityElement(children: .contain)
        .accessibilityLabel(table.label)
    }

    /// VoiceOver says each heading with its cell instead.
    private func headings(_ plan: TablePlan) -> some View {
        HStack(spacing: 8) {
            ForEach(plan.columns, id: \.self) { column in
                ColumnSlot(table: table, plan: plan, column: column) { ColumnTitle(column: table.columns[column]) }
            }
        }
        .padding(8)
        .accessibilityHidden(true)
    }
}

private struct ColumnTitle: View {
    let column: DataColumn

    var body: some View { Text(column.title).font(.caption).foregroundStyle(Color.secondary) }
}

private struct DataRowView: View {
    let table: DataTable
    let plan: TablePlan
    let row: DataRow

    var body: some View {
        VStack(alignment: .trailing, spacing: 0) {
            if row.cells.contains(where: \.isChoices) {
                line(isEachCellAButton: row.command != nil)
            } else if let command = row.command {
                CommandButton(id: row.id, command: command) { line(isEachCellAButton: false) }
            } else {
                line(isEachCellAButton: false).accessibilityElement(children: .combine)
            }
            ForEach(plan.below, id: \.self) { cell($0).padding(.horizontal, 8).padding(.bottom, 4) }
        }
        .fontWeight(row.highlighted ? .bold : nil)
        .background(row.highlighted ? Color.tinted : Color.clear)
        .accessibilityAddTraits(row.highlighted ? .isSelected : [])
    }

    /// VoiceOver cannot reach a button inside another, so a row with choices is not one button.
    private func line(isEachCellAButton: Bool) -> some View {
        HStack(spacing: 8) {
            ForEach(plan.columns, id: \.self) { column in
                let slot = ColumnSlot(table: table, plan: plan, column: column) { cell(column) }
                if isEachCellAButton, plan.widest[column]?.isChoices != true {
                    CommandButton(id: row.id, command: row.command) { slot.frame(minHeight: 44) }
                } else {
                    slot
                }
            }
        }
        .padding(.horizontal, 8)
        .padding(.vertical, 2)
        .frame(maxWidth: .infinity, minHeight: row.command == nil ? 36 : targetSide)
    }

    @ViewBuilder private func cell(_ column: Int) -> some View {
        if let cell = row.cells.dropFirst(column).first {
            CellView(cell: cell, id: "\(row.id) \(column)", heading: table.columns[column].title, isWide: plan.isWide)
        }
    }
}

/// Gives a cell its column's width. A column that fits its cells holds an unseen copy of the widest, and of its heading.
private struct ColumnSlot<Content: View>: View {
    let table: DataTable
    let plan: TablePlan
    let column: Int
    @ViewBuilder let content: Content

    var body: some View {
        let kind: ColumnKind = table.columns[column].kind
        if kind == .fill {
            ZStack { content }.multilineTextAlignment(.leading).frame(maxWidth: .infinity, alignment: .leading)
        } else {
            ZStack(alignment: kind == .number ? .trailing : .center) {
                ZStack {
                    ColumnTitle(column: table.columns[column])
                    if let widest = plan.widest[column] {
                        CellView(cell: widest, id: "unseen", heading: "", isWide: plan.isWide).fontWeight(.bold)
                    }
                }
                .frame(height: 0)
                .opacity(0)
                .disabled(true)
                .accessibilityHidden(true)
                content
            }
            .fixedSize(horizontal: true, vertical: false)
        }
    }
}

struct CellView: View {
    let cell: Cell
    /// Names its choices.
    let id: String
    /// VoiceOver says it before the cell.
    let heading: String
    let isWide: Bool

    var body: some View {
        switch cell {
        case .text(let text, let detail):
            let layout: AnyLayout =
                isWide
                ? AnyLayout(HStackLayout(alignment: .firstTextBaseline, spacing: 6))
                : AnyLayout(VStackLayout(alignment: .leading, spacing: 0))
            layout {
                Text(text).foregroundStyle(Color.primary).accessibilityLabel(spoken(text))
                if !detail.isEmpty { Text(detail).font(.caption).foregroundStyle(Color.secondary) }
            }
        case .piece(let stone, let text):
            HStack(spacing: 4) {
                StoneView(stone: stone, side: 20)
                if !text.isEmpty { Text(text).foregroundStyle(Color.primary).accessibilityLabel(spoken(text)) }
            }
        case .bar(let black, let white, let text):
            VStack(spacing: 2) {
                ShareBar(black: CGFloat(black), white: CGFloat(white))
                Text(text).font(.caption).foregroundStyle(Color.secondary).accessibilityLabel(spoken(text))
            }
        case .sign(let glyph, let meaning):
            Image(systemName: glyph.symbol).foregroundStyle(Color.accentColor).accessibilityLabel(spoken(meaning))
        case .choices(let alternatives):
            HStack(spacing: 4) {
                ForEach(Array(alternatives.enumerated()), id: \.offset) {
                    Chip(id: "\(id) \($0.offset)", alternative: $0.element, isCompact: true)
                }
            }
        }
    }

    private func spoken(_ text: String) -> String { heading.isEmpty || text.isEmpty ? text : "\(heading) \(text)" }
}

private struct ShareBar: View {
    let black: CGFloat
    let white: CGFloat

    var body: some View {
        let shape: RoundedRectangle = RoundedRectangle(cornerRadius: 4)
        GeometryReader { area in
            HStack(spacing: 0) {
                Color.slate.frame(width: black * area.size.width)
                Color.secondary.opacity(0.6)
                Color.shell.frame(width: white * area.size.width)
            }
        }
        .frame(minWidth: 64)
        .frame(height: 12)
        .clipShape(shape)
        .overlay { shape.strokeBorder(Color.secondary) }
    }
}

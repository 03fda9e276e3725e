import GomokuCore
import GomokuModel
import SwiftUI

/// Sections one under another, in a column of this width.
struct SectionsView: View {
    let sections: [PageSection]
    let width: CGFloat

    var body: some View {
        VStack(spacing: 20) {
            ForEach(sections, id: \.id) { section in
                VStack(spacing: 8) {
                    if let title = section.title { Heading(text: title) }
                    ForEach(section.runs) { rows(of: $0) }
                }
            }
        }
        .frame(width: max(0, width))
    }

    private func rows(of run: RowRun) -> some View {
        VStack(spacing: 0) {
            ForEach(run.rows, id: \.id) { item in
                if item.id != run.rows.first?.id { Divider().padding(.leading, cardPadding) }
                RowView(row: item.row, width: width)
            }
        }
        .background(run.isCard ? Color.card : Color.clear)
        .clipShape(cardShape)
    }
}

private struct RowView: View {
    let row: PageRow
    let width: CGFloat

    var body: some View {
        let inner: CGFloat = width - 2 * cardPadding
        switch row {
        case .paragraph(let text): Text(text).frame(maxWidth: .infinity, alignment: .leading).padding(cardPadding)
        case .figures(let figures): FiguresView(figures: figures, width: inner).padding(cardPadding)
        case .empty(let glyph, let headline, let detail):
            EmptyRowView(glyph: glyph, headline: headline, detail: detail).padding(cardPadding)
        case .banner(let headline, let detail, let kind):
            BannerView(headline: headline, detail: detail, kind: kind).id(row.landmark ?? "")
        case .scannable(let code, let spoken):
            QrCodeView(code: code, side: min(inner, 220)).accessibilityLabel(spoken).padding(cardPadding)
        case .link(let card): CardLink(card: card)
        case .buttons(let controls):
            Flow(spacing: 8) { ForEach(controls, id: \.id) { LabelButton(control: $0) } }
                .frame(maxWidth: .infinity, alignment: .leading)
        case .tiles(let tiles): TilesView(tiles: tiles, width: width)
        case .table(let table): DataTableView(table: table, width: width)
        case .moves(let moves): MovesView(moves: moves).padding(6)
        case .paging(let paging):
            HStack {
                SymbolButton(control: paging.previous, showsLabel: false)
                Text(paging.text).font(.subheadline).monospacedDigit().frame(maxWidth: .infinity)
                SymbolButton(control: paging.next, showsLabel: false)
            }
        case .chart(let chart): ChartView(chart: chart, width: inner).padding(cardPadding)
        case .picker(let picker): PickerView(picker: picker).padding(cardPadding)
        case .toggle(let toggle): ToggleView(toggle: toggle).padding(cardPadding)
        case .field(let field): FieldView(field: field).padding(cardPadding)
        }
    }
}

/// A scroll view that brings into view each new banner, complaint or current move of the sections that it shows.
struct SectionScroller<Content: View>: View {
    let sections: [PageSection]
    @ViewBuilder let content: Content
    @State private var seen: [String] = []

    var body: some View {
        let landmarks: [String] = sections.flatMap(\.rows).compactMap(\.landmark)
        ScrollViewReader { reader in
            ScrollView { content.frame(maxWidth: .infinity) }
                .scrollDismissesKeyboard(.interactively)
                .task(id: landmarks) {
                    if let new = landmarks.first(where: { !seen.contains($0) }) { reader.scrollTo(new) }
                    seen = landmarks
                }
        }
    }
}

import GomokuModel
import SwiftUI

struct PageView: View {
    let listing: Listing

    var body: some View {
        List {
            ForEach(listing.groups) { group in
                Section {
                    ForEach(Array(group.rows.enumerated()), id: \.offset) { RowView(row: $0.element) }
                } header: {
                    if let title = group.title { Text(title) }
                }
                .listRowBackground(Color.card)
            }
        }
        .paperList()
        .scrollDismissesKeyboard(.interactively)
        .safeAreaInset(edge: .bottom) {
            if listing.pinned != nil || !listing.footer.isEmpty { footer }
        }
        .navigationTitle(listing.title)
        .navigationBarTitleDisplayMode(.inline)
    }

    private var footer: some View {
        HStack(spacing: 12) {
            if let pinned = listing.pinned { RankView(ranked: pinned).padding(.horizontal, 20) }
            ForEach(listing.footer, id: \.symbol) { WideButton(choice: $0) }
        }
        .frame(maxWidth: 668)
        .padding(.horizontal)
        .padding(.vertical, 10)
        .frame(maxWidth: .infinity)
        .background(.bar)
    }
}

private struct RowView: View {
    let row: Row
    @Environment(Store.self) private var store: Store
    @Environment(\.dynamicTypeSize) private var textSize: DynamicTypeSize

    var body: some View {
        switch row {
        case .paragraph(let text): Text(text)
        case .figure(let picture, let title, let caption):
            let layout: AnyLayout =
                textSize.isAccessibilitySize
                ? AnyLayout(VStackLayout(alignment: .leading)) : AnyLayout(HStackLayout(spacing: 16))
            layout {
                PictureView(picture: picture).frame(width: 132, height: 132)
                Labelled(title: title, details: [caption])
            }
            .accessibilityElement(children: .combine)
        case .figures(let exhibits): ExhibitsView(exhibits: exhibits)
        case .empty(let symbol, let headline, let detail):
            EmptyRowView(symbol: symbol, headline: headline, detail: detail)
        case .chart(let graph): GraphView(graph: graph)
        case .segments(let options):
            if textSize.isAccessibilitySize { OptionList(options: options) } else { Segments(options: options) }
        case .list(let options): OptionList(options: options)
        case .scale(let options): Scale(options: options)
        case .toggle(let label, let detail, let isOn, let tap):
            Toggle(isOn: Binding(get: { isOn }, set: { _ in store.press(tap) })) {
                Labelled(title: label, details: [detail])
            }
        case .link(let entry): EntryButton(entry: entry)
        case .field(let entry): FieldView(entry: entry)
        case .busy(let headline, let detail):
            HStack(spacing: 14) {
                ProgressView()
                Labelled(title: headline, details: [detail])
            }
        case .outcome(let headline, let detail, let isProblem):
            HStack(spacing: 14) {
                Image(systemName: isProblem ? "exclamationmark.triangle.fill" : "checkmark.circle.fill")
                    .foregroundStyle(isProblem ? Color.red : Color.accentColor)
                Labelled(title: headline, details: [detail])
            }
        case .code(let code, let detail): CodeView(code: code, detail: detail)
        case .rank(let ranked): RankView(ranked: ranked)
        }
    }
}

private struct CodeView: View {
    let code: String
    let detail: String

    var body: some View {
        VStack(spacing: 8) {
            Text(code).font(.system(.largeTitle, design: .monospaced).bold()).speechSpellsOutCharacters()
                .foregroundStyle(Color.accentColor).lineLimit(1).minimumScaleFactor(0.3).textSelection(.enabled)
            Text(detail).font(.subheadline).foregroundStyle(Color.secondary).multilineTextAlignment(.center)
        }
        .frame(maxWidth: .infinity)
        .padding(.vertical, 8)
    }
}

private struct RankView: View {
    let ranked: Ranked

    var body: some View {
        HStack(spacing: 12) {
            if !ranked.place.isEmpty { Text(ranked.place).foregroundStyle(Color.accentColor).frame(minWidth: 26) }
            Labelled(title: ranked.name, details: [ranked.detail])
            Text(ranked.figure).font(.title3).monospacedDigit()
        }
        .fontWeight(ranked.isOwn ? .bold : .regular)
        .accessibilityElement(children: .combine)
        .accessibilityAddTraits(ranked.isOwn ? .isSelected : [])
    }
}

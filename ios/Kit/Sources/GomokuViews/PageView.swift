import GomokuCore
import GomokuModel
import SwiftUI

struct PageView: View {
    let page: Page
    let isTabRoot: Bool
    @Environment(Store.self) private var store: Store
    @Environment(\.dynamicTypeSize) private var textSize: DynamicTypeSize
    @ScaledMetric private var textPercent: CGFloat = 100

    private static let gap: CGFloat = 20
    private static let readableWidth: CGFloat = 700

    var body: some View {
        GeometryReader { window in content(windowWidth: window.size.width) }
            .safeAreaInset(edge: .bottom, spacing: 0) {
                if !page.footer.isEmpty { footer }
            }
            .navigationTitle(page.title)
            .navigationBarTitleDisplayMode(isTabRoot ? .large : .inline)
            .toolbar {
                ToolbarItemGroup(placement: .navigationBarTrailing) {
                    ForEach(page.tools, id: \.id) { ToolButton(control: $0) }
                    if let player = page.player { playerButton(player) }
                }
            }
    }

    private func content(windowWidth: CGFloat) -> some View {
        let scaledWidth: Double = Double(windowWidth * 100 / textPercent)
        let showsAllPanes: Bool = page.showsAllPanes(width: scaledWidth)
        let width: CGFloat = min(windowWidth - 32, page.isProse ? Self.readableWidth : 1400)
        let paneSections: [PageSection] = showsAllPanes ? page.panes.flatMap(\.sections) : page.panes.selectedSections
        return SectionScroller(sections: page.sections + paneSections) {
            VStack(spacing: Self.gap) {
                if !page.subtitle.isEmpty { Labelled(title: "", details: [page.subtitle]) }
                ForEach(Array(page.bands(width: scaledWidth).enumerated()), id: \.offset) {
                    band($0.element, width: width)
                }
                if showsAllPanes {
                    allPanes(width: width)
                } else if !page.panes.isEmpty {
                    PaneTabs(panes: page.panes)
                    SectionsView(sections: paneSections, width: width)
                }
            }
            .frame(width: max(0, width))
            .padding(.vertical, 12)
        }
    }

    private func band(_ columns: [[PageSection]], width: CGFloat) -> some View {
        HStack(alignment: .top, spacing: Self.gap) {
            ForEach(Array(columns.enumerated()), id: \.offset) {
                SectionsView(sections: $0.element, width: (width + Self.gap) / CGFloat(columns.count) - Self.gap)
            }
        }
    }

    private func allPanes(width: CGFloat) -> some View {
        HStack(alignment: .top, spacing: Self.gap) {
            ForEach(page.panes, id: \.id) { pane in
                let share: CGFloat = page.panes.share(of: width, for: pane, gap: Self.gap)
                VStack(spacing: 8) {
                    Heading(text: pane.title)
                    SectionsView(sections: pane.sections, width: share)
                }
                .frame(width: share)
            }
        }
    }

    private var footer: some View {
        let layout: AnyLayout =
            textSize.isAccessibilitySize ? AnyLayout(VStackLayout(spacing: 6)) : AnyLayout(HStackLayout(spacing: 10))
        return layout {
            ForEach(page.footer, id: \.id) { LabelButton(control: $0, fillsWidth: true) }
        }
        .dynamicTypeSize(...DynamicTypeSize.accessibility1)
        .frame(maxWidth: Self.readableWidth)
        .padding(.horizontal)
        .padding(.vertical, 8)
        .frame(maxWidth: .infinity)
        .background(.bar)
    }

    private func playerButton(_ player: Card) -> some View {
        Button {
            store.tap(player.command)
        } label: {
            CardPicture(card: player, side: 34)
        }
        .accessibilityLabel(player.title)
    }
}

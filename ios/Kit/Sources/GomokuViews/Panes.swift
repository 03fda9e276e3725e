import GomokuCore
import GomokuModel
import SwiftUI

extension [Pane] {
    var selectedSections: [PageSection] { first(where: \.selected)?.sections ?? [] }

    /// One pane's part of a length that they all share.
    func share(of length: CGFloat, for pane: Pane, gap: CGFloat) -> CGFloat {
        let total: CGFloat = CGFloat(Swift.max(1, map(\.weight).reduce(0, +)))
        return Swift.max(0, length - gap * CGFloat(count - 1)) * CGFloat(pane.weight) / total
    }
}

/// The tabs that choose among panes. A lone pane has none.
struct PaneTabs: View {
    let panes: [Pane]
    @Environment(Store.self) private var store: Store
    @Environment(\.dynamicTypeSize) private var textSize: DynamicTypeSize

    var body: some View {
        if panes.count > 1 {
            // The system's segments do not grow with the text.
            if textSize.isAccessibilitySize { chips } else { segments }
        }
    }

    private var segments: some View {
        let selection: Binding<String> = Binding(
            get: { panes.first(where: \.selected)?.id ?? "" },
            set: { id in store.tap(panes.first { $0.id == id }?.command) })
        return SwiftUI.Picker("", selection: selection) {
            ForEach(panes, id: \.id) { Text($0.title).tag($0.id) }
        }
        .pickerStyle(.segmented)
        .labelsHidden()
    }

    private var chips: some View {
        Flow(spacing: 6) {
            ForEach(panes, id: \.id) { pane in
                let alternative: Alternative = Alternative(
                    label: pane.title, detail: nil, stones: [], keys: "", selected: pane.selected, command: pane.command
                )
                Chip(id: pane.id, alternative: alternative)
            }
        }
    }
}

/// Panes that each scroll by themselves, in the room that is left beside a board.
struct BoardPanes: View {
    let panes: [Pane]
    let layout: Arrangement.PaneLayout

    private static let gap: CGFloat = 10

    var body: some View {
        GeometryReader { area in
            let size: CGSize = area.size
            switch layout {
            case .cramped, .tabs:
                VStack(spacing: 6) {
                    PaneTabs(panes: panes)
                    ForEach(panes.filter(\.selected), id: \.id) { scrolling($0, width: size.width) }
                }
            case .stacked:
                VStack(spacing: Self.gap) {
                    ForEach(panes, id: \.id) {
                        titled($0, width: size.width).frame(
                            height: panes.share(of: size.height, for: $0, gap: Self.gap))
                    }
                }
            case .abreast:
                HStack(spacing: Self.gap) {
                    ForEach(panes, id: \.id) { titled($0, width: panes.share(of: size.width, for: $0, gap: Self.gap)) }
                }
            }
        }
    }

    private func titled(_ pane: Pane, width: CGFloat) -> some View {
        VStack(spacing: 4) {
            Heading(text: pane.title)
            scrolling(pane, width: width)
        }
        .frame(width: width)
    }

    private func scrolling(_ pane: Pane, width: CGFloat) -> some View {
        SectionScroller(sections: pane.sections) { SectionsView(sections: pane.sections, width: width) }
    }
}

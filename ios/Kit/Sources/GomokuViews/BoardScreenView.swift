import GomokuCore
import GomokuModel
import SwiftUI

/// A board, with its panels and panes round it.
struct BoardScreenView: View {
    let screen: BoardScreen
    let back: Control?
    @ScaledMetric private var textPercent: CGFloat = 100
    /// The height that there is without a keyboard.
    @State private var fullHeight: CGFloat = 0

    var body: some View {
        Escapable(control: back) {
            GeometryReader { window in
                content(arrangement(in: window.size), height: window.size.height)
                    .frame(maxWidth: .infinity, maxHeight: .infinity)
            }
        }
        .background { heightGauge }
        // A game can start while the keyboard is still going down after a code was typed. Panes have fields,
        // so there the keyboard is ignored only at the top, where it never is.
        .ignoresSafeArea(.keyboard, edges: screen.panes.isEmpty ? .bottom : .top)
        .navigationTitle(screen.title)
        .navigationBarTitleDisplayMode(.inline)
        // The swipe back would take touches on the board's edge, and the core may want to ask before leaving.
        .navigationBarBackButtonHidden(true)
        .toolbar {
            ToolbarItem(placement: .navigationBarLeading) {
                if let back { ToolButton(control: back) }
            }
            ToolbarItem(placement: .principal) {
                VStack(spacing: 0) {
                    Text(screen.title).font(.headline)
                    Text(screen.subtitle).font(.caption).foregroundStyle(Color.secondary)
                }
                .accessibilityElement(children: .combine)
            }
            ToolbarItemGroup(placement: .navigationBarTrailing) {
                ForEach(screen.tools, id: \.id) { ToolButton(control: $0) }
            }
        }
    }

    private var heightGauge: some View {
        GeometryReader { window in
            Color.clear.onChange(of: window.size.height, initial: true) { _, height in fullHeight = height }
        }
        .ignoresSafeArea(.keyboard)
    }

    private func arrangement(in size: CGSize) -> Arrangement {
        let height: CGFloat = max(fullHeight, size.height)
        let kind: Arrangement.Kind =
            screen.far != nil ? .faceToFace : screen.panes.isEmpty ? .game : .panes(count: screen.panes.count)
        return Arrangement(
            width: Double(size.width), height: Double(height), kind: kind,
            choiceLines: [screen.near, screen.far].filter { $0?.choices.isEmpty == false }.count,
            textScale: Double(textPercent / 100), keyboard: Double(height - size.height))
    }

    @ViewBuilder private func content(_ fit: Arrangement, height: CGFloat) -> some View {
        let board: BoardView = BoardView(screen: screen, side: CGFloat(fit.boardSide))
        let layout: AnyLayout =
            fit.isSideways ? AnyLayout(HStackLayout(spacing: 0)) : AnyLayout(VStackLayout(spacing: 0))
        if let far = screen.far {
            layout {
                facing(far, fit, height: height).rotationEffect(.degrees(180))
                board
                facing(screen.near, fit, height: height)
            }
        } else if screen.panes.isEmpty && !fit.isSideways {
            VStack(spacing: 0) {
                ScrollingIfTall { StatusView(status: screen.near.status) }.frame(maxHeight: .infinity)
                SeatsView(seats: screen.near.seats).padding(.horizontal, 6).padding(.bottom, 4)
                board
                ControlBar(panel: screen.near, fit: fit)
            }
        } else {
            layout {
                board
                VStack(spacing: 0) {
                    reading(fit).padding(.horizontal, 8).padding(.top, 4)
                    ControlBar(panel: screen.near, fit: fit)
                }
                .frame(width: CGFloat(fit.panelWidth))
            }
        }
    }

    /// The seats, the status and the panes.
    @ViewBuilder private func reading(_ fit: Arrangement) -> some View {
        let state = VStack(spacing: 6) {
            SeatsView(seats: screen.near.seats, isStacked: screen.panes.isEmpty)
            StatusView(status: screen.near.status, isCompact: !screen.panes.isEmpty)
        }
        if screen.panes.isEmpty {
            ScrollingIfTall { state }.frame(maxHeight: .infinity)
        } else if fit.paneLayout == .cramped {
            SectionScroller(sections: screen.panes.selectedSections) {
                VStack(spacing: 6) {
                    state
                    PaneTabs(panes: screen.panes)
                    SectionsView(sections: screen.panes.selectedSections, width: CGFloat(fit.panelWidth) - 16)
                }
            }
        } else {
            VStack(spacing: 6) {
                // It is offered half of the room, and leaves to the panes what it does not need.
                ScrollingIfTall { state }
                BoardPanes(panes: screen.panes, layout: fit.paneLayout)
            }
        }
    }

    /// One player's side of a game that is played face to face.
    private func facing(_ panel: Panel, _ fit: Arrangement, height: CGFloat) -> some View {
        let choices: (Panel?) -> CGFloat = { $0?.choices.isEmpty == false ? CGFloat(fit.lineHeight) : 0 }
        let spare: CGFloat = height - CGFloat(fit.boardSide) - choices(screen.near) - choices(screen.far)
        let layout: AnyLayout =
            fit.isSideways ? AnyLayout(VStackLayout(spacing: 4)) : AnyLayout(HStackLayout(spacing: 6))
        return VStack(spacing: 0) {
            layout {
                SeatsView(seats: panel.seats).frame(maxWidth: fit.isSideways ? 320 : 0.42 * CGFloat(fit.panelWidth))
                ScrollingIfTall { StatusView(status: panel.status, isCompact: true) }.frame(maxHeight: .infinity)
            }
            .padding(.horizontal, 4)
            ControlBar(panel: panel, fit: fit)
        }
        .frame(width: CGFloat(fit.panelWidth), height: fit.isSideways ? height : max(0, spare / 2 + choices(panel)))
    }
}

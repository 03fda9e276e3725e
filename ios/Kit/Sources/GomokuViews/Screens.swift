import GomokuCore
import GomokuModel
import SwiftUI

/// The tab bar, with the navigation stack in the selected tab.
struct Screens: View {
    @Environment(Store.self) private var store: Store

    var body: some View {
        let navigation: Navigation = store.navigation
        if navigation.tabs.isEmpty {
            // The app has returned to a screen deep inside a tab, and has yet to hear what the tabs are.
            ScreenStack(tab: navigation.tab)
        } else {
            TabView(selection: Binding(get: { store.navigation.tab }, set: { store.selected(tab: $0) })) {
                ForEach(navigation.tabs.map(\.control), id: \.id) { control in
                    ScreenStack(tab: control.id)
                        .tabItem { Label(control.label, systemImage: control.glyph.symbol) }
                        .tag(control.id)
                }
            }
        }
    }
}

private struct ScreenStack: View {
    let tab: String
    @Environment(Store.self) private var store: Store

    var body: some View {
        let path: Binding<[Int]> = Binding(
            get: { store.navigation.tab == tab ? store.navigation.path : [] },
            set: { if store.navigation.tab == tab { store.popped(to: $0) } })
        NavigationStack(path: path) {
            ScreenView(source: .root(tab: tab))
                .navigationDestination(for: Int.self) { ScreenView(source: .depth($0)).toolbar(.hidden, for: .tabBar) }
        }
    }
}

private struct ScreenView: View {
    enum Source {
        case root(tab: String)
        case depth(Int)
    }

    let source: Source
    @Environment(Store.self) private var store: Store

    private var shown: Frame? {
        switch source {
        case .root(let tab): store.navigation.root(of: tab)
        case .depth(let depth): store.navigation.screen(at: depth)
        }
    }

    var body: some View {
        VStack(spacing: 0) {
            // On each screen, because an inset on the navigation stack would cover its bar.
            if let notice = store.top?.notice { NoticeBar(notice: notice) }
            if let shown {
                switch shown.screen {
                case .board(let board): BoardScreenView(screen: board, back: shown.back).id(shown.place.key)
                case .rows(let page): PageView(page: page, isTabRoot: !shown.tabs.isEmpty).id(shown.place.key)
                }
            }
        }
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .background(Color.paper)
    }
}

private struct NoticeBar: View {
    let notice: Notice

    var body: some View {
        HStack {
            Text(notice.text).font(.footnote).frame(maxWidth: .infinity, alignment: .leading)
            SymbolButton(control: notice.dismiss, showsLabel: false)
        }
        .padding(.leading)
        .background((notice.isBusy ? Color.accentColor : Color.red).opacity(0.15), in: cardShape)
        .padding(.horizontal, 8)
    }
}

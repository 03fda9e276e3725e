import GomokuCore
import GomokuModel
import SwiftUI

/// A menu's controls, each on its own line.
struct MenuView: View {
    let menu: GomokuCore.Menu

    var body: some View {
        Escapable(control: menu.dismiss) {
            ScrollingIfTall {
                VStack(spacing: 0) {
                    HStack {
                        Heading(text: menu.title)
                        SymbolButton(control: menu.dismiss, showsLabel: false)
                    }
                    .padding(.top, 8)
                    ForEach(menu.controls, id: \.id) { control in
                        Divider()
                        line(control)
                    }
                }
                .padding(.horizontal)
            }
        }
    }

    private func line(_ control: Control) -> some View {
        CommandButton(id: control.id, command: control.command) {
            HStack(spacing: 14) {
                Image(systemName: control.glyph.symbol).foregroundStyle(control.colour).frame(minWidth: 28)
                    .accessibilityHidden(true)
                Text(control.label).foregroundStyle(control.role == .destructive ? Color.red : Color.primary)
                    .multilineTextAlignment(.leading)
            }
            .frame(maxWidth: .infinity, minHeight: 52, alignment: .leading)
        }
    }
}

/// The menu of the player across the table. A sheet cannot be turned round, so this comes from their edge instead.
struct FarMenuView: View {
    let menu: GomokuCore.Menu
    @Environment(Store.self) private var store: Store

    var body: some View {
        ZStack(alignment: .top) {
            Button {
                store.tap(menu.dismiss.command)
            } label: {
                Color.black.opacity(0.3).ignoresSafeArea()
            }
            .accessibilityHidden(true)
            MenuView(menu: menu)
                .frame(maxWidth: 480)
                .background(.regularMaterial, in: cardShape)
                .rotationEffect(.degrees(180))
                .padding(8)
        }
        .accessibilityElement(children: .contain)
        .accessibilityAddTraits(.isModal)
    }
}

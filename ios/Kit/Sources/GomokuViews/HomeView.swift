import GomokuModel
import SwiftUI

struct HomeView: View {
    let home: Home
    @Environment(\.verticalSizeClass) private var height: UserInterfaceSizeClass?

    var body: some View {
        List {
            Section {
                VStack(spacing: 6) {
                    if height != .compact {
                        PictureView(picture: home.emblem).frame(width: 130, height: 130).rotationEffect(.degrees(-4))
                            .padding(.vertical, 10)
                    }
                    Text(home.title).font(.system(.largeTitle, design: .serif).bold()).accessibilityAddTraits(.isHeader)
                    Text(home.tagline).foregroundStyle(Color.secondary)
                }
                .frame(maxWidth: .infinity)
            }
            .listRowBackground(Color.clear)
            if let resume = home.resume {
                Section { EntryButton(entry: resume) }.listRowBackground(Color.accentColor.opacity(0.16))
            }
            Section {
                ForEach(home.modes, id: \.title) { EntryButton(entry: $0) }
            }
            .listRowBackground(Color.card)
        }
        .paperList()
        .safeAreaInset(edge: .bottom) { ButtonRow(choices: home.links).padding(.vertical, 4).background(Color.paper) }
        .navigationTitle(home.title)
        .toolbar(.hidden, for: .navigationBar)
    }
}

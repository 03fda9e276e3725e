import GomokuCore
import GomokuModel
import SwiftUI

/// What is inside the app's one sheet.
struct SheetView: View {
    let sheet: Sheet
    let store: Store
    @ScaledMetric private var lineHeight: CGFloat = 53

    var body: some View {
        switch sheet.content {
        case .menu(let menu):
            MenuView(menu: menu)
                .frame(maxHeight: .infinity, alignment: .top)
                .presentationDetents([.height(lineHeight * CGFloat(menu.controls.count + 1) + 16)])
                .environment(store)
        case .share(let shareable):
            ShareSheet(shareable: shareable) { store.dismiss(sheet) }.presentationDetents([.medium, .large])
        case .filePicker:
            FilePicker { file in
                store.dismiss(sheet)
                if let file { store.open(file) }
            }
            .ignoresSafeArea()
        }
    }
}

import GomokuCore
import GomokuModel
import SwiftUI
import UIKit

/// The system's list of places to send something.
struct ShareSheet: View {
    let shareable: Shareable
    let onFinish: @MainActor () -> Void
    /// Text, a file's URL or an image. It is made once, and not while the view is being drawn.
    @State private var item: Any?

    var body: some View {
        ZStack {
            Color.clear
            if let item { Activities(item: item, onFinish: onFinish) }
        }
        .task { item = makeItem() }
    }

    /// With no room for a file, the same thing is shared without a name.
    private func makeItem() -> Any? {
        switch shareable {
        case .text(let text): return text
        case .file(let name, let contents):
            if let file = temporaryFile(name, Data(contents.utf8)) { return file }
            return contents
        case .picture(let name, let diagram):
            // The grain is as on a phone's board, enlarged.
            let surface: Surface = .unit(side: 400, scale: 3, isDark: false)
            let backdrop: [Step] = backdropSteps(grid: diagram.grid, zone: diagram.zone, surface: surface)
            let steps: [Step] = backdrop + diagramLayers(diagram: diagram, crosshair: nil, side: 1).flatMap(\.steps)
            let image: UIImage? = ImageRenderer(content: StepsView(steps: steps).frame(width: 1200, height: 1200))
                .uiImage
            if let png = image?.pngData(), let file = temporaryFile(name, png) { return file }
            return image
        }
    }

    private func temporaryFile(_ name: String, _ contents: Data) -> URL? {
        let file: URL = URL.temporaryDirectory.appending(path: name)
        return (try? contents.write(to: file)) == nil ? nil : file
    }
}

private struct Activities: UIViewControllerRepresentable {
    let item: Any
    let onFinish: @MainActor () -> Void

    func makeUIViewController(context: Context) -> UIActivityViewController {
        let controller: UIActivityViewController = .init(activityItems: [item], applicationActivities: nil)
        // It takes itself off the screen, which SwiftUI does not always notice.
        controller.completionWithItemsHandler = { _, _, _, _ in onFinish() }
        return controller
    }

    func updateUIViewController(_ controller: UIActivityViewController, context: Context) {}
}

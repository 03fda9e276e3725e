import GomokuModel
import SwiftUI

/// Abreast, so that before and after can be compared at a glance.
struct ExhibitsView: View {
    let exhibits: [Exhibit]
    @Environment(\.dynamicTypeSize) private var textSize: DynamicTypeSize

    var body: some View {
        let layout: AnyLayout =
            textSize.isAccessibilitySize
            ? AnyLayout(VStackLayout(spacing: 16)) : AnyLayout(HStackLayout(alignment: .top, spacing: 12))
        layout {
            ForEach(Array(exhibits.enumerated()), id: \.offset) { item in
                VStack(spacing: 8) {
                    PictureView(picture: item.element.picture).aspectRatio(1, contentMode: .fit).frame(maxWidth: 280)
                    Labelled(title: item.element.title, details: [item.element.caption])
                }
                .accessibilityElement(children: .combine)
            }
        }
        .padding(.vertical, 4)
    }
}

struct GraphView: View {
    let graph: Graph

    var body: some View {
        VStack(alignment: .leading, spacing: 8) {
            StepsView(steps: graph.steps)
                .aspectRatio(CGFloat(1 / Graph.height), contentMode: .fit)
                .clipShape(RoundedRectangle(cornerRadius: 10))
                .overlay { RoundedRectangle(cornerRadius: 10).stroke(Color.secondary) }
                .accessibilityLabel(graph.spoken)
            Text(graph.caption).font(.subheadline).foregroundStyle(Color.secondary)
        }
        .padding(.vertical, 4)
    }
}

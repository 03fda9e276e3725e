import SwiftUI

/// The first two are in the app's asset catalogue.
extension Color {
    static let paper: Color = Color("Paper")
    static let card: Color = Color("Card")
    static let gold: Color = Color(red: 0.96, green: 0.74, blue: 0.2)
    static let slate: Color = Color(red: 0.12, green: 0.13, blue: 0.15)
    static let shell: Color = Color(red: 0.97, green: 0.96, blue: 0.93)
    static var tinted: Color { Color.accentColor.opacity(0.14) }
}

/// The side of the smallest target, in points.
let targetSide: CGFloat = 48
let cardPadding: CGFloat = 12
var cardShape: RoundedRectangle { RoundedRectangle(cornerRadius: 14) }

/// A title over lines of lesser text.
struct Labelled: View {
    let title: String
    let details: [String]

    var body: some View {
        VStack(alignment: .leading, spacing: 2) {
            if !title.isEmpty { Text(title).foregroundStyle(Color.primary) }
            ForEach(Array(details.filter { !$0.isEmpty }.enumerated()), id: \.offset) {
                Text($0.element).font(.subheadline).foregroundStyle(Color.secondary)
            }
        }
        .multilineTextAlignment(.leading)
        .frame(maxWidth: .infinity, alignment: .leading)
    }
}

struct Heading: View {
    let text: String

    var body: some View {
        Text(text).font(.headline).accessibilityAddTraits(.isHeader).frame(maxWidth: .infinity, alignment: .leading)
    }
}

/// Scrolls only if what it holds is too tall.
struct ScrollingIfTall<Content: View>: View {
    @ViewBuilder let content: Content

    var body: some View {
        ViewThatFits(in: .vertical) {
            content
            ScrollView { content }
        }
    }
}

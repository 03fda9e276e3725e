import GomokuCore
import GomokuModel
import SwiftUI

/// A lone diagram has its words beside it where there is room. Several stand abreast, to be compared at a glance.
struct FiguresView: View {
    let figures: [Illustration]
    let width: CGFloat
    @Environment(\.dynamicTypeSize) private var textSize: DynamicTypeSize

    var body: some View {
        let isLarge: Bool = textSize.isAccessibilitySize
        let isBeside: Bool = figures.count == 1 && width >= 320 && !isLarge
        let side: CGFloat = max(0, min(280, isLarge ? width : isBeside || figures.count > 1 ? width / 2 - 6 : width))
        let outer: AnyLayout =
            isLarge ? AnyLayout(VStackLayout(spacing: 16)) : AnyLayout(HStackLayout(alignment: .top, spacing: 12))
        let inner: AnyLayout = isBeside ? AnyLayout(HStackLayout(spacing: 12)) : AnyLayout(VStackLayout(spacing: 8))
        outer {
            ForEach(Array(figures.enumerated()), id: \.offset) { figure in
                inner {
                    DiagramView(diagram: figure.element.diagram).frame(maxWidth: side).frame(height: side)
                    Labelled(title: figure.element.title, details: [figure.element.caption])
                }
                .accessibilityElement(children: .combine)
            }
        }
    }
}

struct ChartView: View {
    let chart: Chart
    let width: CGFloat
    @Environment(\.colorScheme) private var scheme: ColorScheme
    @Environment(\.displayScale) private var scale: CGFloat

    private static let height: CGFloat = 140

    var body: some View {
        let surface: Surface = .unit(side: Double(width), scale: Double(scale), isDark: scheme == .dark)
        VStack(alignment: .leading, spacing: 2) {
            if let headline = chart.headline {
                Text(headline).font(.system(.largeTitle, design: .serif).bold()).foregroundStyle(Color.accentColor)
            }
            StepsView(steps: plotSteps(plot: chart.plot, height: Float(Self.height / max(1, width)), surface: surface))
                .frame(height: Self.height)
                .accessibilityLabel(chart.spoken)
            // A drag on the chart itself would fight the page's scrolling.
            if let timeline = chart.timeline { TimelineSlider(timeline: timeline) }
            Labelled(title: "", details: [chart.caption])
        }
    }
}

/// Says why there is nothing here yet.
struct EmptyRowView: View {
    let glyph: Glyph
    let headline: String
    let detail: String

    var body: some View {
        VStack(spacing: 6) {
            Image(systemName: glyph.symbol).font(.largeTitle).foregroundStyle(Color.accentColor)
                .accessibilityHidden(true)
            Text(headline).font(.headline)
            Text(detail).font(.subheadline).foregroundStyle(Color.secondary)
        }
        .multilineTextAlignment(.center)
        .frame(maxWidth: .infinity)
        .padding(.vertical, 12)
        .accessibilityElement(children: .combine)
    }
}

struct BannerView: View {
    let headline: String
    let detail: String
    let kind: BannerKind

    var body: some View {
        let tint: Color = kind == .problem ? Color.red : Color.accentColor
        HStack(spacing: 12) {
            switch kind {
            case .busy: ProgressView()
            case .done: Image(systemName: "checkmark.circle.fill").foregroundStyle(tint)
            case .problem: Image(systemName: "exclamationmark.triangle.fill").foregroundStyle(tint)
            case .code: code
            }
            if kind != .code { Labelled(title: headline, details: [detail]) }
        }
        .padding(cardPadding)
        .background(tint.opacity(0.14), in: cardShape)
        .accessibilityElement(children: .combine)
    }

    private var code: some View {
        VStack(spacing: 8) {
            Text(headline).font(.system(.largeTitle, design: .monospaced).bold()).speechSpellsOutCharacters()
                .foregroundStyle(Color.accentColor).lineLimit(2).minimumScaleFactor(0.4).textSelection(.enabled)
            Text(detail).font(.subheadline).foregroundStyle(Color.secondary)
        }
        .multilineTextAlignment(.center)
        .frame(maxWidth: .infinity)
    }
}

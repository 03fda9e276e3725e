import GomokuCore
import GomokuModel
import SwiftUI

/// Draws steps whose lengths are shares of its width.
struct StepsView: View {
    let steps: [Step]

    var body: some View { Canvas { context, size in Pen(context: context, side: size.width).draw(steps) } }
}

/// Carries out the core's drawing steps.
struct Pen {
    let context: GraphicsContext
    let side: CGFloat

    func draw(_ steps: [Step]) { for step in steps { draw(step) } }

    private func draw(_ step: Step) {
        var path: Path = Path()
        switch step {
        case .wash(let extent, let end, let stops):
            let shading: GraphicsContext.Shading = .linearGradient(
                gradient(stops), startPoint: .zero, endPoint: point(end))
            context.fill(Path(CGRect(x: 0, y: 0, width: length(extent), height: length(extent))), with: shading)
        case .line(let from, let to, let width, let argb, let isRound, let dashes):
            path.addLines([point(from), point(to)])
            let style: StrokeStyle = StrokeStyle(
                lineWidth: length(width), lineCap: isRound ? .round : .butt, dash: dashes.map(length))
            context.stroke(path, with: .color(colour(argb)), style: style)
        case .curve(let from, let first, let second, let to, let width, let argb):
            path.move(to: point(from))
            path.addCurve(to: point(to), control1: point(first), control2: point(second))
            draw(path, argb, outline: width)
        case .circle(let centre, let radius, let argb, let outline):
            draw(circle(centre, radius), argb, outline: outline)
        case .rectangle(let from, let to, let rounding, let argb, let outline):
            let size: CGSize = CGSize(width: length(to.x - from.x), height: length(to.y - from.y))
            let area: CGRect = CGRect(origin: point(from), size: size)
            draw(Path(roundedRect: area, cornerRadius: length(rounding), style: .circular), argb, outline: outline)
        case .polygon(let corners, let argb):
            path.addLines(corners.map(point))
            draw(path, argb, outline: nil)
        case .ball(let centre, let radius, let shading, let opacity):
            let ball: GomokuCore.RadialGradient = shading.gradient
            let light: Coord = Coord(x: centre.x + radius * ball.centre.x, y: centre.y + radius * ball.centre.y)
            let fill: GraphicsContext.Shading = .radialGradient(
                gradient(ball.stops, fade: opacity), center: point(light), startRadius: 0,
                endRadius: length(radius * ball.radius))
            context.fill(circle(centre, radius), with: fill)
        case .text(let text, let centre, let height, let argb):
            let font: Font = .system(size: length(height), weight: .medium)
            context.draw(Text(text).font(font).foregroundColor(colour(argb)), at: point(centre))
        }
    }

    private func draw(_ path: Path, _ argb: UInt32, outline: Float?) {
        guard let outline else { return context.fill(path, with: .color(colour(argb))) }
        context.stroke(path, with: .color(colour(argb)), lineWidth: length(outline))
    }

    private func length(_ share: Float) -> CGFloat { CGFloat(share) * side }

    private func point(_ coord: Coord) -> CGPoint { CGPoint(x: length(coord.x), y: length(coord.y)) }

    private func circle(_ centre: Coord, _ radius: Float) -> Path {
        Path(ellipseIn: CGRect(origin: point(centre), size: .zero).insetBy(dx: -length(radius), dy: -length(radius)))
    }

    private func colour(_ argb: UInt32, fade: Float = 1) -> Color {
        func channel(_ shift: UInt32) -> Double { Double(argb >> shift & 255) / 255 }
        return Color(.sRGB, red: channel(16), green: channel(8), blue: channel(0), opacity: channel(24) * Double(fade))
    }

    private func gradient(_ stops: [Stop], fade: Float = 1) -> Gradient {
        Gradient(stops: stops.map { Gradient.Stop(color: colour($0.colour, fade: fade), location: CGFloat($0.share)) })
    }
}

import GomokuCore
import GomokuModel
import SwiftUI

/// A picture of the board on its wood, as large a square as fits.
struct DiagramView: View {
    let diagram: Diagram
    var crosshair: Crosshair?
    @Environment(\.colorScheme) private var scheme: ColorScheme
    @Environment(\.displayScale) private var scale: CGFloat

    var body: some View {
        let layers: (stones: [Layer], rows: [Layer]) = diagram.layers(crosshair: crosshair)
        ZStack {
            Backdrop(grid: diagram.grid, zone: diagram.zone, scale: Double(scale), isDark: scheme == .dark)
            Arriving(layers: layers.stones, count: diagram.stones.count, seconds: 0.15)
            Arriving(layers: layers.rows, count: min(1, diagram.rows.count), seconds: 0.6)
        }
        .aspectRatio(1, contentMode: .fit)
        .clipShape(RoundedRectangle(cornerRadius: 8))
        .accessibilityHidden(true)
    }
}

/// A view of its own, so that a move does not repaint it.
private struct Backdrop: View {
    let grid: BoardGrid
    let zone: Zone?
    let scale: Double
    let isDark: Bool

    var body: some View {
        Canvas { context, size in
            let surface: Surface = .unit(side: Double(size.width), scale: scale, isDark: isDark)
            Pen(context: context, side: size.width).draw(backdropSteps(grid: grid, zone: zone, surface: surface))
        }
    }
}

/// Layers that make their entrance each time that `count` goes up, unless motion is reduced.
private struct Arriving: View {
    let layers: [Layer]
    let count: Int
    let seconds: Double
    @Environment(\.accessibilityReduceMotion) private var isStill: Bool

    var body: some View {
        Entrance(layers: layers, count: count, animatableData: Double(count))
            .animation(isStill ? nil : Animation.easeOut(duration: seconds), value: count)
    }
}

private struct Entrance: View, Animatable {
    let layers: [Layer]
    let count: Int
    /// It runs from the old count to the new.
    nonisolated var animatableData: Double

    var body: some View {
        let progress: Float = Float(min(1, max(0, 1 + animatableData - Double(count))))
        StepsView(steps: layers.flatMap { $0.steps(at: progress) })
    }
}

struct StoneView: View {
    let stone: Stone
    let side: CGFloat
    @Environment(\.colorScheme) private var scheme: ColorScheme

    var body: some View {
        StepsView(steps: stone.swatch(side: Double(side), isDark: scheme == .dark))
            .frame(width: side, height: side)
            .accessibilityHidden(true)
    }
}

struct PortraitView: View {
    let portrait: Portrait

    var body: some View { StepsView(steps: portraitSteps(portrait: portrait, side: 1)) }
}

struct QrCodeView: View {
    let code: QrCode
    let side: CGFloat
    @Environment(\.displayScale) private var scale: CGFloat

    var body: some View {
        let surface: Surface = .unit(side: Double(side), scale: Double(scale), isDark: false)
        StepsView(steps: qrCodeSteps(code: code, surface: surface))
            .frame(width: side, height: side)
            .frame(maxWidth: .infinity)
    }
}

import GomokuCore
import GomokuModel
import SwiftUI

extension Control {
    var colour: Color { role == .destructive ? Color.red : Color.accentColor }
}

/// A button with its label on a rounded ground.
struct LabelButton: View {
    let control: Control
    var isProminent: Bool = false
    var fillsWidth: Bool = false

    var body: some View {
        let isFilled: Bool = isProminent || control.role == .primary || control.role == .confirm
        CommandButton(id: control.id, command: control.command) {
            Text(control.label)
                .font(.headline)
                .multilineTextAlignment(.center)
                .lineLimit(3)
                .minimumScaleFactor(0.6)
                .foregroundStyle(isFilled ? Color.paper : control.colour)
                .padding(.horizontal, fillsWidth ? 6 : 16)
                .frame(minWidth: targetSide, maxWidth: fillsWidth ? .infinity : nil, minHeight: targetSide)
                .background(control.colour.opacity(isFilled ? 1 : 0.14), in: cardShape)
        }
    }
}

/// A symbol over its label. A step needs only its symbol.
struct SymbolButton: View {
    let control: Control
    var showsLabel: Bool = true

    var body: some View {
        CommandButton(id: control.id, command: control.command) {
            VStack(spacing: 2) {
                Image(systemName: control.glyph.symbol).font(.title3)
                if showsLabel && control.role != .step {
                    Text(control.label).font(.caption).lineLimit(1).minimumScaleFactor(0.6)
                }
            }
            .foregroundStyle(control.colour)
            .frame(minWidth: targetSide, maxWidth: showsLabel ? .infinity : nil, minHeight: targetSide)
        }
        .accessibilityLabel(control.label)
        .accessibilityShowsLargeContentViewer()
    }
}

/// A button in the navigation bar, which the system draws.
struct ToolButton: View {
    let control: Control
    @Environment(Store.self) private var store: Store

    var body: some View {
        Button {
            store.tap(control.command)
        } label: {
            Label(control.label, systemImage: control.glyph.symbol)
        }
        .disabled(control.command == nil)
    }
}

/// A slider over the moves of a game.
struct TimelineSlider: View {
    let timeline: GomokuCore.Timeline
    @Environment(Store.self) private var store: Store

    var body: some View {
        // A slider needs two ends.
        if timeline.stops.count > 1 {
            let value: Binding<Double> = Binding(
                get: { Double(timeline.position) }, set: { store.press(timeline.stops[Int($0.rounded())]) })
            Slider(value: value, in: 0...Double(timeline.stops.count - 1), step: 1).accessibilityValue(timeline.label)
        }
    }
}

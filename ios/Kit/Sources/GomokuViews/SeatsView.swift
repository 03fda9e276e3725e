import GomokuCore
import GomokuModel
import SwiftUI

/// The players. The one whose turn it is stands out, by an outline as well as a tint.
struct SeatsView: View {
    let seats: [Seat]
    var isStacked: Bool = false

    var body: some View {
        if !seats.isEmpty {
            let layout: AnyLayout =
                isStacked ? AnyLayout(VStackLayout(spacing: 6)) : AnyLayout(HStackLayout(spacing: 6))
            layout { ForEach(Array(seats.enumerated()), id: \.offset) { SeatView(seat: $0.element) } }
                // Any larger, and they would crowd the board out.
                .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
        }
    }
}

private struct SeatView: View {
    let seat: Seat

    private var tint: Color { seat.clock?.isUrgent == true ? Color.red : Color.accentColor }

    var body: some View {
        HStack(spacing: 6) {
            if let portrait = seat.portrait {
                PortraitView(portrait: portrait).frame(
                    width: seat.clock == nil ? 40 : 28, height: seat.clock == nil ? 40 : 28)
            }
            VStack(alignment: .leading, spacing: 0) {
                HStack(spacing: 2) {
                    StoneView(stone: seat.stone, side: 18)
                    Text(seat.name).font(.subheadline.weight(.semibold)).frame(maxWidth: .infinity, alignment: .leading)
                    if let score = seat.score { Text(String(score)).font(.subheadline.bold()) }
                }
                HStack(alignment: .firstTextBaseline, spacing: 8) {
                    Text(seat.detail).font(.caption).foregroundStyle(Color.secondary)
                        .frame(maxWidth: .infinity, alignment: .leading)
                    if let clock = seat.clock { time(clock).layoutPriority(1) }
                }
            }
        }
        .lineLimit(1)
        .minimumScaleFactor(0.6)
        .padding(.horizontal, 8)
        .padding(.vertical, 2)
        .frame(minHeight: 52)
        .background(seat.highlighted ? tint.opacity(0.14) : Color.card, in: cardShape)
        .overlay { cardShape.strokeBorder(tint, lineWidth: seat.highlighted ? 2 : 0) }
        .accessibilityElement(children: .ignore)
        .accessibilityLabel(seat.spoken)
        .accessibilityValue(seat.clock?.spoken ?? "")
    }

    /// An urgent clock is turned to light on red, so that it differs by more than its hue.
    private func time(_ clock: Countdown) -> some View {
        Text(clock.text)
            .font(.system(.title2, design: .rounded, weight: .bold))
            .monospacedDigit()
            .foregroundStyle(clock.isUrgent ? Color.shell : seat.highlighted ? Color.primary : Color.secondary)
            .padding(.horizontal, 4)
            .background(clock.isUrgent ? Color.red : Color.clear, in: RoundedRectangle(cornerRadius: 6))
    }
}

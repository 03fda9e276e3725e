import GomokuCore
import GomokuModel
import SwiftUI

/// The state of the game in words. A win is on gold, a draw is outlined, and a loss is quiet.
struct StatusView: View {
    let status: Status
    var isCompact: Bool = false
    @Environment(\.accessibilityReduceMotion) private var isStill: Bool

    private var isWon: Bool { status.tone == .won }
    private var isResult: Bool { [.won, .lost, .drawn].contains(status.tone) }

    var body: some View {
        if !status.headline.isEmpty {
            // The frame's focus is empty where it means the board, which VoiceOver enters by way of the status.
            FocusKeeper(id: "") { words.accessibilityElement(children: .combine) }
                .padding(.horizontal, 8)
                .padding(.vertical, isResult && !isCompact ? 6 : 2)
                .frame(maxWidth: 560)
                .background(ground, in: cardShape)
                .overlay { cardShape.strokeBorder(Color.accentColor, lineWidth: status.tone == .drawn ? 2 : 0) }
                .padding(.horizontal, isCompact ? 0 : 6)
                .animation(isStill ? nil : Animation.easeOut(duration: 0.5), value: isWon)
        }
    }

    private var words: some View {
        VStack(spacing: 1) {
            HStack(spacing: 8) {
                if let glyph = status.glyph {
                    Image(systemName: glyph.symbol).scaleEffect(isWon ? 1.2 : 1).accessibilityHidden(true)
                }
                Text(status.headline)
            }
            .font(isCompact ? Font.headline : Font.system(.title2, design: .serif).bold())
            .foregroundStyle(headlineColour)
            if !status.detail.isEmpty { Text(status.detail).foregroundStyle(detailColour) }
            if let badge = status.badge { Text(badge).fontWeight(.semibold).foregroundStyle(headlineColour) }
            if let note = status.note { Text(note).foregroundStyle(isWon ? Color.slate : Color.accentColor) }
        }
        .font(isCompact ? Font.footnote : Font.subheadline)
        .multilineTextAlignment(.center)
        .fixedSize(horizontal: false, vertical: true)
    }

    private var ground: Color {
        switch status.tone {
        case .won: Color.gold
        case .lost: Color.secondary.opacity(0.18)
        case .drawn: Color.card
        case .plain, .waiting, .warning, .finished: Color.clear
        }
    }

    private var headlineColour: Color {
        switch status.tone {
        case .won: Color.slate
        case .waiting: Color.secondary
        case .drawn, .finished: Color.accentColor
        case .plain, .warning, .lost: Color.primary
        }
    }

    private var detailColour: Color { isWon ? Color.slate : status.tone == .warning ? Color.red : Color.secondary }
}

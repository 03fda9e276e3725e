import GomokuCore
import GomokuModel
import SwiftUI

/// Lines of moves, with each variation indented behind a rule.
struct MovesView: View {
    let moves: MoveList

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            ForEach(Array(moves.lines.enumerated()), id: \.offset) { line(of: $0.element) }
        }
        .font(.subheadline)
        .monospacedDigit()
        .accessibilityElement(children: .contain)
        .accessibilityLabel(moves.label)
    }

    private func line(of line: MoveLine) -> some View {
        let indent: CGFloat = 12 * CGFloat(min(line.depth, 3))
        return Flow(spacing: 0) {
            if let head = line.head {
                CellView(cell: head, id: moves.label, heading: "", isWide: true)
                    .fontWeight(.semibold)
                    .padding(.trailing, 8)
                    .frame(minHeight: targetSide)
            }
            ForEach(line.tokens, id: \.id) { MoveButton(token: $0).id($0.id) }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
        .padding(.leading, indent > 0 ? 6 : 0)
        .overlay(alignment: .leading) {
            if indent > 0 { Color.secondary.opacity(0.4).frame(width: 2) }
        }
        .padding(.leading, indent)
    }
}

private struct MoveButton: View {
    let token: MoveToken
    @ScaledMetric private var stoneSide: CGFloat = 28

    var body: some View {
        CommandButton(id: token.id, command: token.command) {
            HStack(spacing: 2) {
                if let stone = token.stone {
                    StoneView(stone: stone, side: stoneSide).overlay { number(on: stone) }
                }
                Text(token.text).fontWeight(token.isCurrent ? .bold : nil).foregroundStyle(Color.primary)
            }
            .padding(.horizontal, 5)
            .frame(minWidth: targetSide, minHeight: targetSide)
            .background(token.isCurrent ? Color.tinted : Color.clear, in: cardShape)
            .overlay { cardShape.strokeBorder(Color.accentColor, lineWidth: token.isCurrent ? 2 : 0) }
        }
        .accessibilityLabel(token.spoken)
        .accessibilityAddTraits(token.isCurrent ? .isSelected : [])
    }

    private func number(on stone: Stone) -> some View {
        Text(token.number.map { String($0) } ?? "")
            .font(.system(size: 0.38 * stoneSide, weight: .semibold))
            .foregroundStyle(stone == .black ? Color.shell : Color.slate)
    }
}

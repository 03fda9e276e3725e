import GomokuCore
import GomokuModel
import SwiftUI

/// A panel's controls, at the bottom, where the thumb is.
struct ControlBar: View {
    let panel: Panel
    let fit: Arrangement

    var body: some View {
        let width: CGFloat = min(CGFloat(fit.panelWidth), 640) - 8
        VStack(spacing: 0) {
            if let timeline = panel.timeline { TimelineSlider(timeline: timeline).padding(.horizontal, 12) }
            if fit.isSideways { column(width: width) } else { line(width: width) }
        }
        .frame(width: max(0, width))
        // As in a tab bar, the largest sizes are shown on a long press.
        .dynamicTypeSize(...DynamicTypeSize.xxxLarge)
    }

    /// Under an upright board, each line has a fixed height, so that the board stays where it is.
    @ViewBuilder private func line(width: CGFloat) -> some View {
        if !panel.choices.isEmpty { prominent(panel.choices).frame(height: CGFloat(fit.lineHeight)) }
        HStack(spacing: 2) {
            ForEach(panel.controls, id: \.id) { SymbolButton(control: $0) }
            if let primary = panel.primary {
                prominent([primary]).frame(width: panel.controls.isEmpty ? nil : max(0, 0.4 * width))
            }
        }
        .frame(height: CGFloat(fit.lineHeight))
    }

    /// Beside the board there is height to spare and little width.
    private func column(width: CGFloat) -> some View {
        let across: Int = Int(max(0, width) / targetSide)
        let hasShortChoices: Bool = panel.choices.allSatisfy { $0.label.count <= 2 }
        let choiceLines: [[Control]] = panel.choices.lines(of: hasShortChoices ? across - 1 : across / 2)
        return VStack(spacing: 4) {
            ForEach(Array(choiceLines.enumerated()), id: \.offset) { prominent($0.element) }
            ForEach(Array(panel.controls.lines(of: across).enumerated()), id: \.offset) { line in
                HStack(spacing: 0) { ForEach(line.element, id: \.id) { SymbolButton(control: $0) } }
            }
            if let primary = panel.primary { prominent([primary]) }
        }
        .padding(.vertical, 4)
    }

    private func prominent(_ controls: [Control]) -> some View {
        HStack(spacing: 4) {
            ForEach(controls, id: \.id) { LabelButton(control: $0, isProminent: true, fillsWidth: true) }
        }
    }
}

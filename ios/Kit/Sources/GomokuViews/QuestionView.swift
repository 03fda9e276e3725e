import GomokuCore
import GomokuModel
import SwiftUI

/// A question over the dimmed screen, in the manner of a system alert.
///
/// A real alert cannot be turned round, keeps its words when the question changes, and may never appear if the system
/// is showing something else. This is drawn from the frame like any other view, so it always is the core's question.
struct QuestionView: View {
    let prompt: Prompt
    @Environment(\.dynamicTypeSize) private var textSize: DynamicTypeSize
    @AccessibilityFocusState private var isTitleFocused: Bool

    var body: some View {
        Escapable(control: prompt.dismiss) {
            ZStack {
                Color.black.opacity(0.3).ignoresSafeArea().accessibilityHidden(true)
                ScrollingIfTall { card }
                    .frame(maxWidth: textSize.isAccessibilitySize ? 400 : 290)
                    .background(.regularMaterial)
                    .clipShape(cardShape)
                    .rotationEffect(.degrees(prompt.flipped ? 180 : 0))
                    .padding()
            }
        }
        .accessibilityAddTraits(.isModal)
        .task { isTitleFocused = true }
    }

    private var card: some View {
        VStack(spacing: 0) {
            VStack(spacing: 4) {
                Text(prompt.title).font(.headline).accessibilityAddTraits(.isHeader)
                    .accessibilityFocused($isTitleFocused)
                Text(prompt.detail).font(.footnote)
            }
            .padding(.horizontal, 16)
            .padding(.vertical, 20)
            Divider()
            ViewThatFits(in: .horizontal) {
                HStack(spacing: 0) {
                    decline
                    Divider()
                    accept
                }
                VStack(spacing: 0) {
                    accept
                    Divider()
                    decline
                }
            }
        }
        .multilineTextAlignment(.center)
        // The upright divider would take all the height there is.
        .fixedSize(horizontal: false, vertical: true)
    }

    private var accept: some View { answer(prompt.accept) }

    private var decline: some View { answer(prompt.decline).fontWeight(.semibold) }

    private func answer(_ control: Control) -> some View {
        CommandButton(id: control.id, command: control.command) {
            Text(control.label).foregroundStyle(control.colour).padding(8)
                .frame(maxWidth: .infinity, minHeight: targetSide)
        }
    }
}

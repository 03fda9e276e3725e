import SwiftUI

/// Sets views side by side, and wraps them onto more lines where it must.
struct Flow: Layout {
    let spacing: CGFloat

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let areas: [CGRect] = areas(of: subviews, width: proposal.width)
        return CGSize(width: areas.map(\.maxX).max() ?? 0, height: areas.map(\.maxY).max() ?? 0)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for (subview, area) in zip(subviews, areas(of: subviews, width: proposal.width)) {
            let corner: CGPoint = CGPoint(x: bounds.minX + area.minX, y: bounds.minY + area.minY)
            subview.place(at: corner, proposal: ProposedViewSize(area.size))
        }
    }

    private func areas(of subviews: Subviews, width: CGFloat?) -> [CGRect] {
        var areas: [CGRect] = []
        var next: CGPoint = .zero
        var bottom: CGFloat = 0
        for subview in subviews {
            let size: CGSize = subview.sizeThatFits(ProposedViewSize(width: width, height: nil))
            if let width, next.x > 0, next.x + size.width > width { next = CGPoint(x: 0, y: bottom + spacing) }
            areas.append(CGRect(origin: next, size: size))
            next.x += size.width + spacing
            bottom = max(bottom, next.y + size.height)
        }
        return areas
    }
}

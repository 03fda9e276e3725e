import GomokuCore
import GomokuModel
import SwiftUI

/// A card as a line of a list.
struct CardLink: View {
    let card: Card

    var body: some View {
        CardButton(card: card) {
            HStack(spacing: 12) {
                CardPicture(card: card, side: card.thumbnail == nil ? 44 : 64)
                VStack(spacing: 6) {
                    Labelled(title: card.title, details: card.details)
                    CardProgress(card: card)
                }
                Image(systemName: card.state == .current ? "play.fill" : "chevron.forward")
                    .font(.footnote)
                    .foregroundStyle(card.state == .current ? Color.accentColor : Color.secondary)
                    .accessibilityHidden(true)
            }
            .padding(.horizontal, cardPadding)
            .padding(.vertical, 8)
            .background(card.state == .current ? Color.tinted : Color.clear)
        }
    }
}

/// Cards in a grid, with those on one line equally tall.
struct TilesView: View {
    let tiles: Tiles
    let width: CGFloat
    @ScaledMetric private var textPercent: CGFloat = 100

    var body: some View {
        let columns: Int = tiles.size.columns(width: Double(width * 100 / textPercent))
        // Large tiles that are too few for a line share it.
        let across: Int = tiles.size == .large ? max(1, min(columns, tiles.cards.count)) : columns
        let gap: CGFloat = tiles.size == .face ? 4 : 8
        let tileWidth: CGFloat = max(0, (width + gap) / CGFloat(across) - gap)
        VStack(alignment: .leading, spacing: gap) {
            ForEach(Array(tiles.cards.lines(of: across).enumerated()), id: \.offset) { line in
                HStack(spacing: gap) {
                    ForEach(line.element, id: \.id) { Tile(card: $0, size: tiles.size, width: tileWidth) }
                }
                .fixedSize(horizontal: false, vertical: true)
            }
        }
        .frame(maxWidth: .infinity, alignment: .leading)
    }
}

private struct Tile: View {
    let card: Card
    let size: TileSize
    let width: CGFloat

    private var isFilled: Bool { size == .large && card.state == .current }
    private var isCentred: Bool { size == .face || size == .small }
    private var inset: CGFloat { isCentred ? 4 : cardPadding }

    private var pictureSide: CGFloat {
        switch size {
        case .face: min(64, width - 2 * inset)
        case .small: card.thumbnail == nil ? 48 : width - 2 * inset
        case .medium: card.thumbnail == nil ? 48 : 88
        case .large: 72
        }
    }

    private var ground: Color {
        if isFilled { return Color.accentColor }
        return card.state == .current ? Color.tinted : Color.card
    }

    var body: some View {
        let layout: AnyLayout =
            size == .large
            ? AnyLayout(HStackLayout(spacing: 14))
            : AnyLayout(VStackLayout(alignment: isCentred ? .center : .leading, spacing: 6))
        let outline: CGFloat = card.state == .chosen ? 3 : card.state == .current ? 1 : 0
        CardButton(card: card) {
            layout {
                CardPicture(card: card, side: max(0, pictureSide), ink: isFilled ? Color.paper : Color.accentColor)
                words
            }
            .padding(.horizontal, inset)
            .padding(.vertical, max(inset, 6))
            .frame(width: width)
            .frame(maxHeight: .infinity, alignment: .top)
            .background(ground, in: cardShape)
            .overlay { cardShape.strokeBorder(Color.accentColor, lineWidth: outline) }
        }
    }

    private var words: some View {
        VStack(alignment: isCentred ? .center : .leading, spacing: 2) {
            Text(card.title)
                .font(isCentred ? Font.footnote.weight(.semibold) : Font.headline)
                .foregroundStyle(isFilled ? Color.paper : Color.primary)
            ForEach(Array(card.details.enumerated()), id: \.offset) {
                Text($0.element)
                    .font(isCentred ? Font.caption : Font.subheadline)
                    .foregroundStyle(isFilled ? Color.paper : Color.secondary)
            }
            CardProgress(card: card, ink: isFilled ? Color.paper : Color.accentColor)
        }
        .multilineTextAlignment(isCentred ? .center : .leading)
        .frame(maxWidth: .infinity, alignment: isCentred ? .center : .leading)
    }
}

private struct CardButton<Content: View>: View {
    let card: Card
    @ViewBuilder let content: Content

    var body: some View {
        CommandButton(id: card.id, command: card.command) { content }
            .accessibilityIdentifier(card.title)
            .accessibilityAddTraits(card.state == .chosen ? .isSelected : [])
    }
}

/// The details say the same in words, so VoiceOver passes over it.
private struct CardProgress: View {
    let card: Card
    var ink: Color = Color.accentColor

    var body: some View {
        if let progress = card.progress {
            GeometryReader { area in ink.frame(width: area.size.width * CGFloat(progress)) }
                .frame(height: 5)
                .background(ink.opacity(0.2))
                .clipShape(cardShape)
                .padding(.top, 2)
        }
    }
}

/// The best picture that a card has, with a tick if it is done.
struct CardPicture: View {
    let card: Card
    let side: CGFloat
    var ink: Color = Color.accentColor

    var body: some View {
        ZStack {
            if let thumbnail = card.thumbnail {
                DiagramView(diagram: thumbnail)
            } else if let portrait = card.portrait {
                PortraitView(portrait: portrait)
            } else {
                Image(systemName: card.glyph.symbol).font(.system(size: 0.55 * side)).foregroundStyle(ink)
            }
        }
        .frame(width: side, height: side)
        .accessibilityHidden(true)
        .overlay(alignment: .bottom) {
            if card.state == .done {
                Image(systemName: "checkmark.circle.fill")
                    .font(.system(size: 16))
                    .foregroundStyle(Color.accentColor)
                    .background(Color.card, in: Circle())
                    .frame(maxWidth: .infinity, alignment: .trailing)
            }
        }
    }
}

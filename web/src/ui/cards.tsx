// Large buttons with a picture, as lines of a list or as tiles in a grid.

import type { FunctionComponent, VNode } from "preact";
import type { Card, Tiles } from "../core/types";
import { sending } from "../page/taps";
import { Icon, Words } from "./controls";
import { memo } from "./memo";
import { Canvas, DiagramPicture } from "./pictures";

/** The best picture that a card has, with a tick if it is done. */
export function CardPicture({ card: { thumbnail, portrait, glyph, state } }: { card: Card }): VNode {
  return (
    <span class={`picture ${thumbnail ? "thumbnail" : portrait ? "portrait" : "emblem"}`}>
      {thumbnail && <DiagramPicture diagram={thumbnail} />}
      {!thumbnail && portrait && <Canvas picture={{ Portrait: portrait }} />}
      {!thumbnail && !portrait && <Icon glyph={glyph} />}
      {state === "Done" && (
        <span class="tick" role="img" aria-label="✓">
          <Icon glyph="Confirm" />
        </span>
      )}
    </span>
  );
}

export const CardButton: FunctionComponent<{ card: Card; look: "link" | "tile" }> = memo(({ card, look }) => {
  return (
    <button
      type="button"
      class={`card ${look}`}
      data-id={card.id}
      data-state={card.state}
      aria-current={card.state === "Current" || undefined}
      aria-pressed={card.state === "Chosen" || undefined}
      onClick={sending(card.command)}
    >
      <CardPicture card={card} />
      <span class="grow">
        <Words title={card.title} details={card.details} />
        {card.progress !== null && <span class="progress" style={{ "--share": card.progress }} />}
      </span>
      <Icon glyph="Next" />
    </button>
  );
});

export function TileGrid({ tiles }: { tiles: Tiles }): VNode {
  return (
    <div class="tiles" data-size={tiles.size}>
      {tiles.cards.map((card) => (
        <CardButton key={card.id} card={card} look="tile" />
      ))}
    </div>
  );
}

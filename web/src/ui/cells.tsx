// What a table's cell, or the head of a line of moves, holds.

import type { VNode } from "preact";
import { match } from "../core/match";
import type { Alternative, Cell } from "../core/types";
import { sending } from "../page/taps";
import { Icon } from "./controls";
import { StonePicture } from "./pictures";

function Choice({
  alternative: { label, detail, stones, keys, selected, command },
}: {
  alternative: Alternative;
}): VNode {
  const choose = (click: MouseEvent & { currentTarget: HTMLElement }): void => {
    // Safari leaves a clicked button without the focus, and the next result could then not be typed.
    click.currentTarget.focus({ preventScroll: true });
    sending(command)(click);
  };
  return (
    <button
      type="button"
      aria-pressed={selected}
      aria-label={detail ? `${label}, ${detail}` : undefined}
      aria-keyshortcuts={[...keys].join(" ") || undefined}
      title={detail ?? undefined}
      onClick={choose}
    >
      {stones.map((stone, order) => (
        <StonePicture key={order} stone={stone} />
      ))}
      {label}
    </button>
  );
}

export function CellContents({ cell }: { cell: Cell }): VNode {
  return match<Cell, VNode>(cell, {
    Text: ({ text, detail }) => (
      <>
        {text} {detail && <small>{detail}</small>}
      </>
    ),
    Piece: ({ stone, text }) => (
      <span class="piece">
        <StonePicture stone={stone} />
        <span>{text}</span>
      </span>
    ),
    Bar: ({ black, white, text }) => (
      <span class="shares">
        <span class="shares-bar" style={{ "--black": black, "--white": white }} />
        <span>{text}</span>
      </span>
    ),
    Sign: ({ glyph, spoken }) => (
      <span class="sign" role="img" aria-label={spoken} title={spoken}>
        <Icon glyph={glyph} />
      </span>
    ),
    Choices: ({ alternatives }) => (
      <span class="choices">
        {alternatives.map((alternative, place) => (
          <Choice key={place} alternative={alternative} />
        ))}
      </span>
    ),
  });
}

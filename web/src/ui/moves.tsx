// Moves that can be tapped: a game, a tree of variations, or the engine's lines.

import type { FunctionComponent, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { MoveList, MoveToken } from "../core/types";
import { scrollUnasked } from "../page/shifts";
import { sending } from "../page/taps";
import { CellContents } from "./cells";
import { memo } from "./memo";
import { StonePicture } from "./pictures";

const DEEPEST_INDENT = 3;

/** Scrolls only the pane, because scrolling the page would take the board out of view. */
function revealInPane(move: Element): void {
  const pane = move.closest(".pane-body");
  if (!pane) return;
  const view = pane.getBoundingClientRect();
  const { top, bottom } = move.getBoundingClientRect();
  if (top >= view.top && bottom <= view.bottom) return;
  scrollUnasked(pane, () => pane.scrollBy(0, (top + bottom - view.top - view.bottom) / 2));
}

/** Tab stops at only one move of a list. The arrows reach the rest. */
const Move: FunctionComponent<{ token: MoveToken; isTabStop: boolean }> = memo(({ token, isTabStop }) => {
  return (
    <button
      type="button"
      class="move"
      data-id={token.id}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={token.spoken}
      aria-current={token.is_current || undefined}
      onClick={sending(token.command)}
    >
      {token.stone && <StonePicture stone={token.stone} number={token.number} />}
      {token.text}
    </button>
  );
});

export function Moves({ moves }: { moves: MoveList }): VNode {
  const list = useRef<HTMLFieldSetElement>(null);
  const tokens = moves.lines.flatMap((line) => line.tokens);
  const current = tokens.find((token) => token.is_current);
  useEffect(() => {
    const move = list.current?.querySelector("[aria-current]");
    if (move) revealInPane(move);
  }, [current?.id]);
  return (
    <fieldset ref={list} class="moves" aria-label={moves.label}>
      {moves.lines.map((line, place) => (
        <div key={line.tokens[0]?.id ?? place} class="move-line" data-depth={Math.min(line.depth, DEEPEST_INDENT)}>
          {line.head && (
            <span class="move-head">
              <CellContents cell={line.head} />
            </span>
          )}
          {line.tokens.map((token) => (
            <Move key={token.id} token={token} isTabStop={token === (current ?? tokens[0])} />
          ))}
        </div>
      ))}
    </fieldset>
  );
}

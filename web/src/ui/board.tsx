// A game being played or stepped through: the board, a panel for each side of the table, and any panes.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { BoardKey, BoardScreen } from "../core/types";
import { act } from "../page/link";
import { keepScreenOn } from "../page/wake";
import { Header } from "./header";
import { SidePanel } from "./panel";
import { Panes } from "./panes";
import { PlayingBoard } from "./playing";
import { upright, wideBoard } from "./window";

/** How many controls fit in the bottom row of the narrowest phone when some are choices, and how many in its top bar. */
const ROW_ROOM = 3;
const BAR_ROOM = 5;

const STEPS: Record<string, BoardKey> = { ArrowLeft: "Earlier", "[": "Earlier", ArrowRight: "Later", "]": "Later" };

function useScreenOn(isWanted: boolean): void {
  useEffect(() => {
    keepScreenOn(isWanted);
    return () => keepScreenOn(false);
  }, [isWanted]);
}

/** After a click on a move or a control beside the board, the keys still step through the moves. */
function stepByKey(event: KeyboardEvent): void {
  const key = STEPS[event.key];
  const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey;
  if (!key || isTaken || (event.target instanceof Element && event.target.matches("input, textarea"))) return;
  event.preventDefault();
  act({ Key: { key } });
}

/** While choices fill the bottom row of a phone, the lesser controls wait in the top bar, and the board stays put. */
function withRoomForChoices(board: BoardScreen): BoardScreen {
  const { choices, primary, controls } = board.near;
  const isCrowded = choices.length > 0 && choices.length + controls.length + (primary ? 1 : 0) > ROW_ROOM;
  const tools = [...controls, ...board.tools];
  if (!isCrowded || !upright.matches || board.far || tools.length > BAR_ROOM) return board;
  return { ...board, tools, near: { ...board.near, controls: [] } };
}

export function BoardLayout({ board }: { board: BoardScreen }): VNode {
  const { title, subtitle, tools, near, far, panes } = withRoomForChoices(board);
  useScreenOn(near.seats.some((seat) => seat.clock));
  const shape = far ? "face-to-face" : panes.length > 0 ? "with-panes" : "game";
  return (
    <main class={`board-screen ${shape}`} tabIndex={-1} onKeyDown={panes.length > 0 ? stepByKey : undefined}>
      <Header title={title} subtitle={subtitle} tools={tools} />
      {far && <SidePanel panel={far} side="far" />}
      <div class="board-room">
        <PlayingBoard board={board} />
      </div>
      <SidePanel panel={near} side="near">
        {panes.length > 0 && <Panes panes={panes} showsAll={wideBoard.matches} />}
      </SidePanel>
    </main>
  );
}

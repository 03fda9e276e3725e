// Tells the core how a control was used, so that it can ignore the second half of a double tap.

import type { Command } from "../core/types";
import { act, press } from "./link";

/** When a finger or a mouse button last came down. */
let downAt: number | undefined;

export function listenForTaps(): void {
  const note = (event: PointerEvent): void => {
    downAt = event.timeStamp;
  };
  addEventListener("pointerdown", note, true);
}

/** A key's click has no count. Chromium gives a screen reader's click a count, but also a button that is still down. */
function isByPointer(click: MouseEvent): boolean {
  return click.detail > 0 && click.buttons === 0;
}

/** The click handler of a control that sends this command. */
export function sending(command: Command | null): (click: MouseEvent) => void {
  return (click) => {
    // A choice in a table's row is not also a tap on the row.
    click.stopPropagation();
    if (!command) return;
    if (isByPointer(click)) {
      const held_ms = downAt === undefined ? 0 : Math.max(0, Math.round(performance.now() - downAt));
      act({ Tap: { command, held_ms } });
    } else {
      press(command);
    }
  };
}

// Tells the core how a control was used, so that it can ignore the second half of a double tap.

import type { Command } from "../core/types";
import { act, press } from "./link";
import { hadSettled } from "./shifts";

/** When a finger or a mouse button last came down. */
let downAt: number | undefined;

export function listenForTaps(): void {
  const note = (event: PointerEvent): void => {
    downAt = event.timeStamp;
  };
  addEventListener("pointerdown", note, true);
  addEventListener("click", dropIfUnaimed, true);
}

/** Whether the finger or mouse button behind this event came down on what is under it now. */
export function isAimed(event: Event): boolean {
  return downAt === undefined || hadSettled(event, downAt);
}

function dropIfUnaimed(click: MouseEvent): void {
  if (!isByPointer(click) || isAimed(click)) return;
  click.preventDefault();
  click.stopPropagation();
}

/** A key's click has no count. Chromium gives a screen reader's click a count, but also a button that is still down. */
export function isByPointer(click: MouseEvent): boolean {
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

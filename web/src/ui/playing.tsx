// The board itself, which passes pointers and keys to the core as they come.

import type { TargetedPointerEvent, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { BoardKey, BoardPoint, BoardScreen, Command, Spot, TouchPhase } from "../core/types";
import { act, press } from "../page/link";
import { isAimed } from "../page/taps";
import { DiagramPicture } from "./pictures";

const KEYS: Record<string, BoardKey> = {
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
  Enter: "Enter",
  " ": "Enter",
  "[": "Earlier",
  "]": "Later",
  "?": "Explain",
};

type Pointing = TargetedPointerEvent<HTMLElement>;

/** The click that ends a finger's or a mouse's gesture comes within this time of its lifting. */
const CLICK_MS = 300;

/** When a pointer that the board was following was last lifted. */
let liftedAt: number = -Infinity;

function percent(share: number): string {
  return `${100 * share}%`;
}

function idOf({ column, row }: Spot): string {
  return `point-${column}-${row}`;
}

function touch(phase: TouchPhase, { currentTarget, clientX, clientY, isPrimary }: Pointing): void {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  if (isPrimary) act({ Touch: { phase, x: (clientX - left) / width, y: (clientY - top) / height } });
}

function isHeld(event: Pointing): boolean {
  return event.currentTarget.hasPointerCapture(event.pointerId);
}

/** Chromium puts a pointerdown and a pointerup before a screen reader's click, but no such pointer can be captured. */
function capture(event: Pointing): boolean {
  try {
    event.currentTarget.setPointerCapture(event.pointerId);
    return isHeld(event);
  } catch {
    return false;
  }
}

function pointerDown(event: Pointing): void {
  liftedAt = -Infinity;
  if (event.button !== 0 || !isAimed(event) || !capture(event)) return;
  // The mouse may have come to rest here before it was the player's turn.
  if (event.pointerType === "mouse") touch("Hover", event);
  touch("Down", event);
}

/**
 * Left to itself, Chromium restyles whatever a finger lands on, and holds the model's answer back until it has painted
 * that. The answer then shows a frame late.
 */
function keepFromBrowser(event: TouchEvent): void {
  event.preventDefault();
}

function pointerMoved(event: Pointing): void {
  if (isHeld(event)) touch("Drag", event);
  else if (event.pointerType === "mouse") touch("Hover", event);
}

function pointerUp(event: Pointing): void {
  if (!isHeld(event)) return;
  liftedAt = event.timeStamp;
  touch(isAimed(event) ? "Up" : "Cancel", event);
}

/** A click is a screen reader's unless it ends a gesture, which the core has had already. */
function pointClicked(event: MouseEvent, command: Command | null): void {
  if (event.detail === 0 || event.timeStamp - liftedAt > CLICK_MS) press(command);
}

/** A button for screen readers. */
function pointButton({ spot, label, command }: BoardPoint): VNode {
  return (
    <td key={spot.column} id={idOf(spot)}>
      <button
        type="button"
        tabIndex={-1}
        aria-label={label}
        aria-disabled={!command}
        onClick={(event) => pointClicked(event, command)}
      />
    </td>
  );
}

/** Most frames change one point or none, so the other rows are given back as they were, and are not compared again. */
function usePointRows(points: BoardPoint[], size: number): VNode[] {
  const drawn = useRef({ points: [] as BoardPoint[], rows: [] as VNode[] }).current;
  drawn.rows = Array.from({ length: points.length / size }, (_, row) => {
    const first = row * size;
    const inRow = points.slice(first, first + size);
    const earlier = drawn.rows[row];
    if (earlier && inRow.every((point, column) => point === drawn.points[first + column])) return earlier;
    return <tr key={row}>{inRow.map(pointButton)}</tr>;
  });
  drawn.points = points;
  return drawn.rows;
}

export function PlayingBoard({ board }: { board: BoardScreen }): VNode {
  const { diagram, crosshair, points, takes_keys } = board;
  const { xs, ys, pitch } = diagram.grid;
  const rows = usePointRows(points, xs.length);
  const left = percent((xs[0] ?? 0) - pitch / 2);
  const top = percent((ys[0] ?? 0) - pitch / 2);
  const side = percent(xs.length * pitch);
  const keyDown = (event: KeyboardEvent): void => {
    const key = KEYS[event.key];
    if (!key || !takes_keys || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    act({ Key: { key } });
  };
  return (
    <div
      class="board"
      onTouchStart={keepFromBrowser}
      onPointerDown={pointerDown}
      onPointerMove={pointerMoved}
      onPointerLeave={pointerMoved}
      onPointerUp={pointerUp}
      onPointerCancel={(event) => touch("Cancel", event)}
    >
      <DiagramPicture diagram={diagram} crosshair={crosshair} />
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table that takes keys
        role="grid"
        tabIndex={0}
        aria-label={board.title}
        aria-activedescendant={crosshair ? idOf(crosshair.spot) : undefined}
        style={{ left, top, width: side, height: side }}
        onKeyDown={keyDown}
      >
        <tbody>{rows}</tbody>
      </table>
    </div>
  );
}

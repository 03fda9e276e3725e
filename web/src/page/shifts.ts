// The core guards against a tap on a control that has only just appeared. It cannot know when the shell has moved things,
// by scrolling or with a sheet of its own, so this does the same for those.

/** The same time as in the core's guard. */
const SETTLING_MS = 350;

/** When the contents of each area last moved. */
const shiftedAt: WeakMap<EventTarget, number> = new WeakMap();

export function noteShift(area: Element): void {
  shiftedAt.set(area, performance.now());
}

/** Runs `scroll`, and notes whichever of the element and its ancestors it has moved. */
export function scrollUnasked(element: Element, scroll: () => void): void {
  const tops: Map<Element, number> = new Map();
  for (let area: Element | null = element; area; area = area.parentElement) tops.set(area, area.scrollTop);
  scroll();
  for (const [area, top] of tops) {
    if (area.scrollTop !== top) noteShift(area);
  }
}

/** Whether the event's target had been in its place long enough for a finger that came down then to be aimed at it. */
export function hadSettled(event: Event, downAt: number): boolean {
  return event.composedPath().every((area) => downAt >= (shiftedAt.get(area) ?? -Infinity) + SETTLING_MS);
}

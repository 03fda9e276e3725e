// Uses a button as soon as a finger lifts from it.
//
// A browser's own click comes later, and restyles the button, after which Chromium holds the model's answer back until it
// has painted. So the answer would show a frame late. Anything but a plain short tap is still left to the browser.

/** A finger that moves further than this, or stays for longer, may mean something other than a tap. */
const SLOP_PX = 8;
const LONGEST_MS = 400;
/** A finger that comes down this soon after any scrolling may only be stopping it. */
const COASTING_MS = 150;

/** The finger that is making what is so far a plain tap. */
let landing: PointerEvent | undefined;
let scrolledAt: number = -Infinity;

function fingerDown(event: PointerEvent): void {
  // The browser's own tap puts the keyboard away, and ends any half-typed Chinese first.
  const isTyping = document.activeElement?.matches("input, textarea");
  const isPlain = event.pointerType === "touch" && event.isPrimary && event.timeStamp - scrolledAt > COASTING_MS;
  landing = isPlain && !isTyping ? event : undefined;
}

function fingerUp(event: TouchEvent): void {
  const down = landing;
  const finger = event.changedTouches[0];
  landing = undefined;
  if (!down || !finger || !event.cancelable || !(down.target instanceof Element)) return;
  const moved = Math.hypot(finger.clientX - down.clientX, finger.clientY - down.clientY);
  const button = down.target.closest("#app button:not(.board *)");
  if (!button || moved > SLOP_PX || event.timeStamp - down.timeStamp > LONGEST_MS) return;
  event.preventDefault();
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
}

export function listenForLifting(): void {
  addEventListener("pointerdown", fingerDown, true);
  addEventListener("touchend", fingerUp, true);
  const forget = (): void => {
    landing = undefined;
  };
  addEventListener("pointercancel", forget, true);
  const noteScroll = (event: Event): void => {
    scrolledAt = event.timeStamp;
    forget();
  };
  addEventListener("scroll", noteScroll, true);
}

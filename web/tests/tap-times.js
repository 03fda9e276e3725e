// Times real taps, from the finger's event until the page has drawn the model's answer, and until that is painted.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

const TAPS = 40;
/** With the quiet time, this is longer than the guard against a second tap, and than any transition. */
const PAUSE_MS = 300;
/** How long a finger stays down. */
const HOLD_MS = 70;
/** The test leaves the page and the processor alone for this long after a tap. */
const QUIET_MS = 120;

/** Runs in the page before the app does. */
function installStopwatch() {
  window.taps = { answered: [], painted: [] };
  let touchedAt;
  let before;
  let latest;
  // The board answers a finger as it lands, and a control as it lifts.
  const start = (event) => {
    if ((event.target.closest(".board") !== null) !== (event.type === "pointerdown")) return;
    touchedAt = event.timeStamp;
    before = latest;
  };
  const stop = ({ data }) => {
    const now = performance.now();
    if (!data.Frame) return;
    latest = data.Frame.replace(/"handled":\d+/, "");
    // A tap that the core ignores changes nothing else, and is not timed.
    if (touchedAt === undefined || latest === before) return;
    const began = touchedAt;
    touchedAt = undefined;
    window.taps.answered.push(now - began);
    requestAnimationFrame(() => setTimeout(() => window.taps.painted.push(performance.now() - began)));
  };
  for (const kind of ["pointerdown", "pointerup"]) addEventListener(kind, start, true);
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      // This puts the listener after the page's own, which draws.
      setTimeout(() => this.addEventListener("message", stop));
    }
  };
}

/** Call it before the page is opened. */
export function addStopwatch({ page }) {
  return page.addInitScript(installStopwatch);
}

/** The number that this share of them do not exceed, to three figures. */
export function percentile(share, numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1].toPrecision(3);
}

/** Taps the targets in turn, and prints the times. Each is the start of a control's name, or a locator. */
export async function timeTaps(player, what, targets, count = Number(process.env.GOMOKU_TAPS ?? TAPS)) {
  const { page } = player;
  const screen = await page.context().newCDPSession(page);
  await page.evaluate(() => Object.assign(window.taps, { answered: [], painted: [] }));
  for (let tap = 0; tap < count; tap++) {
    const target = targets[tap % targets.length];
    const locator = typeof target === "string" ? await player.control(target) : target;
    await locator.evaluate((element) => element.closest(".board") ?? element.scrollIntoView({ block: "center" }));
    await sleep(PAUSE_MS);
    const { x, y, width, height } = await locator.boundingBox();
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await sleep(HOLD_MS);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sleep(QUIET_MS);
    await page
      .waitForFunction((tap) => window.taps.painted.length > tap, tap, { polling: 100 })
      .catch(() => assert.fail(`${what}: tap ${tap + 1} changed nothing`));
  }
  const { answered, painted } = await page.evaluate(() => window.taps);
  const figures = (times) => `median ${percentile(0.5, times)} ms, p95 ${percentile(0.95, times)} ms`;
  console.log(`tap, ${what}: answered ${figures(answered)}; painted ${figures(painted)}; of ${answered.length}`);
}

// Measures the browser app as it ships: a cold load, a tap, and the engine beside the native one.

import { browserBench, nativeBench } from "./engine.js";
import { launch, PHONE, startServer } from "./harness.js";

const RUNS = 5;
const DEPTH = 14;

const at = (share, numbers) =>
  numbers.toSorted((a, b) => a - b)[Math.floor(share * (numbers.length - 1))].toPrecision(3);

const [browser, server] = [await launch(), await startServer()];
const loads = [];
let page;
for (let run = 0; run < RUNS; run++) {
  await page?.close();
  page = await browser.newPage(PHONE);
  await page.addInitScript(() => {
    const note = () =>
      document.querySelector(".home") && Object.assign(window, { readyAt: window.readyAt ?? performance.now() });
    new MutationObserver(note).observe(document, { childList: true, subtree: true });
  });
  await page.goto(`${server.url}/play/`);
  await page.locator(".home").waitFor();
  loads.push(await page.evaluate(() => window.readyAt));
}
console.log(`cold load to home: median ${at(0.5, loads)} ms, worst ${at(1, loads)} ms`);

for (const name of ["Same screen", "Start"]) await page.getByText(name).click();
await page.locator("table").waitFor();
await page.evaluate(() => {
  // From a finger's event until the page has the answer, and until the display's next frame has painted it.
  let touchedAt;
  window.taps = { answered: [], painted: [] };
  addEventListener(
    "pointerdown",
    (event) => {
      touchedAt = event.timeStamp;
    },
    true,
  );
  new MutationObserver(() => {
    if (!touchedAt) return;
    const began = touchedAt;
    window.taps.answered.push(performance.now() - began);
    requestAnimationFrame(() => setTimeout(() => window.taps.painted.push(performance.now() - began)));
    touchedAt = undefined;
  }).observe(document.querySelector("table"), { attributeFilter: ["aria-activedescendant"] });
});
const points = await page.locator("td > button").all();
for (const point of points.slice(0, 100)) {
  const { x, y } = await point.boundingBox();
  await page.touchscreen.tap(x + 9, y + 9);
  await page.waitForTimeout(60);
}
for (const [stage, taps] of Object.entries(await page.evaluate(() => window.taps))) {
  console.log(`tap ${stage}: median ${at(0.5, taps)} ms, 95th percentile ${at(0.95, taps)} ms, of ${taps.length}`);
}

const ratios = [];
for (let run = 0; run < RUNS; run++) {
  const [inBrowser, native] = [await browserBench(page, DEPTH), nativeBench(DEPTH)];
  console.log(`engine: ${inBrowser[0]} nodes at ${inBrowser[1]} a second, and natively ${native[0]} at ${native[1]}`);
  ratios.push(inBrowser[1] / native[1]);
}
console.log(`engine: ${at(0.5, ratios)} of native speed, as the median of ${RUNS} pairs`);
server.stop();
await browser.close();

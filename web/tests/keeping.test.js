// Nothing is lost: to another tab, to storage that fails, to a panic, to a missing network or to a new version.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually, launch, Player, SETTLED_MS, startServer, startStaticHost } from "./harness.js";

const [browser, server] = [await launch(), await startServer()];
const APP = `${server.url}/play/`;
after(async () => {
  server.stop();
  await browser.close();
});

async function inGame(t, url, moves) {
  const player = await Player.at(t, browser, url);
  await player.press("Same screen", "Start");
  await player.play(moves);
  await player.untilSaved(moves);
  return player;
}

async function secondTab(first) {
  const second = new Player(await first.page.context().newPage());
  await second.page.goto(APP);
  await second.press("Continue");
  return second;
}

test("a second tab takes over, and the first can take back", async (t) => {
  const first = await inGame(t, APP, "h8");
  const second = await secondTab(first);
  await first.see("Gomoku is open in another tab");
  await second.play("h9");
  await second.untilSaved("h8 h9");
  await first.press("Use it here");
  await first.point("h9, White");
  await second.see("Gomoku is open in another tab");
});

test("a tab that has not heard of the second overwrites nothing", async (t) => {
  const first = await inGame(t, APP, "h8");
  await first.page.context().route("**/model-*.js", async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(server.url, server.secureUrl) });
    await route.fulfill({
      response,
      body: `BroadcastChannel.prototype.postMessage = () => {}; ${await response.text()}`,
    });
  });
  const second = await secondTab(first);
  await second.play("h9");
  await second.untilSaved("h8 h9");
  const saved = await second.files();
  await (await first.point("a1,")).click();
  await first.see("Gomoku is open in another tab");
  assert.deepEqual(await second.files(), saved);
});

test("full storage is reported, and the game is saved once there is room", async (t) => {
  const player = await inGame(t, APP, "h8");
  await player.model().evaluate(() => {
    self.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  });
  await player.play("h9");
  await player.see(/could not be saved.*quota/);
  await sleep(SETTLED_MS);
  await player.model().evaluate(() => Object.assign(IDBObjectStore.prototype, { put: self.realPut }) && null);
  await player.play("i9");
  await player.untilSaved("h8 h9 i9");
  await player.page.locator(".notice").waitFor({ state: "detached" });
});

test("refused storage is reported, and play goes on", async (t) => {
  const refusal = `IDBFactory.prototype.open = () => { throw new DOMException("Access is denied.", "SecurityError"); };`;
  const host = await startStaticHost((name, contents) => (name.startsWith("model-") ? refusal + contents : contents));
  t.after(host.stop);
  const player = await Player.at(t, browser, host.url);
  await player.press("Same screen", "Start");
  await player.play("h8");
  await player.see(/could not be saved.*Access is denied/);
  await sleep(SETTLED_MS);
  await player.play("h9");
});

test("a panic gives the error screen and loses nothing", async (t) => {
  const player = await inGame(t, APP, "h8 h9");
  await player.model().evaluate(() => self.onmessage({ data: { Act: "NoSuchAction" } }));
  await player.see("Something went wrong");
  await player.see("NoSuchAction");
  await player.press("Back to home", "Continue");
  await player.play("i9");
  await player.untilSaved("h8 h9 i9");
});

/**
 * Chromium hands over to a new version when the old one's worker has stopped. Now and then a request starts that worker
 * again just then, and the old version opens or the page waits. The browser would stop the worker once it was idle, but
 * not under a debugger.
 */
async function stopServiceWorkers(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
}

test("on a static host it installs, plays offline, and gives way to a new version", async (t) => {
  let isUpdated = false;
  const update = (name, contents) => {
    if (name === "offline.js") return String(contents).replace(/version:"\w+"/, 'version:"next"');
    return name === "index.html" ? String(contents).replace("<body>", '<body id="next">') : contents;
  };
  const host = await startStaticHost((name, contents) => (isUpdated ? update(name, contents) : contents));
  t.after(host.stop);
  const player = await inGame(t, host.url, "h8");
  const { page } = player;
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);

  isUpdated = true;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await eventually("it was fetched", () => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting));
  await player.play("h9");
  await player.untilSaved("h8 h9");
  host.stop();
  await page.reload({ waitUntil: "commit" });
  const hasNewVersion = () =>
    page
      .locator("body#next")
      .waitFor({ timeout: 6000 })
      .then(() => true)
      .catch(() => false);
  for (let tries = 0; !(await hasNewVersion()); tries++) {
    assert(tries < 8, "the new version never opened");
    await stopServiceWorkers(page);
  }
  await player.point("h9, White");
  assert.deepEqual(await page.evaluate(() => caches.keys()), [`gomoku ${host.url} next`]);
  await player.press("Back", "Computer", "Start");
  await player.play("h8");
  await player.untilStones(2);
});

test("a core that cannot be fetched is reported", async (t) => {
  const host = await startStaticHost((name, contents) => (name.endsWith(".wasm") ? assert.fail() : contents));
  t.after(host.stop);
  await (await Player.at(t, browser, host.url)).see("HTTP 404");
});

// Large files, full storage, and an IndexedDB that Safari has lost.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { DESKTOP, eventually, launch, launchWithProfile, Player, startStaticHost } from "./harness.js";
import { library, plantGames } from "./large.js";

const [browser, host] = [await launch(), await startStaticHost()];
after(async () => {
  host.stop();
  await browser.close();
});

const BOOK = { name: "book.lib", buffer: library(3 << 20) };

/** The start of each file's name, but for the place and progress. Reading the contents would keep a deleted file on the disk. */
const kinds = (player) =>
  player.page.evaluate(async () => {
    const result = (request) => new Promise((done) => request.addEventListener("success", () => done(request.result)));
    const database = await result(indexedDB.open("gomoku"));
    const names = await result(database.transaction("files").objectStore("files").getAllKeys());
    database.close();
    return names.filter((name) => !["place.json", "progress.json"].includes(name)).map((name) => name.split("-")[0]);
  });
const jobs = (player) => player.page.workers().filter((worker) => worker.url().includes("/job-"));

/** There is no service worker at this address, whose copy of the app would count towards the quota. */
const PLAIN = host.url.replace("127.0.0.1", "club.test");

/** A player with real storage on a disk, and a function that gives it less room than `BOOK` needs. */
async function withQuota(t) {
  const context = await launchWithProfile(DESKTOP);
  t.after(() => context.close());
  const player = new Player(context.pages()[0]);
  const session = await context.newCDPSession(player.page);
  const limit = { origin: new URL(PLAIN).origin, quotaSize: 1_500_000 };
  return [player, () => session.send("Storage.overrideQuotaForOrigin", limit)];
}

test("a library is kept whole, and the workers that it has grown are ended", async (t) => {
  const player = await Player.at(t, browser, host.url);
  await player.press("Study");
  await player.choose({ name: "book.lib", buffer: library(8 << 20) });
  await player.point("h8,");
  assert.deepEqual(await kinds(player), ["library", "study"]);
  await eventually("the job's worker was ended", () => jobs(player).length === 0);
  const grown = player.model();
  await player.goHome();
  await eventually("the model's worker was replaced", () => ![grown, undefined].includes(player.model()));
  await player.press("Study", "book");
  await player.point("h8,");
  assert.equal(await player.page.locator(".notice").count(), 0);
});

test("an app that opens over quota deletes a study, and saves again", async (t) => {
  const [player, limitRoom] = await withQuota(t);
  await player.page.goto(PLAIN);
  await player.press("Study");
  await player.choose(BOOK);
  await player.point("h8,");
  await player.page.goto("about:blank");
  await limitRoom();
  // Chromium remembers for half a minute that there was room.
  await player.page.waitForTimeout(31_000);
  await player.page.goto(PLAIN);
  await player.press("Same screen", "Start");
  await player.play("h8");
  await player.see(/could not be saved.*Quota/i);
  while (await player.page.locator(".notice").count()) await player.press("Dismiss");
  await player.goHome();
  await player.press("Study", "book", "More", "Delete this study", "Delete");
  await eventually("both files were deleted", async () => !/library|study/.test(await kinds(player)));
  await player.goHome();
  await player.press("Continue");
  // The deletion's own entry could not be saved at first, and the board moves when that notice goes.
  await player.use(await player.point("h9,"));
  await player.untilSaved("h8 h9");
});

test("a library that is over quota is absent, and the player is told", async (t) => {
  const [player, limitRoom] = await withQuota(t);
  await limitRoom();
  await player.page.goto(PLAIN);
  await player.press("Study");
  await player.choose(BOOK);
  await player.see(/book.lib could not be opened.*none of it was kept/);
  assert.deepEqual(await kinds(player), []);
});

test("the explorer has all of a player's games, over several batches", async (t) => {
  const player = await Player.at(t, browser, host.url);
  await player.press("Study");
  await plantGames(player.page, 2500);
  await player.press("Collections");
  await player.see("Finished on this device: 2500 games.");
});

/** Runs in the model's worker. No event says that anything has happened. */
const LOSSES = {
  "fails for good": () => {
    IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
      throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
  },
  "never answers again": () => {
    IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ get: () => new Promise(() => {}) }) });
  },
};

async function inGame(t) {
  const player = await Player.at(t, browser, host.url);
  await player.press("Same screen", "Start");
  await player.play("h8");
  await player.untilSaved("h8");
  return player;
}

const untilKept = (player, moves) =>
  player.page.waitForFunction((moves) => localStorage.getItem("gomoku unsaved")?.includes(moves), moves);

for (const [what, lose] of Object.entries(LOSSES)) {
  test(`moves outlast a closed page when IndexedDB ${what}`, async (t) => {
    const player = await inGame(t);
    await player.model().evaluate(lose);
    await player.play("h9 i9");
    await untilKept(player, "h8 h9 i9");
    assert.equal(await player.page.locator(".notice").count(), 0);
    const next = new Player(await player.page.context().newPage());
    await player.page.close();
    await next.page.goto(host.url);
    await next.press("Continue");
    await next.untilStones(3);
    await next.untilSaved("h8 h9 i9");
    assert.equal(await next.page.evaluate(() => localStorage.length), 0);
  });
}

test("a connection that is dead is replaced, where a new one works", async (t) => {
  const player = await inGame(t);
  await player.model().evaluate(() => {
    const real = IDBDatabase.prototype.transaction;
    let dead;
    IDBDatabase.prototype.transaction = function (...parts) {
      dead ??= this;
      if (this === dead) throw new DOMException("The database connection is closing.", "InvalidStateError");
      return real.apply(this, parts);
    };
  });
  await player.play("h9");
  await player.untilSaved("h8 h9");
});

test("the page loads itself again when it has to read from a lost IndexedDB", async (t) => {
  const player = await inGame(t);
  await player.model().evaluate(LOSSES["fails for good"]);
  await player.play("h9");
  await untilKept(player, "h8 h9");
  await player.press("Back");
  await Promise.all([player.page.waitForEvent("load"), player.go("/history").catch(() => {})]);
  await player.press("Unfinished");
  await player.untilStones(2);
});

test("changes that a page kept are void once another tab has had the files", async (t) => {
  const player = await inGame(t);
  const [name, text] = Object.entries(await player.files()).find(([, text]) => text.includes("h8"));
  const unsaved = JSON.stringify({ owner: "an earlier tab", files: [[name, text.replace("h8", "a1")]] });
  await player.page.evaluate((unsaved) => localStorage.setItem("gomoku unsaved", unsaved), unsaved);
  await player.page.reload();
  await player.point("h8, Black");
});

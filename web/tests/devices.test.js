// A player's data follows them to another browser, and outlives the clearing of one.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { after, test } from "node:test";
import { BLACK_FIVE, DESKTOP, launch, PHONE, Player, startServer } from "./harness.js";

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

const [browser, server] = [await launch(), await startServer()];
after(async () => {
  server.stop();
  await browser.close();
});

/** A way to the server that can be cut. A browser's own offline switch does not reach a worker's socket. */
async function startNetwork(t) {
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    if (isCut) return near.destroy();
    const far = connect(new URL(server.url).port, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  };
  t.after(() => {
    cut();
    relay.close();
  });
  const mend = () => {
    isCut = false;
  };
  return { url: `http://club.test:${relay.address().port}`, cut, mend };
}

async function addStudy(player, name) {
  await player.go("/study");
  await player.paste(`(;GM[4]SZ[15]GN[${name}];B[hh];W[ig])`);
  await player.untilSaved(name);
}

async function finishGame(player) {
  await player.goHome();
  await player.press("Same screen", "Start");
  await player.play(BLACK_FIVE);
  await player.untilSaved(BLACK_FIVE);
}

async function giveUpDailyProblem(player) {
  await player.go("/learn");
  await player.press("Problem of the day", "Show answer");
  await player.untilSaved("revealed");
}

async function untilSynced(player) {
  await player.go("/online/devices");
  await player.see("Up to date");
}

const shownCode = (player) => player.page.locator("[data-kind=Code] b").innerText();

/** The files that follow a player. */
async function data(player) {
  const files = Object.entries(await player.files());
  return Object.fromEntries(files.filter(([name]) => /^(log-|study-|homework-|\d)/.test(name)));
}

async function clearStorage(player, url) {
  await player.page.goto("about:blank");
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Storage.clearDataForOrigin", { origin: url, storageTypes: "all" });
  await player.page.goto(`${url}/play/`);
  await player.see("New to the game?");
  assert.deepEqual(await data(player), {});
}

test("a linked device, work on each while offline and a cleared browser leave everything on both", async (t) => {
  const network = await startNetwork(t);
  const phone = await Player.at(t, browser, `${network.url}/play/`, SMALL_PHONE);
  await addStudy(phone, "From before");
  await phone.goHome();
  await phone.press("Keep your progress safe", "Sync and devices", "Add a device", "Turn on");
  const square = await phone.page.getByRole("img", { name: "A code to scan" }).boundingBox();
  assert(square.y > 40 && square.y + square.height < SMALL_PHONE.viewport.height, "the square is not all in view");

  const laptop = await Player.at(t, browser, `${network.url}/device/${await shownCode(phone)}`, DESKTOP);
  await laptop.press("Play in the browser", "Use it");
  await laptop.see("Phone or tablet browser");
  await phone.see("Computer’s browser");
  await phone.press("Get a recovery code");
  const recoveryCode = await shownCode(phone);
  await untilSynced(laptop);
  await giveUpDailyProblem(laptop);

  network.cut();
  await finishGame(phone);
  await laptop.go("/study");
  await laptop.press("New board");
  await laptop.play("g7");
  await laptop.enter("Comment", "From the laptop");
  for (const player of [phone, laptop]) {
    await player.go("/backup");
    await player.see("Changes go when you are online");
  }
  network.mend();
  await untilSynced(phone);

  await clearStorage(phone, network.url);
  await phone.press("Played before", "Use my account here");
  await phone.enter("Code", recoveryCode);
  await phone.press("Use it");
  for (const player of [phone, laptop]) {
    await untilSynced(player);
    await player.go("/study");
    await player.see("From before");
    await player.untilSaved("From the laptop");
    await player.go("/history");
    await player.see("Black wins");
    await player.untilSaved("revealed");
  }
  assert.deepEqual(await data(phone), await data(laptop));
});

test("a backup that one browser downloads opens in another, and again to no effect", async (t) => {
  const [old, fresh] = [
    await Player.at(t, browser, `${server.url}/play/`),
    await Player.at(t, browser, `${server.secureUrl}/play/`),
  ];
  await addStudy(old, "Worth keeping");
  await finishGame(old);
  await old.go("/backup");
  const [download] = await Promise.all([old.page.waitForEvent("download"), old.press("Save a backup")]);
  assert.match(download.suggestedFilename(), /^backup_.*\.gomoku$/);

  await fresh.go("/backup");
  for (const news of ["1 game, 1 study", "Nothing new to add"]) {
    const [picker] = await Promise.all([fresh.page.waitForEvent("filechooser"), fresh.press("Open a backup")]);
    await picker.setFiles(await download.path());
    await fresh.see(news);
  }
  assert.deepEqual(await data(fresh), await data(old));
});

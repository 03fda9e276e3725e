// What a browser downloads, and when: a first game's bytes, slow and failed downloads, and the rest in the background.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { after, test } from "node:test";
import { eventually, launch, Player, startServer } from "./harness.js";

const BUDGET = 1_650_000;
/** The fifth level searches most of its moves, and the sixth all of them. */
const SEARCHING_LEVEL = 6;

const [browser, server] = [await launch(), await startServer()];
after(async () => {
  server.stop();
  await browser.close();
});

/**
 * Stands between the browser and the real server. It counts every byte that the browser is sent, headers included, and
 * notes the files that are asked for, without their hashes. `faults` may answer in the server's place, by a file's name.
 */
async function startWire(t) {
  const sockets = [];
  const wire = { asked: [], faults: {}, bytes: () => sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0) };
  const relay = createServer((incoming, outgoing) => {
    const name = incoming.url.replace("/play/", "").replace(/-[0-9a-f]{12}\./, ".");
    wire.asked.push(name);
    const pass = () =>
      request(server.secureUrl + incoming.url, { headers: incoming.headers }, (answer) =>
        answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
      ).end();
    if (wire.faults[name]) wire.faults[name](outgoing, pass);
    else pass();
  });
  relay.on("connection", (socket) => sockets.push(socket));
  await once(relay.listen(0, "127.0.0.1"), "listening");
  wire.url = `http://club.test:${relay.address().port}/play/`;
  wire.secureUrl = `http://127.0.0.1:${relay.address().port}/play/`;
  wire.cut = () => relay.close().closeAllConnections();
  t.after(wire.cut);
  return wire;
}

const dropConnection = (outgoing) => outgoing.destroy();

/** Keeps the latest frame in `window.frame`, so that these tests do not depend on how it is drawn. */
function watchFrames() {
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener("message", ({ data }) => data.Frame && Object.assign(window, { frame: data.Frame }));
    }
  };
}

/** Stands for a player who never pauses, however busy the computer that runs the test. */
function neverPause() {
  window.fidgeting = setInterval(
    () => document.body?.dispatchEvent(new KeyboardEvent("keydown", { key: "Shift" })),
    500,
  );
}

async function visit(t, url, { pauses = false } = {}) {
  const player = await Player.at(t, browser, null);
  await player.page.addInitScript(watchFrames);
  if (!pauses) await player.page.addInitScript(neverPause);
  await player.page.goto(url);
  return player;
}

const frameOf = async (player) => (await player.page.evaluate(() => window.frame)) ?? "";
const banner = (player) => player.page.locator(".download");

/** Against the level that a beginner is offered, unless another is given. */
async function startGame(player, level) {
  if (level) await player.go(`/game/new/exact-five/level-${level}`);
  else await player.press("Computer", "Start");
}

/** Fills the bottom rows until one side has won. */
async function playToTheEnd(player) {
  const isOver = async () => /"occasion":"(Win|End)"/.test(await frameOf(player));
  const free = player.page.locator('.board td > button[aria-label*="empty"][aria-disabled=false]');
  for (;;) {
    await eventually("the computer replied", async () => (await isOver()) || (await free.count()) > 0);
    if (await isOver()) return;
    await player.play((await free.last().getAttribute("aria-label")).split(",")[0]);
  }
}

async function firstGame(t, address, level) {
  const wire = await startWire(t);
  const player = await visit(t, wire[address]);
  await startGame(player, level);
  await playToTheEnd(player);
  await player.page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => /\/(win|end)-/.test(name)),
  );
  t.diagnostic(`${wire.bytes()} bytes`);
  return { bytes: wire.bytes(), assets: wire.asked.filter((name) => /\.(bin|tsv|ftl)$|records/.test(name)).sort() };
}

test("every sound can be decoded, and is as long as the phones' and not silent", async (t) => {
  const player = await visit(t, `${server.url}/play/`);
  const files = readdirSync("build/play").filter((file) => /\.(wav|mp3)$/.test(file));
  assert.equal(files.length, 4);
  const measure = async (bytes) => {
    const sound = await new OfflineAudioContext(1, 1, 44_100).decodeAudioData(new Uint8Array(bytes).buffer);
    return { seconds: sound.duration, peak: sound.getChannelData(0).reduce((peak, next) => Math.max(peak, next)) };
  };
  for (const file of files) {
    const original = `../android/app/src/main/res/raw/${file.split("-")[0]}.wav`;
    const sent = await player.page.evaluate(measure, [...readFileSync(`build/play/${file}`)]);
    const wanted = await player.page.evaluate(measure, [...readFileSync(original)]);
    assert(Math.abs(sent.seconds - wanted.seconds) < 0.15 && Math.abs(sent.peak - wanted.peak) < 0.1, file);
  }
});

for (const [address, packing] of [
  ["url", "gzip"],
  ["secureUrl", "Brotli"],
]) {
  test(`a beginner's first game is within the budget, with ${packing}`, async (t) => {
    const { bytes, assets } = await firstGame(t, address);
    assert.deepEqual(assets, ["en.ftl"]);
    assert(bytes > BUDGET / 2 && bytes < BUDGET, `${bytes} bytes`);
  });
}

test("a first game against a level that searches adds one network, and is within the budget with Brotli", async (t) => {
  const { bytes, assets } = await firstGame(t, "secureUrl", SEARCHING_LEVEL);
  assert.deepEqual(assets, ["en.ftl", "network-five.bin"]);
  assert(bytes < BUDGET, `${bytes} bytes`);
});

test("a network that is slow or fails is reported and tried again, and the game goes on", async (t) => {
  const wire = await startWire(t);
  const slow = new Promise((resolve) => Object.assign(wire.faults, { "network-five.bin": resolve }));
  const player = await visit(t, wire.url);
  await startGame(player, SEARCHING_LEVEL);
  await player.play("h8");
  await banner(player).getByText("Loading…").waitFor();

  // A hotel's network answers in the server's place.
  wire.faults["network-five.bin"] = dropConnection;
  (await slow).end("<h1>Please sign in</h1>");
  await banner(player).getByText("could not be loaded").waitFor();
  wire.faults["network-five.bin"] = (outgoing) => outgoing.writeHead(404).end();
  await banner(player).getByRole("button", { name: "Reload" }).waitFor();
  assert.equal(await player.stones(), 1);

  wire.faults = {};
  await player.untilStones(2);
  await banner(player).waitFor({ state: "detached" });
});

test("problems that cannot be fetched leave the rest of the app in use", async (t) => {
  const wire = await startWire(t);
  wire.faults["problems.tsv"] = dropConnection;
  const player = await visit(t, wire.url);
  await player.press("Learn");
  await banner(player).getByText("could not be loaded").waitFor();
  await startGame(player);
  await player.play("h8");
  await player.untilStones(2);
  const seats = await player.page.locator(".seats").boundingBox();
  assert((await banner(player).boundingBox()).y >= seats.y + seats.height, "it covers the players");
  assert.doesNotMatch(await banner(player).innerText(), /fetch/);

  wire.faults = {};
  await banner(player).waitFor({ state: "detached" });
  await player.play("a1");
  await player.untilSaved("a1");
});

test("a first load that is cut short blames the connection, and not the browser", async (t) => {
  const wire = await startWire(t);
  wire.faults["core.wasm"] = (outgoing) =>
    outgoing.writeHead(200, { "Content-Length": 1000 }).write("\0asm", () => outgoing.destroy());
  const player = await visit(t, wire.url);
  await player.see("The download did not finish");
  assert.doesNotMatch(await player.page.locator("main").innerText(), /Chrome|WebAssembly|fetch/);
});

test("an address that is opened waits for its language", async (t) => {
  const wire = await startWire(t);
  wire.faults["en.ftl"] = dropConnection;
  const player = await visit(t, `${wire.url}#/settings`);
  await banner(player).getByText("could not be loaded").waitFor();
  wire.faults = {};
  await player.see("Move numbers");
});

test("the rest comes at the first lull, and gives way to what a game needs", async (t) => {
  const wire = await startWire(t);
  const background = new Promise((resolve) =>
    Object.assign(wire.faults, { "job-engine.js": (_, pass) => resolve(pass) }),
  );
  const player = await visit(t, wire.url, { pauses: true });
  const passOn = await background;
  assert.equal(wire.asked.at(-1), "job-engine.js", "one file is fetched at a time");
  const held = new Promise((resolve) => Object.assign(wire.faults, { "problems.tsv": resolve }));
  passOn();
  const abandoned = once(await held, "close");
  delete wire.faults["problems.tsv"];

  await player.page.evaluate(() => Object.defineProperty(navigator, "languages", { value: ["zh-HK"] }));
  await player.page.evaluate(() => dispatchEvent(new Event("languagechange")));
  await abandoned;
  await player.see("五子棋");
  await eventually("the rest came", () => wire.asked.includes("zh-Hans.ftl"));
});

test("after one visit that played nothing, every part works with no server", async (t) => {
  const wire = await startWire(t);
  const player = await visit(t, wire.secureUrl, { pauses: true });
  await player.page.waitForFunction(() => navigator.serviceWorker.controller);
  const hashed = readdirSync("build/play").filter((file) => /-[0-9a-f]{12}\.\w+$/.test(file));
  const fetched = wire.asked.filter((name) => !/^(|offline\.js|app\.webmanifest)$/.test(name));
  assert.equal(new Set(fetched).size, hashed.length, "every file is kept");
  assert.equal(fetched.filter((name) => /\.(wasm|bin|tsv|ftl)$/.test(name)).length, 9, "no large one is fetched twice");
  wire.cut();

  await player.page.reload();
  await startGame(player, SEARCHING_LEVEL);
  await player.play("h8");
  await player.untilStones(2);
  await player.paste("(;GM[4]SZ[15];B[aa];W[bb];B[cc])");
  await player.point("a15, Black");
  assert.equal(await banner(player).count(), 0);
});

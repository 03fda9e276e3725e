// Measures the browser app as it ships: a cold load, a tap on every kind of screen with small data and large, and the
// engine beside the native one. Arguments pick some of `load`, `small`, `large` and `engine`.

import { browserBench, nativeBench } from "./engine.js";
import { launch, PHONE, Player, startServer } from "./harness.js";
import { database, library, plantGames } from "./large.js";
import { addPlayers, createEvent, LOST_GAME, roster } from "./samples.js";
import { addStopwatch, percentile, timeTaps } from "./tap-times.js";

const RUNS = 5;
const DEPTH = 14;
/** A library has two bytes for each move. */
const SIZES = {
  small: { moves: 1100, players: 8, games: 10 },
  large: { moves: 101_000, players: 500, games: 10_000 },
};

const browser = await launch();
const server = await startServer();
const APP = `${server.url}/play/`;

async function coldLoads() {
  const loads = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(() => {
      const note = () => {
        if (document.querySelector(".tab-bar")) window.readyAt ??= performance.now();
      };
      new MutationObserver(note).observe(document, { childList: true, subtree: true });
    });
    await page.goto(APP);
    await page.locator(".tab-bar").waitFor();
    loads.push(await page.evaluate(() => window.readyAt));
    await page.close();
  }
  console.log(`cold load to home: median ${percentile(0.5, loads)} ms, worst ${percentile(1, loads)} ms`);
}

async function tapsInGames(player, time) {
  await player.go("/computer");
  await time("a form", ["Mimi", "Pip"]);
  await player.go("/game/new/renju/friend/moves-h8-h9-i8-g9");
  await time("a game's board", [await player.point("c3,"), await player.point("m12,")]);
  await time("a menu", ["More", player.page.locator(".menu + button")]);
  await player.go(`/review/${LOST_GAME}`);
  await player.untilReviewed();
  await time("a review", ["Previous move", "Next move"]);
}

async function tapsInStudies(player, time, { moves, games }) {
  await player.go("/study");
  await player.choose({ name: "book.lib", buffer: library(2 * moves + 2000) });
  await player.point("h8,");
  await time(`a study of ${moves} moves`, ["Next move", "Previous move"]);
  await time("its panes", ["Notes", "Moves"]);
  await player.go("/study");
  await player.choose({ name: "games.xml", buffer: database(games) });
  await player.press("Add these to the database", "Open the database");
  await time(`the explorer over ${games} games`, ["h8", "Previous move"]);
}

async function tapsAtDesk(player, time, { players }) {
  await player.go("/events/new");
  await createEvent(player, "Spring Cup");
  await addPlayers(player, roster(players));
  await player.press("Pair round 1", "Start round 1", "Start");
  await player.press("1–0");
  await player.page.locator(".choices [aria-pressed=true]").waitFor();
  // Changing a result asks first, and the first answer is no.
  await time(`correcting a result among ${players} players`, ["0–1", player.page.locator("dialog button").first()]);
  await time("the desk's panes", ["Players", "Standings", "Round"]);
}

async function taps(size) {
  const page = await browser.newPage(PHONE);
  const player = new Player(page, true);
  const time = (what, targets) => timeTaps(player, `${size}, ${what}`, targets);
  await addStopwatch(player);
  await page.goto(APP);
  await player.press("I’m new");
  await plantGames(page, SIZES[size].games);
  await page.reload();
  await time("the tabs", ["Learn", "Study", "You$", page.locator(".tab-bar button").first()]);
  await player.go("/you");
  await time(`a history of ${SIZES[size].games} games`, ["History", "Back"]);
  for (const screens of [tapsInGames, tapsInStudies, tapsAtDesk]) await screens(player, time, SIZES[size]);
  await page.close();
}

async function engineSpeed() {
  const page = await browser.newPage(PHONE);
  await page.goto(APP);
  await page.locator(".tab-bar").waitFor();
  const ratios = [];
  for (let run = 0; run < RUNS; run++) {
    const [nodes, speed] = await browserBench(page, DEPTH);
    const [nativeNodes, nativeSpeed] = nativeBench(DEPTH);
    console.log(`engine: ${nodes} nodes at ${speed} a second, and natively ${nativeNodes} at ${nativeSpeed}`);
    ratios.push(speed / nativeSpeed);
  }
  console.log(`engine: ${percentile(0.5, ratios)} of native speed, as the median of ${RUNS} pairs`);
}

const PARTS = { load: coldLoads, small: () => taps("small"), large: () => taps("large"), engine: engineSpeed };
try {
  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) await PARTS[name]();
} finally {
  server.stop();
  await browser.close();
}

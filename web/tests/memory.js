// Measures the tab's memory through large imports, and the explorer over very many of the player's own games.
// The tab is Chromium's renderer process, which has the page and all its workers. Its figures come from Linux's /proc.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { launchWithProfile, PHONE, Player, scratch, startStaticHost } from "./harness.js";
import { database, library, plantGames } from "./large.js";

const SETTLING_MS = 3000;
const OWN_GAMES = 30_000;
const IMPORTS = [
  ["a library of 20 MiB", "moves.lib", () => library(20 << 20)],
  ["a library of 20 MiB with a label on every move", "labels.lib", () => library(20 << 20, { hasLabels: true })],
  ["a library of 64 MiB", "largest.lib", () => library(64 << 20)],
  ["165,000 games", "games.xml", () => database(165_000)],
];

/** `field` is one of those in /proc/PID/status. */
function megabytes(pid, field) {
  const [, kibibytes] = readFileSync(`/proc/${pid}/status`, "utf8").match(new RegExp(`${field}:\\s*(\\d+)`));
  return Math.round((kibibytes * 1024) / 1e6);
}

/** `field` is VmRSS for now, or VmHWM for the peak. Chromium's program and fonts, which all tabs share, are left out. */
const ownMemory = (pid, field) => megabytes(pid, field) - megabytes(pid, "RssFile");

/** Chromium has other renderers, for its own windows. */
function hasWorker(pid) {
  const names = readdirSync(`/proc/${pid}/task`).map((thread) =>
    readFileSync(`/proc/${pid}/task/${thread}/comm`, "utf8"),
  );
  return names.some((name) => name.startsWith("DedicatedWorker"));
}

/** Calls `measure` with a player on the Study page of a new browser, and with the id of their tab's process. */
async function inNewBrowser(url, measure) {
  const context = await launchWithProfile(PHONE);
  const player = new Player(context.pages()[0], true);
  player.page.setDefaultTimeout(300_000);
  await player.page.goto(url);
  await player.press("Study");
  await sleep(SETTLING_MS);
  const { processInfo } = await (await context.browser().newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  await measure(player, processInfo.map(({ id }) => id).find(hasWorker));
  await context.close();
}

async function measureImport(player, pid, what, path) {
  const idle = ownMemory(pid, "VmRSS");
  const began = performance.now();
  await player.choose(path);
  await player.page.locator("[role=grid]").or(player.page.getByText("165000 games")).first().waitFor();
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  await sleep(SETTLING_MS);
  const open = ownMemory(pid, "VmRSS");
  await player.goHome();
  await sleep(SETTLING_MS);
  const [peak, after] = [ownMemory(pid, "VmHWM"), ownMemory(pid, "VmRSS")];
  const sizes = `idle ${idle} MB, peak ${peak}, while open ${open}, back at home ${after}`;
  console.log(`${what}: ${seconds} s; ${sizes}; shared files ${megabytes(pid, "RssFile")}`);
}

async function measureExplorer(player) {
  await plantGames(player.page, OWN_GAMES);
  await player.model().evaluate(() => {
    let last = performance.now();
    self.longestPause = 0;
    setInterval(() => {
      self.longestPause = Math.max(self.longestPause, performance.now() - last);
      last = performance.now();
    }, 5);
  });
  const began = performance.now();
  const elapsed = () => ((performance.now() - began) / 1000).toFixed(1);
  await player.page.getByText("Collections").first().click();
  await player.see(/Reading your games|Finished on this device/);
  const opened = elapsed();
  await player.see(`${OWN_GAMES} games`);
  const pause = Math.round(await player.model().evaluate(() => self.longestPause));
  console.log(`${OWN_GAMES} own games: open in ${opened} s, complete in ${elapsed()} s; longest pause ${pause} ms`);
}

if (process.platform !== "linux") throw new Error("NOT RUN: memory is measured through Linux's /proc");
const host = await startStaticHost();
const directory = scratch();
/** Arguments pick some of the measurements, by a file's name or as `explorer`. */
const isWanted = (name) => process.argv.length === 2 || process.argv.includes(name);
for (const [what, name, generate] of IMPORTS.filter(([, name]) => isWanted(name))) {
  const path = join(directory, name);
  writeFileSync(path, generate());
  await inNewBrowser(host.url, (player, pid) => measureImport(player, pid, what, path));
}
if (isWanted("explorer")) await inNewBrowser(host.url, measureExplorer);
host.stop();

// The server's own pages: that they fit each screen in each language, and that an event's projector shows everybody.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { BLACK_FIVE, launch, Player, startServer } from "./harness.js";

const SCREENS = [
  { width: 320, height: 568 },
  { width: 390, height: 664 },
  { width: 1280, height: 720 },
];
const PAGE_MS = 8000;
const NAMES = [
  "陳大文",
  "Grace Ho",
  "Maximiliana Featherstonehaugh-Wong",
  "歐陽小明",
  "<b>Sam</b>",
  "Priya Ramakrishnan",
];
const SCHOOLS = ["培正中學", "Island School", "The Hong Kong Management Association K. S. Lo College", ""];

const [browser, server] = [await launch(), await startServer()];
/** The sockets of the scripted clients live in this page, since Node 20 has none. */
const script = await browser.newPage();
after(async () => {
  server.stop();
  await browser.close();
});

/** Signs in as a script does, and gives a function that sends a request and waits for its answer. */
async function signIn(name) {
  const client = await script.evaluateHandle(
    async (url) => {
      const client = { socket: new WebSocket(url), waiting: [], game: null };
      client.socket.onmessage = ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === "game") client.game = message;
        else if (message.type !== "state") client.waiting.shift()?.(message);
      };
      await new Promise((resolve) => client.socket.addEventListener("open", resolve));
      client.ask = (request) => {
        client.socket.send(JSON.stringify(request));
        return new Promise((resolve) => client.waiting.push(resolve));
      };
      setInterval(() => client.ask({ type: "ping" }), 5000);
      return client;
    },
    `${server.secureUrl.replace("http", "ws")}/ws`,
  );
  const ask = (request) => client.evaluate((client, request) => client.ask(request), request);
  await ask({ type: "hello", version: 1, secret: name.padEnd(32, "."), create: true });
  ask.game = async () => (await script.waitForFunction((client) => client.game, client, { polling: 50 })).jsonValue();
  return ask;
}

/** Gives the address of its replay. */
async function finishedGame() {
  const players = [await signIn("ann"), await signIn("ben")];
  await players[0]({ type: "rename", name: "Featherstonehaugh" });
  for (const ask of players) await ask({ type: "seek", rule: "exact-five", after: null });
  const { id } = await players[0].game();
  for (const [ply, move] of BLACK_FIVE.split(" ").entries()) {
    // The server takes it from the player whose turn it is.
    for (const ask of players) await ask({ type: "move", game: id, ply, move });
  }
  return `/game/${(await players[0]({ type: "past_games", before: null })).games[0].token}`;
}

/** Gives the address of an event in its first round, and a way to direct it. */
async function eventOf(count) {
  const ask = await signIn(`teacher of ${count}`);
  const plan = {
    name: "Inter-school Spring Cup 校際春季盃",
    system: "swiss",
    venue: "boards",
    rule: "renju",
    procedure: "free",
    clock: null,
    rounds: 5,
    keeps_teams_apart: false,
    wait_seconds: 300,
    delay_seconds: 300,
  };
  const { event } = await ask({ type: "create_event", ticket: 1, plan });
  let ticket = 1;
  const direct = async (direction) =>
    assert.deepEqual(await ask({ type: "direct", event, ticket: ++ticket, direction }), { type: "done" });
  const entries = Array.from({ length: count }, (_, index) => ({
    name: `${NAMES[index % NAMES.length]} ${index + 1}`,
    team: SCHOOLS[index % SCHOOLS.length],
  }));
  while (entries.length > 0) await direct({ step: { step: "add", entries: entries.splice(0, 20) } });
  await direct({ pair: 1 });
  await direct({ step: { step: "start", round: 1 } });
  return { path: `/event/${(await ask({ type: "event", event, known: null })).address}`, direct };
}

/** What is cut off, or too small to tap. */
function layoutFaults() {
  const faults = [];
  for (const element of document.querySelectorAll("main :is(section, h1, h2, p, th, td, a, button)")) {
    const isCut = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    if (isCut && !element.matches(".position")) faults.push(`cut off: ${element.outerHTML.slice(0, 80)}`);
  }
  for (const control of document.querySelectorAll("a, button, input")) {
    const { width, height } = control.getBoundingClientRect();
    if (width > 0 && Math.min(width, height) < 47.5) faults.push(`too small: ${control.outerHTML.slice(0, 80)}`);
  }
  return faults;
}

test("every page fits every screen in every language", async (t) => {
  const game = await finishedGame();
  const event = await eventOf(31);
  await event.direct({ step: { step: "result", round: 1, board: 1, score: "drawn" } });
  const pages = {
    home: "/",
    invitation: "/join/K7M2QX",
    replay: game,
    privacy: "/privacy",
    deletion: "/delete",
    event: event.path,
    "bad-invitation": "/join/abc",
    "bad-move": `${game}?move=x`,
  };
  for (const locale of ["en", "zh-HK", "zh-CN"]) {
    const reader = await Player.at(t, browser, null, { locale });
    const { page } = reader;
    for (const [name, path] of Object.entries(pages)) {
      await page.goto(server.url + path);
      for (const screen of SCREENS) {
        await page.setViewportSize(screen);
        await reader.settle();
        const folder = process.env.GOMOKU_SCREENSHOTS;
        if (folder) await page.screenshot({ path: `${folder}/${name}-${locale}-${screen.width}.png` });
        const where = `${name} in ${locale} at ${screen.width}`;
        assert.deepEqual(await page.evaluate(layoutFaults), [], where);
        assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), where);
        if (!["home", "invitation"].includes(name) && !name.startsWith("bad")) continue;
        const { y, height } = await page.locator(".ways a").first().boundingBox();
        assert(y + height <= screen.height, `the way on is out of sight: ${where}`);
      }
      if (locale === "en") assert.deepEqual(await reader.accessibilityFaults(), [], name);
    }
  }
});

/** The rows that are wholly on the screen: the players' numbers in the pairings and in the standings, and the teams. */
function onScreen() {
  const isInSight = (row) => {
    const { height, bottom } = row.getBoundingClientRect();
    return height > 0 && bottom <= Math.min(innerHeight, row.closest("section").getBoundingClientRect().bottom);
  };
  const texts = (table, cells) =>
    [...document.querySelectorAll(`${table} tbody tr`)]
      .filter(isInSight)
      .flatMap((row) => [...row.querySelectorAll(cells)].map((cell) => cell.textContent));
  return {
    paired: texts(".pairings", ".number"),
    ranked: texts(".standings", ".number"),
    teams: texts(".teams", "bdi"),
  };
}

/** With the page's clock in the test's hands. */
async function projector(t, path, viewport) {
  const { page } = await Player.at(t, browser, null, { viewport });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto(server.url + path);
  return page;
}

for (const [count, viewport] of [
  [2, { width: 1280, height: 720 }],
  [33, { width: 1024, height: 768 }],
  [500, { width: 1920, height: 1080 }],
]) {
  test(`a projector shows each of ${count} players and their boards in turn, in large type`, async (t) => {
    const page = await projector(t, (await eventOf(count)).path, viewport);
    const type = await page
      .locator(".pairings td")
      .first()
      .evaluate((cell) => getComputedStyle(cell).fontSize);
    assert(Number.parseFloat(type) >= viewport.width / 60, type);
    const seen = { paired: new Set(), ranked: new Set(), teams: new Set() };
    const sizes = () => Object.values(seen).map((numbers) => numbers.size);
    const all = [count, count, Math.min(count, 3)];
    for (let turns = 0; turns <= count / 6 && String(sizes()) !== String(all); turns++) {
      for (const [list, shown] of Object.entries(await page.evaluate(onScreen))) {
        for (const text of shown) seen[list].add(text);
      }
      await page.clock.fastForward(PAGE_MS);
    }
    for (const team of (await page.evaluate(onScreen)).teams) seen.teams.add(team);
    assert.deepEqual(sizes(), all);
  });
}

test("a projector keeps its place through an update and an outage, and can be paused", async (t) => {
  const { path, direct } = await eventOf(80);
  const page = await projector(t, path, SCREENS[2]);
  const paired = async () => (await page.evaluate(onScreen)).paired;
  const tickUntil = async (locator) => {
    for (let ticks = 0; !(await locator.isVisible()); ticks++) {
      assert(ticks < 600, `${locator} never showed`);
      await page.clock.fastForward(2000);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  };
  const first = await paired();
  await page.clock.fastForward(PAGE_MS);
  const second = await paired();
  assert.notDeepEqual(second, first);

  await page.getByRole("button", { name: "Pause" }).click();
  const board = first.length / 2 + 1;
  await direct({ step: { step: "result", round: 1, board, score: "first_won" } });
  await tickUntil(page.getByText("1 : 0"));
  assert.deepEqual(await paired(), second);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), "Resume");

  await page.route("**/event/*", (route) => route.fulfill({ status: 503, body: "<main>Back in a moment</main>" }));
  await tickUntil(page.getByText("may be out of date"));
  assert.equal((await paired())[0], second[0]);

  await page.getByRole("button", { name: "Show all" }).click();
  assert.equal(await page.locator(".standings tbody tr:visible").count(), 80);
});

// Chromium, the real server, and a player at a page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const BLACK_FIVE = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 760 } };
/** Longer than the shell's own guard against a tap on what has just moved, which goes by the page's clock. */
export const SETTLED_MS = 400;

/** A busy machine needs all of this. Less makes a failing test quicker to work on. */
const PATIENCE_MS = Number(process.env.GOMOKU_PATIENCE_MS ?? 60_000);

function setting(name) {
  return process.env[name] ?? assert.fail(`NOT RUN: ${name} is not set. \`cargo xtask test web\` sets it`);
}

export const program = (name) => join(setting("GOMOKU_PROGRAMS"), name);

export function scratch() {
  const directory = mkdtempSync(join(tmpdir(), "gomoku-"));
  process.on("exit", () => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

export async function eventually(what, condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert(tries < 1200, `it never happened that ${what}`);
    await sleep(50);
  }
}

/** `club.test` is loopback under a name that is not a secure context, as a club's own network is not. */
function launchOptions() {
  const args = [
    "--host-resolver-rules=MAP club.test 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    // Text is then drawn the same whatever the machine's settings.
    "--font-render-hinting=none",
    "--disable-lcd-text",
  ];
  return { executablePath: setting("GOMOKU_BROWSER"), args };
}

export function launch() {
  return chromium.launch(launchOptions());
}

/** Gives a context that stores on a disk, as a player's browser does. The others keep IndexedDB in memory. */
export function launchWithProfile(device) {
  return chromium.launchPersistentContext(scratch(), { ...launchOptions(), ...device });
}

/** On this server any result counts. `url` is not a secure context, and `secureUrl` is. */
export async function startServer(...flags) {
  const lenient = ["--real-game-moves=0", "--real-game-seconds=0", "--newcomer-games=0"];
  const options = { cwd: scratch(), stdio: ["ignore", "pipe", "ignore"] };
  const child = spawn(program("gomoku-server"), ["--listen=127.0.0.1:0", ...lenient, ...flags], options);
  const [line] = await once(createInterface(child.stdout), "line");
  const port = line.split(":").at(-1);
  return { url: `http://club.test:${port}`, secureUrl: `http://127.0.0.1:${port}`, stop: () => child.kill("SIGKILL") };
}

/** A host that knows nothing of the app, with its files under /games/. `change` may alter each on its way out. */
export async function startStaticHost(change = (_name, contents) => contents) {
  const types = { html: "text/html", js: "text/javascript", css: "text/css" };
  const host = createServer((request, response) => {
    const name = request.url.replace("/games/", "") || "index.html";
    try {
      const contents = change(name, readFileSync(join("build/play", name)));
      response
        .writeHead(200, { "Content-Type": types[name.split(".").at(-1)] ?? "application/octet-stream" })
        .end(contents);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${host.address().port}/games/`, stop: () => host.close().closeAllConnections() };
}

export class Player {
  /** Exceptions, and whatever the content security policy has stopped. */
  faults = [];

  constructor(page, isTouch) {
    Object.assign(this, { page, isTouch });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on(
      "console",
      (message) => /Content Security Policy/i.test(message.text()) && this.faults.push(message.text()),
    );
  }

  /** With a browser profile of their own, which `t` closes when it ends. */
  static async at(t, browser, url, options = DESKTOP) {
    const context = await browser.newContext(options);
    const player = new Player(await context.newPage(), options.hasTouch);
    t.after(async () => {
      await context.close();
      assert.deepEqual(player.faults, []);
    });
    if (url) await player.page.goto(url);
    return player;
  }

  /** A control, by the start of its name. While a dialog is open, it is one of the dialog's. */
  async control(name) {
    const controls = this.page.locator(
      "dialog[open] button, body:not(:has(dialog[open])) :is(button, a):not(.board *)",
    );
    const named = controls.filter({ hasText: new RegExp(`^\\s*${name}`) });
    return named.or(controls.and(this.page.getByLabel(new RegExp(`^${name}`)))).first();
  }

  /** Uses each control as a key would, so that it does not have to wait out the guard against a second tap. */
  async press(...names) {
    for (const name of names) await this.use(await this.control(name));
  }

  async use(control) {
    await control.and(this.page.locator(":not([aria-disabled=true]):visible")).evaluate((element) => {
      element.focus();
      element.click();
    });
    await this.settle();
  }

  /** Changes the URL, as typing in the address bar does. */
  async go(route) {
    await this.page.locator("#app main").waitFor();
    await this.page.evaluate((hash) => void Object.assign(location, { hash }), route);
    await this.settle();
  }

  untilRoute(route) {
    return this.page.waitForURL((url) => (route instanceof RegExp ? route.test(url.hash) : url.hash === `#${route}`));
  }

  /** The link in the sheet that stands in for sharing on plain HTTP, which this then closes. */
  async sharedLink() {
    const text = await this.page.locator("dialog textarea").inputValue();
    await this.press("Close");
    return text.match(/http\S+/)[0];
  }

  async untilReviewed() {
    await this.page.locator(".chart").waitFor();
    await this.page.locator("[data-kind=Busy]").waitFor({ state: "detached" });
  }

  /** Hands the app some text, as pasting it anywhere does. */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    }, text);
  }

  /** From the Study page. `file` is a path, or a name with a buffer. */
  async choose(file) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press("Choose a file")]);
    await picker.setFiles(typeof file === "string" ? file : { mimeType: "application/octet-stream", ...file });
  }

  async goHome() {
    await this.go("/");
    await this.see("Same screen");
  }

  async enter(label, text) {
    await this.page.getByRole("textbox", { name: label }).fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** Until the model has taken in what it was sent, and the page has drawn the answer. */
  async settle() {
    await this.model()
      ?.evaluate(() => new Promise((done) => setTimeout(done)))
      .catch(() => {});
    await this.page
      .evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))))
      .catch(() => {});
  }

  model() {
    return this.page.workers().findLast((worker) => worker.url().includes("/model-"));
  }

  see(text) {
    return this.page.locator("main, .notice, dialog").getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Waits for a point whose name begins like this. */
  async point(label, state = "") {
    const point = this.page.locator(`.board td > button[aria-label^="${label}"]${state}`);
    await point.waitFor();
    return point;
  }

  /** Waits for the turn, and then clicks once or taps twice. */
  async play(moves) {
    for (const name of moves.split(" ")) {
      const { x, y, width } = await (await this.point(`${name},`, "[aria-disabled=false]")).boundingBox();
      for (const way of this.isTouch ? ["tap", "tap"] : ["click"]) {
        await (this.isTouch ? this.page.touchscreen : this.page.mouse)[way](x + width / 2, y + width / 2);
      }
      await this.point(`${name}, `, ":not([aria-label*=empty])");
    }
  }

  stones() {
    return this.page.locator(".board td > button:not([aria-label*=empty], [aria-label*=forbidden])").count();
  }

  untilStones(count) {
    return eventually(`there were ${count} stones`, async () => (await this.stones()) === count);
  }

  /** The app's files, as IndexedDB has them. */
  files() {
    return this.page.evaluate(async () => {
      const result = (request) =>
        new Promise((done) => request.addEventListener("success", () => done(request.result)));
      const database = await result(indexedDB.open("gomoku"));
      const store = database.transaction("files").objectStore("files");
      const [names, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
      database.close();
      return Object.fromEntries(names.map((name, index) => [name, texts[index]]));
    });
  }

  untilSaved(text) {
    return eventually(`${text} was saved`, async () =>
      Object.values(await this.files()).some((file) => file.includes(text)),
    );
  }

  /** A tab that is driven is never really hidden. This says that it is, and stops its timers as a browser may. */
  hide() {
    return this.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      window.setTimeout = window.setInterval = () => 0;
      document.dispatchEvent(new Event("visibilitychange"));
    });
  }

  /** Whatever axe finds, and a page that is wider than its window. */
  async accessibilityFaults() {
    await this.page.evaluate(`if (!window.axe) { ${axe.source} }`);
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
      const problems = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
      const page = document.documentElement;
      return page.scrollWidth > page.clientWidth ? [...problems, "it scrolls sideways"] : problems;
    });
  }
}

/** Has one player invite, and gives the link. */
export async function invite(host) {
  await host.go("/online/friend");
  await host.press("Get a code");
  return (await host.page.locator("[data-kind=Code]").innerText()).match(/http\S+/)[0];
}

/** Gives Black, then White, once their game has begun. */
export async function seated(one, other) {
  await Promise.all([one, other].map((player) => player.point("h8,")));
  return (await one.page.getByRole("img", { name: /^You, Black/ }).count()) ? [one, other] : [other, one];
}

export async function playOut(players, moves, first = 0) {
  for (const [index, move] of moves.split(" ").entries()) await players[(first + index) % 2].play(move);
}

// Playing on one device, at an address that is not a secure context.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { browserBench, nativeBench } from "./engine.js";
import { pinFonts } from "./fonts.js";
import { BLACK_FIVE, eventually, launch, PHONE, Player, startServer } from "./harness.js";

const [browser, server] = [await launch(), await startServer()];
const APP = `${server.url}/play/`;
after(async () => {
  server.stop();
  await browser.close();
});

test("a mouse plays the computer, and a reload in mid-game comes back to the board", async (t) => {
  const player = await Player.at(t, browser, APP);
  assert.equal(await player.page.evaluate(() => isSecureContext), false);
  await player.press("Computer", "Start");
  await player.play("h8");
  await player.untilStones(2);
  await player.page.reload();
  await player.point("h8, Black");
  await player.untilStones(2);
  await player.press("Resign", "Resign");
  await player.see("You resigned.");
});

test("two fingers play a whole game, and a first tap only previews", async (t) => {
  const player = await Player.at(t, browser, APP, PHONE);
  await player.press("Same screen", "Start");
  await (await player.point("c3,")).tap();
  await player.see("Place at c3");
  assert.equal(await player.stones(), 0);
  await player.play(BLACK_FIVE);
  await player.see("Black made five in a row, h8 to l8.");
});

test("arrows and Enter alone start a game and play in it, and the moves are announced", async (t) => {
  const player = await Player.at(t, browser, APP);
  const { keyboard } = player.page;
  for (const name of ["Same screen", "Start"]) {
    await player.see(name);
    const isThere = () => player.page.evaluate((name) => document.activeElement.textContent.startsWith(name), name);
    await eventually(`${name} had the focus`, () => keyboard.press("ArrowDown").then(isThere));
    await keyboard.press("Enter");
  }
  await player.point("h8,");
  for (const key of ["ArrowRight", "ArrowUp", "Enter"]) await keyboard.press(key);
  await player.point("i9, Black");
  const aimedAt = await player.page.getByRole("grid").getAttribute("aria-activedescendant");
  assert.match(await player.page.locator(`#${aimedAt} button`).getAttribute("aria-label"), /^i9/);
  assert.match(await player.page.locator("[aria-live]").textContent(), /Black played i9/);

  // A screen reader clicks a point with no pointer.
  await player.page.getByRole("button", { name: "a1, empty" }).dispatchEvent("click");
  await player.point("a1, White");
  await keyboard.press("Escape");
  await player.see("Continue");
});

test("a search is stopped by undo, and the next one starts afresh", async (t) => {
  const player = await Player.at(t, browser, APP);
  await player.press("Computer");
  await player.use(player.page.locator("[data-size=Face] button").last());
  await player.see("Master");
  await player.press("Start");
  // The first search is never handed over, so it cannot finish before Undo, however slow the test is.
  await player.model().evaluate(() => {
    const real = Worker.prototype.postMessage;
    Worker.prototype.postMessage = () => Object.assign(Worker.prototype, { postMessage: real });
  });
  await player.play("b2");
  const jobs = () => player.page.workers().filter((worker) => worker.url().includes("/job-")).length;
  await eventually("a search began", () => jobs() === 1);
  await player.press("Undo");
  await eventually("it was ended", () => jobs() === 0);
  assert.equal(await player.stones(), 0);
  await player.play("h8");
  await player.untilStones(2);
});

test("the engine searches the same nodes as it does natively", async (t) => {
  const player = await Player.at(t, browser, APP);
  await player.see("Same screen");
  assert.equal((await browserBench(player.page, 9))[0], nativeBench(9)[0]);
});

test("records come in by picker, drop and paste, and go out as downloads", async (t) => {
  const player = await Player.at(t, browser, APP);
  const hand = (type, text, name) =>
    player.page.evaluate(
      ([type, text, name]) => {
        const data = new DataTransfer();
        if (name) data.items.add(new File([text], name));
        else data.setData("text/plain", text);
        dispatchEvent(
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data }),
        );
      },
      [type, text, name],
    );
  await player.press("Study");
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Choose a file")]);
  const buffer = Buffer.from("(;GM[4]SZ[15]PB[<img src=x>]PW[陳大文];B[hh];W[ig])");
  await picker.setFiles({ name: "game.sgf", mimeType: "application/octet-stream", buffer });
  await player.see("<img src=x> – 陳大文");
  assert.equal(await player.page.locator("img").count(), 0);

  await player.press("Share");
  for (const [row, expected] of [
    ["SGF file", "PW[陳大文]"],
    ["Picture", "PNG"],
  ]) {
    const [download] = await Promise.all([player.page.waitForEvent("download"), player.press(row)]);
    assert(readFileSync(await download.path(), "utf8").includes(expected));
  }
  await hand("drop", "h8 i9 j10", "moves.txt");
  await player.untilStones(3);
  await hand("paste", "h8 i9 j10 k11");
  await player.untilStones(4);
  await hand("drop", "h8 i9 h8", "wrong.txt");
  await player.see("wrong.txt");

  // Plain HTTP has no clipboard to read, so there is a box to paste into.
  await player.press("Dismiss");
  await player.go("/study");
  await player.press("Paste");
  await player.page.locator("dialog textarea").fill("a1");
  await player.press("Open");
  await player.point("a1, Black");
});

test("a field sends all that is in it, though the page has had no time to draw", async (t) => {
  const player = await Player.at(t, browser, APP);
  await player.press("Study");
  await player.page.getByLabel("Moves or link").evaluate((box) => {
    box.value = "h8 h9 i8";
    box.dispatchEvent(new Event("input"));
    box.form.requestSubmit();
  });
  await player.untilStones(3);
});

test("a file of very many games goes to the database", async (t) => {
  const player = await Player.at(t, browser, APP);
  await player.press("Study");
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Choose a file")]);
  const games = Array.from({ length: 12_000 }, (_, game) => `(;GM[4]SZ[15]PB[Player ${game}];B[hh];W[ig])`);
  await picker.setFiles({ name: "many.sgf", mimeType: "text/plain", buffer: Buffer.from(games.join("\n")) });
  await player.see("12000 games");
});

test("it speaks the browser's language", async (t) => {
  for (const [locale, tag, words] of [
    ["zh-HK", "zh-Hant-HK", "電腦"],
    ["zh-CN", "zh-Hans", "人机对战"],
  ]) {
    const player = await Player.at(t, browser, APP, { locale });
    await player.see(words);
    assert.equal(await player.page.locator("html").getAttribute("lang"), tag);
  }
});

test("the board stays still from the first stone, through a choice, to the result", async (t) => {
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 390, height: 664 },
  ]) {
    const player = await Player.at(t, browser, null, { ...PHONE, viewport, reducedMotion: "reduce" });
    await pinFonts(player);
    await player.page.goto(`${APP}#/game/new/exact-five/friend/swap2/clock-15-5`);
    const place = () => player.page.locator(".board").boundingBox();
    const first = await place();
    await player.play("h8 a1 i8");
    await player.see("Add two");
    assert.deepEqual(await place(), first);
    await player.press("Stay");
    await player.play("a2 j8 a3 k8 a4 l8");
    await player.see("Rematch");
    assert.deepEqual(await place(), first);
  }
});

// Real taps and real typing, as quick as a hurried player's.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launch, PHONE, Player, SETTLED_MS, startStaticHost } from "./harness.js";
import { TREE } from "./samples.js";

/** The model's clock moves only when a test says so, so a busy machine cannot stretch a double tap into two taps. */
const HELD_CLOCK = "self.heldTime = Date.now(); Date.now = () => self.heldTime;";

const browser = await launch();
const host = await startStaticHost((name, contents) => (name.startsWith("model-") ? HELD_CLOCK + contents : contents));
after(async () => {
  host.stop();
  await browser.close();
});

function pass(player, ms) {
  return player.model().evaluate((ms) => {
    self.heldTime += ms;
  }, ms);
}

/** Gives a function that touches the place where a control is now, whatever is there by then. */
async function fingerOn(player, name) {
  const { x, y, width, height } = await (await player.control(name)).boundingBox();
  return async () => {
    await player.page.touchscreen.tap(x + width / 2, y + height / 2);
    await player.settle();
  };
}

test("the second half of a double tap does nothing to the control that has taken the first one's place", async (t) => {
  const player = await Player.at(t, browser, host.url, { ...PHONE, reducedMotion: "reduce" });
  await player.press("Same screen", "Start");
  await player.play("h8 a1 i8 a2 j8 a3 k8 a4");
  await (await player.point("l8,")).tap();
  const tap = await fingerOn(player, "Place");
  await pass(player, 60_000);
  await tap();
  await player.see("made five in a row");
  const result = player.page.url();
  await pass(player, 160);
  await tap();
  assert.deepEqual([player.page.url(), await player.stones()], [result, 9]);

  // The same tap acts once the player has had time to read, so there was a control under it.
  await pass(player, 60_000);
  await tap();
  await player.page.waitForURL((url) => url.href !== result);
});

/** Makes whatever the page does from now on seem to happen just as the next finger comes down, however slow the test. */
function holdPageClock(player) {
  return player.page.evaluate(() => {
    performance.now = () => Number.MAX_SAFE_INTEGER;
  });
}

const SHORT_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };

test("a tap does nothing if the page scrolls itself while the finger is down", async (t) => {
  const player = await Player.at(t, browser, host.url, { ...SHORT_PHONE, viewport: { width: 320, height: 320 } });
  await player.go("/players");
  const field = player.page.getByRole("textbox").last();
  await field.waitFor();
  await (await player.control("Back")).hover();
  await player.page.mouse.down();
  // The complaint about so long a name appears below the bottom of the window.
  await field.evaluate((box) => {
    box.value = "x".repeat(100);
    box.dispatchEvent(new Event("input"));
    box.form.requestSubmit();
  });
  await player.page.waitForFunction(() => scrollY > 0);
  await sleep(SETTLED_MS);
  await pass(player, 60_000);
  await player.page.mouse.up();
  await player.settle();
  assert.equal(await player.page.locator("[data-news]").count(), 1);

  // The same tap acts once the page is still.
  await player.page.mouse.down();
  await player.page.mouse.up();
  await player.page.waitForURL((url) => url.hash !== "#/players");
});

test("a tap does nothing if a notice moves the page while the finger is down", async (t) => {
  const player = await Player.at(t, browser, `${host.url}#/settings`, SHORT_PHONE);
  await (await player.control("Back")).hover();
  await player.page.mouse.down();
  await player.paste("This is no game.");
  await player.page.locator(".notice").waitFor();
  await pass(player, 60_000);
  await player.page.mouse.up();
  await player.settle();
  assert.equal(new URL(player.page.url()).hash, "#/settings");
});

test("a finger uses a button once as it lifts, but not after it has slid, and it still puts the keyboard away", async (t) => {
  const player = await Player.at(t, browser, `${host.url}#/study`, SHORT_PHONE);
  const { page } = player;
  const field = page.getByLabel("Moves or link");
  await field.waitFor();
  await page.evaluate(() => {
    window.clicks = [];
    // The clicks are only counted, so that the screen stays.
    const count = (click) => {
      window.clicks.push(click.isTrusted ? "browser's" : "early");
      click.stopPropagation();
    };
    addEventListener("click", count, true);
  });
  const { x, y } = await (await player.control("Learn")).boundingBox();
  const screen = await page.context().newCDPSession(page);
  const clicksAfter = async (slide) => {
    // The times are given, so that a busy machine cannot make a long press of a tap.
    await sleep(SETTLED_MS);
    const timestamp = Date.now() / 1000;
    const send = (type, touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await send("touchStart", [{ x: x + 10, y: y + 10 }]);
    if (slide) await send("touchMove", [{ x: x + 10 + slide, y: y + 10 }]);
    await send("touchEnd", []);
    await player.settle();
    await player.settle();
    return page.evaluate(() => window.clicks.splice(0));
  };
  assert.deepEqual(await clicksAfter(0), ["early"]);
  assert.deepEqual(await clicksAfter(40), []);
  await field.focus();
  assert.deepEqual(await clicksAfter(0), ["browser's"]);
  assert.equal(await page.locator(":is(input, textarea):focus").count(), 0);
});

test("the second half of a double tap does nothing to a sheet of the shell's own", async (t) => {
  const player = await Player.at(t, browser, `${host.url}#/study`, SHORT_PHONE);
  await player.see("Choose a file");
  await player.paste(TREE);
  await player.press("Share");
  await holdPageClock(player);
  await player.press("Move text");
  await player.see("send it in any chat or email");
  await (await fingerOn(player, "Close"))();
  assert.equal(await player.page.locator("dialog textarea").count(), 1);

  await player.page.evaluate(() => delete performance.now);
  await player.press("Close", "Move text");
  await player.see("send it in any chat or email");
  await sleep(SETTLED_MS);
  await (await fingerOn(player, "Close"))();
  assert.equal(await player.page.locator("dialog textarea").count(), 0);
});

test("the board stays where it is when the opening gets a name", async (t) => {
  const player = await Player.at(t, browser, `${host.url}#/study`, SHORT_PHONE);
  await player.see("Choose a file");
  await player.paste(TREE);
  const before = await player.page.locator(".board").boundingBox();
  await player.press("Next", "Next", "Next");
  await player.see("Chosei");
  assert.deepEqual(await player.page.locator(".board").boundingBox(), before);
});

test("no keystroke is lost while the model lags, and the text outlasts a reload", async (t) => {
  const player = await Player.at(t, browser, `${host.url}#/study`);
  const field = player.page.getByLabel("Moves or link");
  await field.focus();
  await player.model().evaluate(() => {
    const answer = self.onmessage;
    let queue = Promise.resolve();
    self.onmessage = (message) => {
      queue = queue.then(() => new Promise((done) => setTimeout(done, 30))).then(() => answer(message));
    };
  });
  await player.page.keyboard.type("h8 h9 i8 g8", { delay: 10 });
  await player.untilSaved("h8 h9 i8 g8");
  await player.page.reload();
  assert.equal(await field.inputValue(), "h8 h9 i8 g8");
  await field.press("End");
  await player.page.keyboard.type(" j8\n");
  await player.untilStones(5);
});

test("frames that come in the middle of Chinese input leave the composition alone", async (t) => {
  const player = await Player.at(t, browser, `${host.url}#/study`);
  const field = player.page.getByLabel("Moves or link");
  await field.focus();
  const session = await player.page.context().newCDPSession(player.page);
  for (const text of ["c", "ch", "chen"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await player.settle();
  }
  await session.send("Input.insertText", { text: "陳" });
  await player.untilSaved("陳");
  assert.equal(await field.inputValue(), "陳");
});

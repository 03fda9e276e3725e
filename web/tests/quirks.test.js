// What screen readers, Safari and WeChat do, acted out in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { eventually, invite, launch, PHONE, Player, seated, startServer } from "./harness.js";

const [browser, server] = [await launch(), await startServer()];
const APP = `${server.url}/play/`;
const WECHAT = { ...PHONE, userAgent: "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.49" };
after(async () => {
  server.stop();
  await browser.close();
});

/** The events that Chromium sends when assistive technology activates a control. Their pointer is not really down. */
function activate(button) {
  const { x, y, width, height } = button.getBoundingClientRect();
  const place = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true, composed: true };
  const pointer = { ...place, pointerId: 1, pointerType: "mouse", isPrimary: true };
  button.dispatchEvent(new PointerEvent("pointerdown", { ...pointer, buttons: 1 }));
  button.dispatchEvent(new MouseEvent("mousedown", { ...place, buttons: 1 }));
  button.dispatchEvent(new PointerEvent("pointerup", pointer));
  button.dispatchEvent(new MouseEvent("mouseup", place));
  button.dispatchEvent(new PointerEvent("click", { ...pointer, buttons: 1, detail: 1 }));
}

for (const [device, options] of Object.entries({ phone: PHONE, desktop: undefined })) {
  test(`a screen reader's click places one stone on a ${device}, between real gestures`, async (t) => {
    const player = await Player.at(t, browser, APP, options);
    await player.press("Same screen", "Start");
    await (await player.point("h8,")).evaluate(activate);
    await player.point("h8, Black");
    await player.play("h9");
    await (await player.point("a1,")).evaluate(activate);
    await player.point("a1, Black");
    assert.equal(await player.stones(), 3);
  });
}

test("the screen stays on for a clock, where the first wake lock is granted only in a tap", async (t) => {
  const player = await Player.at(t, browser);
  await player.page.addInitScript(() => {
    let isAuthorised = false;
    window.locks = [];
    WakeLock.prototype.request = async () => {
      isAuthorised ||= ["pointerup", "touchend", "click", "keydown"].includes(window.event?.type);
      if (!isAuthorised) throw new DOMException("Permission was denied", "NotAllowedError");
      const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
      window.locks.push(lock);
      return lock;
    };
  });
  const untilHeld = (count) =>
    player.page.waitForFunction((count) => window.locks.filter((lock) => !lock.released).length === count, count);
  await player.page.goto(`${server.secureUrl}/play/`);
  await player.press("Online", "Quick match");
  await untilHeld(0);
  const other = await Player.at(t, browser, APP);
  await other.press("Online", "Quick match");
  await untilHeld(1);

  // After a reload there has been no tap, so the lock comes with the first.
  await player.page.reload();
  await eventually("the board was back", async () => (await player.page.getByRole("grid").count()) > 0);
  await untilHeld(0);
  await player.page.locator("h1").click();
  await untilHeld(1);
  await player.press("Resign", "Resign");
  await untilHeld(0);
});

test("the picker is in the page while it is open, and a download has a type", async (t) => {
  const player = await Player.at(t, browser, APP);
  await player.press("Study");
  const [picker] = await Promise.all([player.page.waitForEvent("filechooser"), player.press("Choose a file")]);
  assert(await picker.element().evaluate((input) => input.isConnected));
  await picker.setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from("h8 i9") });
  await player.untilStones(2);
  await player.page.evaluate(() => {
    const real = URL.createObjectURL;
    URL.createObjectURL = (blob) => real(Object.assign(window, { type: blob.type }) && blob);
  });
  await Promise.all([player.page.waitForEvent("download"), player.press("Share", "SGF file")]);
  assert.equal(await player.page.evaluate(() => window.type), "application/octet-stream");
});

test("the Escape that cancels Chinese input in Safari does not go back", async (t) => {
  const player = await Player.at(t, browser, APP);
  await player.press("Study");
  await player.page.getByLabel("Moves or link").focus();
  const session = await player.page.context().newCDPSession(player.page);
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Escape", windowsVirtualKeyCode: 229 });
  await player.page.keyboard.type("h8");
  await player.page.keyboard.press("Enter");
  await player.untilStones(1);
  await player.page.keyboard.press("Escape");
  await player.see("Choose a file");
});

test("codes, addresses and moves are not autocorrected", async (t) => {
  const player = await Player.at(t, browser, APP);
  const settings = () =>
    player.page
      .locator("input[type=text], input:not([type]), textarea")
      .evaluateAll((fields) => [...new Set(fields.map((field) => field.getAttribute("autocorrect")))]);
  await player.press("Study", "Paste");
  await player.page.locator("dialog textarea").waitFor();
  assert.deepEqual(await settings(), ["off"]);
  await player.press("Close", "Play$", "Online");
  await player.see("Invite a friend");
  assert.deepEqual(await settings(), ["off"]);
  await player.page.goto(`${server.url}/delete`);
  assert.deepEqual(await settings(), ["off"]);
});

test("WeChat is told to open an invitation in the browser, which gets the whole link", async (t) => {
  const host = await Player.at(t, browser, APP);
  const code = (await invite(host)).split("/").at(-1);
  const inWeChat = await Player.at(t, browser, `${server.url}/join/${code}`, WECHAT);
  await inWeChat.see("Open in browser");
  assert.equal(await inWeChat.page.locator("a[href^='gomoku:']").count(), 0);
  await inWeChat.press("Play in the browser");
  await inWeChat.see("Games played here stay in WeChat");
  await inWeChat.page.locator(".tab-bar").waitFor();
  assert.equal(inWeChat.page.url(), `${APP}#join=${code}`);
  await seated(host, await Player.at(t, browser, inWeChat.page.url()));
});

test("a player who stays in WeChat is asked once, joins, and is offered text for a file", async (t) => {
  const host = await Player.at(t, browser, APP);
  const guest = await Player.at(t, browser, `${APP}#join=${(await invite(host)).split("/").at(-1)}`, WECHAT);
  await guest.see("Games played here stay in WeChat");
  await guest.press("Stay in WeChat");
  await seated(host, guest);

  const player = await Player.at(t, browser, APP, WECHAT);
  await player.see("Games played here stay in WeChat");
  await player.press("Stay in WeChat", "Study");
  await player.page.reload();
  await player.enter("Moves or link", "h8 i9");
  await player.press("Share", "SGF file");
  assert.match(await player.page.getByRole("textbox", { name: /^WeChat cannot save files/ }).inputValue(), /B\[hh\]/);
});

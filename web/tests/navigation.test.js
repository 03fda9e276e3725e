// The URL, the history, the focus and the scroll position.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, PHONE, Player, startStaticHost } from "./harness.js";

const [browser, host] = [await launch(), await startStaticHost()];
after(async () => {
  host.stop();
  await browser.close();
});

/** Presses the browser's Back or Forward, and waits for the screen that it should lead to. */
async function travel(player, steps, route, words) {
  await player.page.evaluate((steps) => history.go(steps), steps);
  await player.untilRoute(route);
  if (words) await player.see(words);
  await player.settle();
}

const focusedText = ({ page }) => page.evaluate(() => document.activeElement.textContent.trim());

test("Back, Forward and reload retrace the player's steps, and only then leave the site", async (t) => {
  const player = await Player.at(t, browser, host.url);
  await player.press("Learn", "You$", "Settings");
  await player.untilRoute("/settings");
  await player.page.reload();
  await player.see("Move numbers");
  await travel(player, -1, "/you", "History");
  await travel(player, -1, "/learn", "Homework");
  await travel(player, 2, "/settings", "Move numbers");
  await player.press("Back");
  await player.untilRoute("/you");
  await travel(player, 1, "/settings", "Move numbers");
  await travel(player, -3, "/", "Same screen");
  await player.page.goBack();
  assert.equal(player.page.url(), "about:blank");
});

test("a pasted URL opens its screen over its parents, and an edited one can be gone back from", async (t) => {
  const player = await Player.at(t, browser, `${host.url}#/settings`);
  await player.see("Move numbers");
  await player.go("/same-screen");
  await player.see("Start");
  await travel(player, -1, "/settings", "Move numbers");
  await player.go("/no/such/screen");
  await player.untilRoute("/settings");
  await travel(player, -1, "/settings");
  await travel(player, -1, "/you", "History");
  await travel(player, -1, "/", "Same screen");
});

test("Back closes a question or a sheet, and leaves the screen under it", async (t) => {
  const player = await Player.at(t, browser, host.url.replace("127.0.0.1", "club.test"));
  const backFromDialog = async () => {
    const dialog = player.page.locator("dialog");
    await dialog.waitFor();
    const { hash } = new URL(player.page.url());
    await player.page.evaluate(() => history.back());
    await dialog.waitFor({ state: "detached" });
    await player.untilRoute(hash.slice(1));
    await player.settle();
  };
  await player.press("Computer", "Start");
  await player.play("h8");
  await player.untilStones(2);
  await player.press("Resign");
  await backFromDialog();
  assert.equal(await focusedText(player), "Resign");
  await player.go("/study");
  await player.press("Paste");
  await backFromDialog();
  await player.see("Choose a file");
});

test("going back restores the scroll position and the focus", async (t) => {
  const player = await Player.at(t, browser, `${host.url}#/you`, { ...PHONE, viewport: { width: 320, height: 330 } });
  const scrolled = () => player.page.evaluate(() => scrollY);
  await (await player.control("Settings")).focus();
  await player.settle();
  const before = await scrolled();
  await player.press("Settings");
  assert.deepEqual([before > 0, await scrolled()], [true, 0]);
  await player.press("Back");
  assert.equal(await scrolled(), before);
  assert.match(await focusedText(player), /^Settings/);
});

test("the focus never falls to the page when its control goes", async (t) => {
  const player = await Player.at(t, browser, host.url);
  const pressAndCheck = async (...names) => {
    for (const name of names) {
      await player.press(name);
      assert(await player.page.evaluate(() => document.activeElement !== document.body), name);
    }
  };
  await pressAndCheck("Computer", "Start");
  await player.play("h8");
  await player.untilStones(2);
  await pressAndCheck("Resign", "Resign", "Rematch", "Back");
});

test("a homework link outlasts a reload while the app asks who is working", async (t) => {
  const teacher = await Player.at(t, browser, `${host.url.replace("127.0.0.1", "club.test")}#/homework/new`);
  await teacher.enter("A new set’s name", "Week 1");
  await teacher.press("Add these", "Give it out");
  const link = await teacher.sharedLink();
  await teacher.go("/players");
  await teacher.enter("New player’s name", "Mei");
  await teacher.untilSaved("Mei");
  await teacher.page.goto(link);
  await teacher.see("Who is working?");
  await teacher.untilSaved("/homework/who");
  await teacher.page.reload();
  await teacher.see("Who is working?");
  await teacher.press("Mei");
  await teacher.see("Week 1");
});

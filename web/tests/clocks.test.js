// Clocks and invitations, through real reloads and closed pages.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { invite, launch, PHONE, Player, playOut, seated, startServer } from "./harness.js";

const [browser, server] = [await launch(), await startServer("--turn-seconds=25")];
const APP = `${server.url}/play/`;
after(async () => {
  server.stop();
  await browser.close();
});

/** What the clock of the player on move shows, in seconds. */
async function secondsLeft(player) {
  await player.page.locator("time").first().waitFor();
  const times = await player.page.locator("time").allInnerTexts();
  return Math.min(...times.map((text) => text.split(":").reduce((minutes, seconds) => 60 * minutes + Number(seconds))));
}

describe("clocks", { concurrency: true }, () => {
  test("a game waits for its host, and a turn runs out though both players reload", async (t) => {
    const host = await Player.at(t, browser, APP);
    const link = await invite(host);
    await host.untilSaved("is_awaited");
    await host.page.goto("about:blank");
    const friend = await Player.at(t, browser, link, PHONE);
    await friend.press("Play in the browser");
    await friend.see("Waiting for your friend to come back");
    await host.page.goto(APP);

    const [black, white] = await seated(host, friend);
    await playOut([black, white], "h8 h9");
    await sleep(5000);
    await Promise.all([black, white].map((player) => player.page.reload()));
    await black.untilStones(2);
    assert((await secondsLeft(black)) <= 20);
    await white.see("You won");
    await black.see("ran out of time");
  });

  test("a reload gives an offline clock no time back", async (t) => {
    const player = await Player.at(t, browser, APP, PHONE);
    await player.go("/game/new/exact-five/friend/turn-90");
    await player.play("h8");
    await sleep(6000);
    const before = await secondsLeft(player);
    await player.page.reload();
    await player.untilStones(1);
    const afterwards = await secondsLeft(player);
    assert(before <= 85 && afterwards <= before + 1, `${before} s became ${afterwards} s`);
  });
});

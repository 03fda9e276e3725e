// Online play through the real server, over plain HTTP.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  BLACK_FIVE,
  eventually,
  invite,
  launch,
  PHONE,
  Player,
  playOut,
  seated,
  startServer,
  startStaticHost,
} from "./harness.js";
import { Terminal } from "./terminal.js";

const [browser, server] = [await launch(), await startServer()];
const APP = `${server.url}/play/`;
after(async () => {
  server.stop();
  await browser.close();
});

async function friends(t) {
  const host = await Player.at(t, browser, APP);
  const friend = await Player.at(t, browser, await invite(host), PHONE);
  await friend.press("Play in the browser");
  return seated(host, friend);
}

test("a friend is in the game after one tap, and neither a reload nor Back loses it", async (t) => {
  const [black, white] = await friends(t);
  await playOut([black, white], "h8 a1 i8");
  await white.page.reload();
  await white.untilStones(3);
  // The host came to the game by taps, and the guest by a link, so their histories differ.
  for (const player of [white, white, black, black]) {
    const index = await player.page.evaluate(() => history.state.index);
    await player.page.evaluate(() => history.back());
    await player.see(/^Resign.*\?$/);
    await player.page.waitForFunction((wanted) => history.state.index === wanted, index);
    await player.page.keyboard.press("Escape");
    await player.page.locator("dialog").waitFor({ state: "detached" });
  }
  await playOut([black, white], "a2 j8 a3 k8 a4 l8", 1);
  await black.see("You won");
  await white.see("made five in a row");
});

test("a browser plays the terminal app, under a name that stays text", async (t) => {
  const player = await Player.at(t, browser, APP);
  await player.go("/online/account");
  await player.enter("Name", "<b>阿明</b>");
  await player.see("Your name has been changed.");
  await player.press("Back");
  await player.see("<b>阿明</b>");

  const terminal = await Terminal.joining(t, (await invite(player)).replace(server.url, server.secureUrl));
  await eventually("the game began", () => terminal.game());
  await playOut(terminal.game().near === "black" ? [terminal, player] : [player, terminal], BLACK_FIVE);
  await player.see("made five in a row");
  await eventually("the terminal had the result", () => terminal.game().snapshot.ending?.reason === "five");
});

test("from a static host, it plays on a server whose address is typed", async (t) => {
  const host = await startStaticHost();
  t.after(host.stop);
  const [visitor, member] = [await Player.at(t, browser, host.url), await Player.at(t, browser, APP)];
  await visitor.press("Online");
  await visitor.enter("Address or link", server.secureUrl);
  await visitor.press("Quick match");
  await member.press("Online", "Quick match");
  await playOut(await seated(visitor, member), "h8 h9");
  await visitor.untilStones(2);
});

// Each has to outlast one of the server's limits, so they wait side by side.
describe("waiting", { concurrency: true }, () => {
  test("a hidden tab keeps its connection for longer than the server waits for a ping", async (t) => {
    const [black, white] = await friends(t);
    await black.play("h8");
    await white.model().evaluate(() => {
      WebSocket.prototype.close = () => Object.assign(self, { hasHungUp: true });
    });
    await white.hide();
    await sleep(33_000);
    assert.equal(await white.model().evaluate(() => self.hasHungUp), undefined);
    await (await white.point("h9,")).dispatchEvent("click");
    await black.point("h9, White");
  });

  test("a slow link gets the whole core", async () => {
    const script = await (await fetch(`${server.secureUrl}/play/offline.js`)).text();
    const socket = connect(new URL(server.secureUrl).port, "127.0.0.1").pause();
    socket.write(`GET /play/${script.match(/core-\w+\.wasm/)} HTTP/1.1\r\nHost: test\r\n\r\n`);
    await sleep(22_000);
    const chunks = [];
    await once(socket.on("data", (chunk) => chunks.push(chunk)).resume(), "close");
    const response = Buffer.concat(chunks);
    const length = response.length - response.indexOf("\r\n\r\n") - 4;
    assert.match(response.toString("latin1", 0, 1000), new RegExp(`content-length: ${length}\r`));
  });
});

// An event on real boards, run from a phone and watched on a projector.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, PHONE, Player, startServer } from "./harness.js";
import { PUPILS } from "./tour.js";

const [browser, server] = [await launch(), await startServer()];
after(async () => {
  server.stop();
  await browser.close();
});

test("an organiser runs three rounds on real boards and corrects a result", async (t) => {
  const teacher = await Player.at(t, browser, `${server.url}/play/`, PHONE);
  const { page } = teacher;
  const choices = (board) => page.getByRole("group", { name: `Board ${board}` }).getByRole("button");
  await teacher.press("Online", "Events", "New event");
  await page.getByRole("slider").first().fill("2");
  await teacher.see("3 rounds");
  await teacher.enter("The event’s name", "Spring Cup");
  await teacher.press("Send its link");
  const link = await page.locator("textarea").inputValue();
  const published = async () => (await fetch(`${link.replace(server.url, server.secureUrl)}.json`)).json();
  const projector = await Player.at(t, browser, link);
  await teacher.press("Close", "Add players");
  await page.getByLabel("Names and schools").fill(PUPILS);
  await teacher.press("Add");

  for (const round of [1, 2, 3]) {
    await teacher.press(`Pair round ${round}`);
    if (round === 1) {
      await teacher.press("1. 陳大文", "7. Grace Ho");
      await choices(1).getByText("7. Grace Ho").waitFor();
    }
    await teacher.press(`Start round ${round}`, "Start");
    await teacher.see("Tap the winner");
    for (const board of [1, 2, 3]) {
      await choices(board).first().tap();
      await page.getByRole("heading", { name: `Board ${board} · 1 : 0`, exact: true }).waitFor();
    }
    await projector.see(`Round ${round}`);
  }
  const before = await published();
  assert.deepEqual([before.phase, before.rounds[0][0].first, before.rounds[0][3].first], ["finished", 7, 1]);

  await page.reload();
  await teacher.press("Round 1");
  await choices(1).nth(2).tap();
  await teacher.press("Change it");
  await teacher.see("Board 1 · 0 : 1 · corrected");
  const points = ({ standings }, id) => standings.find(({ player }) => player === id).points;
  const corrected = await published();
  const gains = [7, before.rounds[0][0].second].map((id) => points(corrected, id) - points(before, id));
  assert.deepEqual(gains, [-1, 1]);
  await projector.press("1");
  await projector.see("corrected from 1 : 0");
  await projector.see("<b>Sam</b>");

  for (const sheet of ["pairings", "slips", "table"]) {
    await projector.page.goto(`${link}/${sheet}`);
    const pdf = (await projector.page.pdf({ preferCSSPageSize: true })).toString("latin1");
    assert.match(pdf, /\/MediaBox \[0 0 59[45][.\d]* 84[12]/, "A4");
    assert.match(pdf, /\/Count 1\b/, `${sheet} on one page`);
  }
});

// An event on real boards, run from a phone and watched on a projector.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pinFonts } from "./fonts.js";
import { eventually, launch, PHONE, Player, startServer } from "./harness.js";
import { addPlayers, createEvent, PUPILS, roster } from "./samples.js";

const [browser, server] = [await launch(), await startServer()];
after(async () => {
  server.stop();
  await browser.close();
});

test("an organiser runs three rounds on real boards and corrects a result", async (t) => {
  const teacher = await Player.at(t, browser, `${server.url}/play/`, PHONE);
  const { page } = teacher;
  const board = (number) => page.getByRole("table", { name: "Boards" }).locator(`[data-id="board ${number}"]`);
  await teacher.press("Events", "New event", "3");
  const desk = await createEvent(teacher, "Spring Cup");
  await teacher.press("Show and print", "Send its link");
  const link = await teacher.sharedLink();
  const published = async () => (await fetch(`${link.replace(server.url, server.secureUrl)}.json`)).json();
  const projector = await Player.at(t, browser, link, { viewport: { width: 800, height: 600 } });
  await teacher.go(desk);
  await addPlayers(teacher, PUPILS);

  for (const round of [1, 2, 3]) {
    await teacher.press(`Pair round ${round}`);
    if (round === 1) {
      await teacher.press("1$");
      await teacher.use(board(4).getByRole("button"));
      await board(1).getByText("Grace Ho").waitFor();
    }
    await teacher.press(`Start round ${round}`, "Start");
    await teacher.see("3 results to come");
    for (const number of [1, 2, 3]) {
      await teacher.use(board(number).getByRole("button", { name: "1–0" }));
      await board(number)
        .getByRole("button", { name: "1–0", pressed: true })
        .or(page.getByText(`Pair round ${round + 1}`))
        .or(page.getByText("Final"))
        .first()
        .waitFor();
    }
    await projector.see(`Round ${round}`);
  }
  await eventually("the event was over", async () => (await published()).phase === "finished");
  const before = await published();
  assert.deepEqual([before.rounds[0][0].first, before.rounds[0][3].first], [7, 1]);

  await page.reload();
  await teacher.go(`${desk}/board/1/1`);
  await teacher.use(page.getByRole("button", { name: / won/, pressed: false }));
  await teacher.press("Change it");
  await teacher.untilRoute(desk);
  await teacher.go(`${desk}/board/1/1`);
  await teacher.see("Corrected");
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

test("fifteen boards fit a laptop, and their results can be typed", async (t) => {
  const teacher = await Player.at(t, browser, null, { viewport: { width: 1366, height: 768 } });
  await pinFonts(teacher);
  await teacher.page.goto(`${server.url}/play/#/events/new`);
  await createEvent(teacher, "Spring Cup");
  await addPlayers(teacher, roster(30));
  await teacher.press("Pair round 1", "Start round 1", "Start");
  await teacher.see("15 results to come");
  const rows = teacher.page.getByRole("table", { name: "Boards" }).locator("tbody tr");
  const last = await rows.nth(14).boundingBox();
  const footer = await teacher.page.locator("footer").boundingBox();
  assert.equal(await teacher.page.evaluate(() => scrollY), 0);
  assert(last.y + last.height <= footer.y, `the last board ends at ${last.y + last.height}, below ${footer.y}`);

  await rows.first().getByRole("button").first().focus();
  await teacher.page.keyboard.type("150=");
  await teacher.see("11 results to come");
  assert.deepEqual(await rows.locator("[aria-pressed=true]").allInnerTexts(), ["1–0", "½", "0–1", "½"]);
});

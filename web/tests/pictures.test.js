// The main screens look as they did when somebody last looked at them. GOMOKU_RENEW_PICTURES=1 stores them afresh.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import pixelmatch from "pixelmatch";
import { PNG } from "pngjs";
import { pinFonts } from "./fonts.js";
import { launch, Player, startStaticHost } from "./harness.js";
import { LOST_GAME, TREE } from "./samples.js";
import { CHANGEABLE, setWindow, WINDOWS } from "./windows.js";

const STORED = "tests/pictures";
const DIFFERENCES = "build/differences";
/** Versions of Chromium smooth edges a little differently. A changed word is more pixels than this. */
const MOST_PIXELS = 60;
const FIXED_CLOCK = `Date.now = () => ${Date.UTC(2027, 0, 4, 9)};`;

const browser = await launch();
const host = await startStaticHost((name, contents) => (name.startsWith("model-") ? FIXED_CLOCK + contents : contents));
after(async () => {
  host.stop();
  await browser.close();
});

/** Gives how many pixels differ from the stored picture, and leaves the evidence if that is too many. */
function compare(name, file) {
  const stored = PNG.sync.read(readFileSync(`${STORED}/${name}.png`));
  const { width, height, data } = PNG.sync.read(file);
  const difference = new PNG({ width, height });
  const count = pixelmatch(stored.data, data, difference.data, width, height, { threshold: 0.1 });
  if (count > MOST_PIXELS) {
    mkdirSync(DIFFERENCES, { recursive: true });
    writeFileSync(`${DIFFERENCES}/${name}.png`, file);
    writeFileSync(`${DIFFERENCES}/${name}-difference.png`, PNG.sync.write(difference));
  }
  return count;
}

test("twelve main screens look like their stored pictures", async (t) => {
  const player = await Player.at(t, browser, null, { ...CHANGEABLE, locale: "en-GB", timezoneId: "Asia/Hong_Kong" });
  const { page } = player;
  await pinFonts(player);
  await page.addInitScript(() => Object.assign(Math, { random: () => 0.5 }));
  const changed = [];
  const look = async (name, words, window = WINDOWS.phone) => {
    await setWindow(player, window);
    await player.see(words);
    await player.settle();
    await page.locator(".download").waitFor({ state: "hidden" });
    const file = await page.screenshot();
    if (process.env.GOMOKU_RENEW_PICTURES) writeFileSync(`${STORED}/${name}.png`, file);
    else if (compare(name, file) > MOST_PIXELS) changed.push(name);
  };

  await page.goto(host.url);
  await player.press("I’m new");
  await look("play", "Same screen");
  await player.go("/learn");
  await look("learn", "Homework");
  await player.go("/computer");
  await look("setup", "Start");
  await player.go("/tournament");
  await look("tournament", "School match");
  await player.go("/game/new/exact-five/level-1/clock-15-5/moves-h8-h9-i8-g9-j8-a1-k8-g8");
  await look("game", "Place");
  await player.play("l8");
  await look("won", "You won");
  await player.go(`/review/${LOST_GAME}`);
  await player.untilReviewed();
  await look("review", "Summary");
  await player.go("/study");
  await player.paste(TREE);
  await player.press("Next", "Next");
  await look("study-wide", "Opening", { width: 1100, height: 620, hasMouse: true });
  await player.press("More");
  await look("menu", "Play on from here");
  await page.emulateMedia({ colorScheme: "dark" });
  await player.go("/you");
  await look("you-dark", "History");
  await player.go("/settings");
  await look("settings-dark", "Move numbers");
  await player.press("Face to face");
  await player.go("/game/new/exact-five/friend/moves-h8-h9-i8-g9");
  await look("face-to-face-dark", "Place", WINDOWS["small-landscape"]);
  assert.deepEqual(changed, [], `${DIFFERENCES} has the new pictures, and what differs in each`);
});

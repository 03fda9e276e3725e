// Every screen fits every window, in every language, and is accessible.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { layoutFaults } from "./faults.js";
import { pinFonts } from "./fonts.js";
import { launch, Player, startServer } from "./harness.js";
import { tour } from "./tour.js";
import { CHANGEABLE, inEachPane, LANGUAGES, setLanguage, setWindow, WINDOWS } from "./windows.js";

const [browser, server] = [await launch(), await startServer()];
after(async () => {
  server.stop();
  await browser.close();
});

/** Axe is slow, so it looks at each screen in these two windows only, and in English. */
const AXE_SCHEMES = { desktop: "dark", phone: "light" };

test("no screen has text cut off, a control out of reach, an overlap or a small target", async (t) => {
  const player = await Player.at(t, browser, null, CHANGEABLE);
  await pinFonts(player);
  const found = [];
  const look = async (screen) => {
    const isApp = !screen.startsWith("server-");
    for (const [name, window] of Object.entries(WINDOWS)) {
      if (!isApp && !(name in AXE_SCHEMES)) continue;
      await setWindow(player, window);
      await inEachPane(player, async () => {
        for (const language of isApp ? LANGUAGES : []) {
          await setLanguage(player, language);
          const faults = await player.page.evaluate(layoutFaults);
          found.push(...faults.map((fault) => `${screen}, ${name}, ${language}: ${fault}`));
        }
      });
      if (name in AXE_SCHEMES) {
        await player.page.emulateMedia({ colorScheme: AXE_SCHEMES[name] });
        found.push(...(await player.accessibilityFaults()).map((fault) => `${screen}, ${name}: ${fault}`));
      }
    }
  };
  // Whatever has been found is reported even if the tour stops short.
  await tour(player, await Player.at(t, browser), server, look).catch((failure) => found.push(failure.stack));
  assert.equal([...new Set(found)].join("\n"), "");
});

/** The start of the report that each should get, and the style that plants it in the settings page. */
const PLANTED = [
  ['cut off: "', "[role=switch] b", "width: 30px; overflow: hidden; white-space: nowrap"],
  ['cut off: "', "[role=switch] .words", "height: 6px; overflow: hidden"],
  ["cut off: the word", "[role=switch] b", "width: 12px"],
  ["cut off: the page scrolls sideways", "main", "width: 500px"],
  ["out of reach", ".bar button", "position: fixed; top: 900px"],
  ["out of reach", "header", "height: 2000px; margin-bottom: -1944px"],
  ["overlap", ".chips button", "margin-right: -30px"],
  ["too small", ".chips button", "min-height: 40px; height: 40px"],
];

test("the check finds each kind of fault when one is planted", async (t) => {
  const player = await Player.at(t, browser, `${server.url}/play/#/settings`, CHANGEABLE);
  await player.see("Move numbers");
  for (const [report, selector, style] of PLANTED) {
    assert.deepEqual(await player.page.evaluate(layoutFaults), []);
    const element = player.page.locator(selector).first();
    const restyle = (cssText) => element.evaluate(({ style }, cssText) => Object.assign(style, { cssText }), cssText);
    await restyle(style);
    const faults = await player.page.evaluate(layoutFaults);
    assert(
      faults.some((fault) => fault.startsWith(report)),
      `"${style}" gave only: ${faults}`,
    );
    await restyle("");
  }
});
